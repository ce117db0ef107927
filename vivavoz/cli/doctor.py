"""`vivavoz doctor`: what is configured, what works, and how to fix the rest."""

import logging
from textwrap import indent

import typer

_COLOURS = {"ok": "green", "note": "yellow", "broken": "red"}
_STATUS_WIDTH, _SUBJECT_WIDTH = 8, 15


def doctor() -> None:
    """Check this installation, and say how to fix it.

    It changes nothing, and exits with 1 if something is broken.
    """
    from vivavoz.cli.diagnosis import diagnose

    logging.getLogger("vivavoz.examiner.llm").addHandler(logging.NullHandler())  # told below
    broken = 0
    for finding in diagnose():
        status = typer.style(finding.status.ljust(_STATUS_WIDTH), fg=_COLOURS[finding.status])
        text = indent(finding.text, " " * (_STATUS_WIDTH + _SUBJECT_WIDTH)).lstrip()
        typer.echo(f"{status}{finding.subject:<{_SUBJECT_WIDTH}}{text}")
        broken += finding.status == "broken"
    typer.echo(f"\n{broken} to fix." if broken else "\nNothing is broken.")
    if broken:
        raise typer.Exit(1)
