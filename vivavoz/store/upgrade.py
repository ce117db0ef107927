"""Migrates the schema. A SQLite file is copied first, so that there is a way back."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine

from vivavoz.runtime.errors import UserError

_COPY_KEPT_S = 14 * 24 * 60 * 60


def migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "vivavoz.store:migrations")
    current = MigrationContext.configure(connection).get_current_revision()
    scripts = ScriptDirectory.from_config(config)
    is_behind = current is not None and not scripts.get_revision(current).is_head
    if is_behind and (copy := _copy_path(connection.engine)):
        _copy(Path(str(connection.engine.url.database)), copy)
    command.upgrade(config, "head")


def delete_copy(engine: Engine) -> None:
    """It would keep what was erased, and what is sealed with a retired key."""
    if copy := _copy_path(engine):
        copy.unlink(missing_ok=True)


def expire_copy(engine: Engine, now: float) -> None:
    copy = _copy_path(engine)
    if copy and copy.exists() and copy.stat().st_mtime < now - _COPY_KEPT_S:
        delete_copy(engine)


def _copy_path(engine: Engine) -> Path | None:
    is_sqlite = engine.dialect.name == "sqlite"
    return Path(f"{engine.url.database}.before-upgrade") if is_sqlite else None


def _copy(database: Path, copy: Path) -> None:
    with tempfile.TemporaryDirectory(dir=copy.parent, suffix=".partial") as folder:
        partial = Path(folder, copy.name)
        partial.touch(mode=0o600)
        try:
            with (
                closing(sqlite3.connect(database)) as source,
                closing(sqlite3.connect(partial)) as target,
            ):
                source.backup(target)
        except sqlite3.Error as error:
            raise UserError(
                "data_unusable",
                f"Could not copy {database} before upgrading it ({error}). Nothing was changed. "
                "Make room for a second copy of it, and start again.",
            ) from error
        partial.replace(copy)
