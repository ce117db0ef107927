"""The --examiner option."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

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

    llm = LlmExaminer.configured(settings, LlmSettings.load()) if examiner == "auto" else None
    if llm:
        typer.echo(f"{doing} {llm.name}; --examiner builtin calls no LLM.", err=True)
    return llm
