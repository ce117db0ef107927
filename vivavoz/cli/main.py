"""The `vivavoz` command. Each subcommand imports the models' libraries only when it runs."""

import sys
from importlib.metadata import version
from typing import Annotated

import typer

from vivavoz.cli import accounts, data, packs, project, sets
from vivavoz.cli.analyze import analyze
from vivavoz.cli.doctor import doctor
from vivavoz.cli.grade import grade
from vivavoz.cli.serve import serve
from vivavoz.cli.worker import worker
from vivavoz.runtime.errors import UserError

app = typer.Typer(
    help="A self-hosted voice interviewer, in Spanish and English. Start with `vivavoz serve`.",
    epilog="Settings are VIVAVOZ_* environment variables: see docs/settings.md.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for panel, commands in {
    "Running it": (serve, worker, doctor),
    "Measuring": (analyze, grade),
    "Stored data": (data.backup, data.restore, data.rotate_key),
}.items():
    for command in commands:
        app.command(rich_help_panel=panel)(command)
for panel, groups in {
    "Access": {"users": accounts.users, "keys": accounts.keys},
    "Your own content": {"sets": sets.app, "packs": packs.app, "project": project.app},
}.items():
    for name, group in groups.items():
        app.add_typer(group, name=name, rich_help_panel=panel)


@app.callback(invoke_without_command=True)
def options(
    show_version: Annotated[
        bool, typer.Option("--version", help="Show the version and exit.")
    ] = False,
) -> None:
    if show_version:
        print(f"Vivavoz {version('vivavoz')}")
        raise typer.Exit


def main() -> None:
    try:
        app()
    except UserError as error:
        sys.exit(f"Error: {error.message}")
