"""`vivavoz project`."""

import json
import re
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from vivavoz.runtime.errors import UserError

app = typer.Typer(help="Prepare a project for an oral defence.", no_args_is_help=True)

_LINK = re.compile(r"[a-z]+://|[\w.-]+@[\w.-]+:", re.IGNORECASE)


@app.command()
def read(
    source: Annotated[str, typer.Argument(help="A folder, a zip or a repository's link.")] = ".",
    output: Annotated[
        Path, typer.Option("--output", "-o", help="Where to write it; - prints it.")
    ] = Path("vivavoz-project.json"),
) -> None:
    """Write a project's README and file names to a file, to upload for a defence."""
    from vivavoz.documents.project_local import read_path, read_repository

    project = read_repository(source) if _LINK.match(source) else read_path(Path(source))
    text = json.dumps(asdict(project), indent=2)
    if output == Path("-"):
        typer.echo(text)
        return
    try:
        output.write_text(text + "\n", encoding="utf-8")
    except OSError as error:
        raise UserError("bad_file", f"{output} cannot be written ({error.strerror}).") from None
    typer.echo(f"Wrote {output}: the README and {len(project.tree)} file names. Upload that file.")
