"""`vivavoz packs`."""

from pathlib import Path
from typing import Annotated

import typer

from vivavoz.runtime.errors import UserError

app = typer.Typer(help="Check concept packs for the oral gates.", no_args_is_help=True)


@app.command()
def check(
    paths: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Files or folders.")],
) -> None:
    """Check concept packs. Exits 1 with every fault, by file, line and field."""
    from vivavoz.formats.gates.files.packs import read_packs
    from vivavoz.formats.gates.files.packs_advice import advice

    if not (files := read_packs(paths)):
        raise UserError("bad_file", "There is no .yaml or .yml file there.")
    for file in files:
        typer.echo(f"{file.path}: valid")
        for entry in file.value.concepts:
            state = ", ".join(entry.wordings) if entry.active else "switched off"
            typer.echo(f"  {entry.key} ({state})")
        for note in advice(file):
            typer.echo(f"Note: {note}")
