"""The `vivavoz` command. Each subcommand imports the models' libraries only when it runs."""

import sys

import typer

from vivavoz.cli import admin, packs, project, sets, worker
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
for name, group in (("sets", sets), ("packs", packs), ("project", project)):
    app.add_typer(group.app, name=name)
app.add_typer(worker.app)
app.add_typer(admin.app)


def main() -> None:
    try:
        app()
    except UserError as error:
        sys.exit(f"Error: {error.message}")
