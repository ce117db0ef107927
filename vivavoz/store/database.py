"""Opens the data folder: the key is checked first, and only then is the schema migrated."""

import sqlite3
from dataclasses import dataclass
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, select
from sqlalchemy.exc import DatabaseError

from vivavoz.runtime.errors import UserError
from vivavoz.store import tables
from vivavoz.store.files import needs_room
from vivavoz.store.history import History
from vivavoz.store.keys import Cipher, load_cipher
from vivavoz.store.recordings import RecordingFiles, RecordingStore
from vivavoz.store.records import Records
from vivavoz.store.tokens import Tokens


@dataclass(frozen=True)
class Store:
    """Every method of its parts blocks."""

    engine: Engine
    cipher: Cipher
    records: Records
    history: History
    tokens: Tokens
    recordings: RecordingStore

    @classmethod
    def open(cls, data_dir: Path) -> "Store":
        try:
            with needs_room():
                data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
                engine = _sqlite(data_dir / "vivavoz.db")
                with engine.begin() as connection:
                    cipher = load_cipher(data_dir / "secret.key", _stored_sample(connection))
                    _migrate(connection)
        except (OSError, DatabaseError) as error:
            cause = error.strerror if isinstance(error, OSError) else error.orig
            raise UserError(
                "data_unusable",
                f"Could not use the data in {data_dir}: {cause}. "
                "Mend that, or set VIVAVOZ_DATA_DIR to another folder.",
            ) from error
        except CommandError as error:
            raise UserError(
                "data_unusable", f"The data in {data_dir} was saved by a newer Vivavoz. Upgrade."
            ) from error
        recordings = RecordingFiles(data_dir / "recordings", cipher)
        records = Records(engine, cipher)
        return cls(engine, cipher, records, History(engine), Tokens(engine), recordings)

    def close(self) -> None:
        self.engine.dispose()


def _sqlite(path: Path) -> Engine:
    path.touch(mode=0o600)  # SQLite gives its side files the same mode
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.isolation_level = None  # the driver would leave DDL outside transactions
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    return engine


def _stored_sample(connection: Connection) -> bytes | None:
    if not inspect(connection).has_table("interviews"):
        return None
    sample: bytes | None = connection.scalar(select(tables.interviews.c.setup).limit(1))
    return sample


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "vivavoz.store:migrations")
    command.upgrade(config, "head")
