"""`vivavoz sets`."""

import typer

app = typer.Typer(help="Question sets for drills.", no_args_is_help=True)
