"""The `vivavoz` command. Each subcommand imports the models' libraries only when it runs."""

import sys

import typer

from vivavoz.cli.analyze import analyze
from vivavoz.cli.doctor import doctor
from vivavoz.cli.grade import grade
from vivavoz.cli.serve import serve
from vivavoz.runtime.errors import UserError

app = typer.Typer(
    help="A self-hosted voice interviewer, in Spanish and English.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (serve, analyze, grade, doctor):
    app.command()(command)


def main() -> None:
    try:
        app()
    except UserError as error:
        sys.exit(f"Error: {error.message}")
