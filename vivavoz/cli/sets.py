"""`vivavoz sets`: checks question sets, makes them, and prints their JSON Schema."""

import asyncio
import json
from pathlib import Path
from typing import Annotated, Literal

import typer

from vivavoz.cli.examiner import Examiner, chosen_llm
from vivavoz.runtime.errors import UserError
from vivavoz.runtime.settings import Settings

app = typer.Typer(help="Check or generate question sets for drills.", no_args_is_help=True)

MOST_GENERATED = 30  # the smaller pool has more


@app.command()
def check(files: Annotated[list[Path], typer.Argument(help="Sets, as YAML or JSON.")]) -> None:
    """List every fault and warning. Exits with 1 if there is a fault."""
    from vivavoz.formats.drills.files.sets import check_file

    checks = [check_file(path) for path in files]
    for path, checked in zip(files, checks, strict=True):
        for kind, findings in (("error", checked.faults), ("warning", checked.warnings)):
            for finding in findings:
                typer.echo(f"{kind}: {finding}")
        if valid := checked.question_set:
            typer.echo(
                f"{path} is valid: {valid.questionset_id} {valid.version}, "
                f"questions: {len(valid.questions)}, hash: {valid.content_hash}"
            )
    raise typer.Exit(any(checked.faults for checked in checks))


@app.command()
def generate(
    pack: Annotated[Path, typer.Argument(help="A context pack, as YAML or JSON.")],
    difficulty: Annotated[
        Literal["bajo", "medio", "alto"],
        typer.Option(case_sensitive=False, help="Low, medium or high."),
    ] = "medio",
    count: Annotated[int, typer.Option(min=1, max=MOST_GENERATED, help="How many questions.")] = 8,
    version: Annotated[str, typer.Option(help="The new set's version.")] = "v1.0",
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A new file. Default: print the set.")
    ] = None,
    examiner: Examiner = "auto",
) -> None:
    """Make a set for a CV, a job posting or a technical description."""
    from vivavoz.formats.drills.files.set_sources import read_context
    from vivavoz.formats.drills.files.sets import as_yaml
    from vivavoz.formats.drills.generator import Generator

    context, settings = read_context(pack), Settings.load()
    if output and (output.exists() or not output.parent.is_dir()):  # before anything is paid for
        raise UserError("bad_output", f"{output} must be a new file, in a folder that exists.")
    llm = chosen_llm(examiner, settings, "Sending the context to")
    made = asyncio.run(Generator(settings, llm).generate(context, difficulty, count, version))
    if made.fallback_reason:
        typer.echo(f"The LLM wrote nothing: {made.fallback_reason}", err=True)
    if made.model:
        typer.echo(f"Questions written by {made.model}: {count - made.from_pool}", err=True)
    if made.from_pool:
        typer.echo(f"Questions picked from the built-in pool: {made.from_pool}", err=True)
    text = as_yaml(made.question_set).encode()  # as bytes, so that it is UTF-8 on any console
    if not output:
        return typer.echo(text, nl=False)
    try:
        output.write_bytes(text)
    except OSError as error:
        raise UserError("bad_output", f"Could not write {output}: {error.strerror}.") from None


@app.command()
def schema() -> None:
    """Print the JSON Schema of a set."""
    from vivavoz.formats.drills.files.set_fields import json_schema

    typer.echo(json.dumps(json_schema(), indent=2))
