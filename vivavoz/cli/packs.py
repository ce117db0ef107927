"""`vivavoz packs`."""

import typer

app = typer.Typer(help="Concept packs for the oral gates.", no_args_is_help=True)
