"""The --examiner option."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

from vivavoz.runtime.errors import UserError
from vivavoz.runtime.llm_settings import LlmSettings
from vivavoz.runtime.settings import Settings

if TYPE_CHECKING:
    from vivavoz.examiner.llm import LlmExaminer

Examiner = Annotated[
    Literal["auto", "builtin"],
    typer.Option(case_sensitive=False, help="auto uses the LLM, if one is set up."),
]


def chosen_llm(examiner: Examiner, settings: Settings, doing: str) -> "LlmExaminer | None":
    """Says so, since a key left in a shell is enough to send the user's text away."""
    from vivavoz.examiner.llm import LlmExaminer

    llm = LlmExaminer.configured(settings, _in_force(settings)) if examiner == "auto" else None
    if llm:
        typer.echo(f"{doing} {llm.name}; --examiner builtin calls no LLM.", err=True)
    return llm


def _in_force(settings: Settings) -> LlmSettings:
    """These commands need no stored data, so they go on when it cannot be read."""
    from vivavoz.store import llm_choice

    variables = settings.llm  # a fault in these does stop the command
    try:
        return llm_choice.applied(settings)
    except UserError as error:
        typer.echo(f"A model chosen on the page is not used. {error.message}", err=True)
        return variables
