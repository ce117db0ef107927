"""`vivavoz project`."""

import typer

app = typer.Typer(help="Projects to defend.", no_args_is_help=True)
