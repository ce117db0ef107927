"""Runs one command of the CLI in this process."""

import os

import typer
from typer.testing import CliRunner


def run(command, *arguments, env=None):
    """With none of the developer's own settings. A UserError is raised, not printed."""
    app = typer.Typer()
    app.command()(command)
    cleared = {name: None for name in os.environ if name.startswith("VIVAVOZ_")}
    for set_for_tests in ("CACHE_DIR", "DATA_DIR", "LOCAL_MODEL", "CALLS_FIRST"):
        cleared.pop(f"VIVAVOZ_{set_for_tests}", None)
    given = {name: str(value) for name, value in (env or {}).items()}
    arguments = [str(argument) for argument in arguments]
    return CliRunner().invoke(app, arguments, env=cleared | given, catch_exceptions=False)
