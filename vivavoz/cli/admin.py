"""Users, keys, backups and the encryption key."""

import typer

app = typer.Typer()
