"""Opens the store: the key is checked first, and only then is the schema migrated."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from alembic.util import CommandError
from sqlalchemy import Connection, Engine, func, select, text
from sqlalchemy.exc import DatabaseError

from vivavoz.runtime.errors import UserError
from vivavoz.runtime.settings import Settings
from vivavoz.runtime.storage_settings import StorageSettings
from vivavoz.store import engines, keys
from vivavoz.store.engines import writing
from vivavoz.store.files import needs_room
from vivavoz.store.keys import Cipher
from vivavoz.store.recordings import RecordingFiles, RecordingStore
from vivavoz.store.records import Records
from vivavoz.store.stored import Stored
from vivavoz.store.tables import metadata
from vivavoz.store.tokens import Tokens
from vivavoz.store.upgrade import migrate

_MIGRATION_LOCK = int.from_bytes(b"vivavoz")


@dataclass(frozen=True)
class Store:
    """Every method of its parts blocks."""

    engine: Engine
    cipher: Cipher
    records: Records
    tokens: Tokens
    recordings: RecordingStore
    settings: StorageSettings

    @classmethod
    def open(cls, settings: Settings, formats: Sequence[Stored[Any]]) -> "Store":
        """What the settings do not place elsewhere is in the data folder."""
        storage = settings.storage
        engine, cipher = _database(settings, formats)
        recordings: RecordingStore = RecordingFiles(settings.data_dir / "recordings", cipher)
        if storage.s3_url:
            from vivavoz.store.s3 import RecordingBucket

            recordings = RecordingBucket(storage.s3_url.get_secret_value(), cipher)
        records = Records(engine, cipher, formats)
        return cls(engine, cipher, records, Tokens(engine), recordings, storage)

    @property
    def threads(self) -> int:
        """How many may use it at once to any gain: SQLite has one writer."""
        return engines.POSTGRES_THREADS if self.settings.database_url else 1

    def ping(self) -> None:
        with self.engine.connect() as connection:
            connection.execute(select(1))

    def check_writable(self) -> None:
        """Raises if an answer or its recording could not be saved now."""
        with writing(self.engine) as connection:
            is_sqlite = connection.dialect.name == "sqlite"
            # Nothing reads that number. Setting it takes a page in the log, as any write does.
            connection.execute(text("PRAGMA user_version = 0") if is_sqlite else select(1))
        self.recordings.check_writable()

    def forget(self, ids: Collection[str], holder: str | None = None) -> None:
        """After erasing or rewriting rows: no server goes on using what it holds of them."""
        self.records.mark_rewritten(ids)
        if self.settings.redis_url:
            from vivavoz.store import shared

            shared.forget(self.settings.redis_url.get_secret_value(), set(ids), holder)

    def close(self) -> None:
        self.engine.dispose()


def look(settings: Settings) -> Cipher | None:
    """The keys, if any, checked against the database. Nothing is written, or made."""
    with reading(settings) as connection:
        return keys.fitting(settings, connection) if connection else keys.configured(settings)


@contextmanager
def reading(settings: Settings) -> Iterator[Connection | None]:
    """The database as it is, not migrated. None if there is none."""
    url, file = settings.storage.database_url, settings.data_dir / engines.SQLITE_FILE
    with _explained(settings):
        if not (url or file.is_file()):
            yield None
            return
        engine = engines.postgres(url.get_secret_value()) if url else engines.sqlite_reader(file)
        try:
            with engine.connect() as connection:
                yield connection
        finally:
            engine.dispose()


def _database(settings: Settings, formats: Sequence[Stored[Any]]) -> tuple[Engine, Cipher]:
    url, data_dir = settings.storage.database_url, settings.data_dir
    with _explained(settings), needs_room():
        if url:
            engine = engines.postgres(url.get_secret_value())
        else:
            data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            engine = engines.sqlite(data_dir / engines.SQLITE_FILE)
        with writing(engine) as connection:
            if url:  # servers that start together take turns
                connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            cipher = keys.unlock(settings, connection)
            migrate(connection)
            metadata.create_all(connection, [table for each in formats for table in each.tables])
            keys.pin(cipher, connection)
    return engine, cipher


@contextmanager
def _explained(settings: Settings) -> Iterator[None]:
    url, data_dir = settings.storage.database_url, settings.data_dir
    where = "the database at VIVAVOZ_DATABASE_URL" if url else f"the data in {data_dir}"
    advice = "" if url else " Mend that, or set VIVAVOZ_DATA_DIR to another folder."
    try:
        yield
    except (OSError, DatabaseError, UserError) as error:
        if isinstance(error, UserError) and error.code != "unavailable":
            raise
        raise UserError(
            "data_unusable", f"Could not use {where}: {_cause(error)}.{advice}"
        ) from error
    except CommandError as error:
        message = f"Could not use {where}: it was saved by a newer Vivavoz. Upgrade."
        raise UserError("data_unusable", message) from error


def _cause(error: BaseException) -> str:
    if isinstance(error, OSError):
        return str(error.strerror)
    return str(getattr(error, "orig", None) or error.__cause__).partition("\n")[0]
