"""For code that treats every table alike: export, erasure, backup and key rotation."""

import logging
import pkgutil
import sqlite3
from importlib import import_module
from pathlib import Path

from sqlalchemy import Column, ColumnElement, Engine, Table

from vivavoz.store.tables import metadata
from vivavoz.store.upgrade import delete_copy

log = logging.getLogger(__name__)

_QUICK_VACUUM_BYTES = 20 * 2**20  # nothing else is written while it runs


def every_table() -> list[Table]:
    """Parents first. `app.stored_formats` has loaded those of the formats and of classes."""
    for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
        import_module(f"{__package__}.{module.name}")
    return metadata.sorted_tables


def owned_tables() -> list[Table]:
    return [table for table in every_table() if "owner" in table.c]


def sealed_columns(table: Table) -> list[Column[bytes]]:
    return [column for column in table.c if "place" in column.info]


def held_by(table: Table, holder: str) -> ColumnElement[bool]:
    """An account's rows include those of the users that its keys act for."""
    return (table.c.owner == holder) | table.c.owner.startswith(f"{holder}.", autoescape=True)


def wipe(engine: Engine, may_stall: bool) -> None:
    """Leaves no deleted row in SQLite's file or log. PostgreSQL's vacuum is its operator's.

    Deleted rows are zeroed as they go, but only a vacuum finds the copies that a page split left.
    """
    if engine.dialect.name != "sqlite":
        return
    delete_copy(engine)
    with engine.connect() as connection:
        cursor = connection.connection.cursor()  # neither statement runs inside a transaction
        if may_stall or Path(str(engine.url.database)).stat().st_size < _QUICK_VACUUM_BYTES:
            try:
                cursor.execute("VACUUM")
            except sqlite3.OperationalError as error:  # it needs room for a second copy
                log.warning("The database file could not be rebuilt: %s", error)
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        cursor.close()
