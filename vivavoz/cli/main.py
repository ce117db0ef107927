"""The `vivavoz` command."""

import typer

app = typer.Typer(
    help="A self-hosted voice interviewer, in Spanish and English.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
