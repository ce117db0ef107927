"""One file that holds every row and recording, whichever back ends they are in.

It is a zip of sealed members: MANIFEST, rows/TABLE/N (JSON) and recordings/N (the name, a line
end, the FLAC). The key is not in it.
"""

import json
from base64 import b64decode, b64encode
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, BinaryIO
from zipfile import BadZipFile, ZipFile
from zlib import compress, decompress

from sqlalchemy import Connection, LargeBinary, Table, delete, func, insert, select, text

from vivavoz.runtime.errors import UserError
from vivavoz.runtime.settings import Settings
from vivavoz.store import keys
from vivavoz.store.database import Store
from vivavoz.store.engines import writing
from vivavoz.store.schema import every_table, owned_tables
from vivavoz.store.stored import Stored

MANIFEST = "vivavoz-backup"
_BATCH_ROWS = 2000


def back_up(store: Store, file: BinaryIO) -> Counter[str]:
    """Safe while servers run: the rows are those of one moment."""
    done = Counter[str]()
    with ZipFile(file, "w") as archive:
        for name, data in _members(store, done):
            archive.writestr(name, store.cipher.seal(data, f"backup/{name}"))
    return done


def restore(path: Path, settings: Settings, formats: Sequence[Stored[Any]]) -> Counter[str]:
    """Into an empty store. The whole backup is checked before anything is written."""
    with _opened(path) as archive:
        cipher = keys.configured(settings)
        manifest = _checked(archive, cipher, settings.data_dir)
        with (
            closing(Store.open(settings, formats)) as store,
            writing(store.engine) as connection,
        ):
            _require_room_for(manifest["schema"], connection)
            return _fill(store, connection, archive)


def _members(store: Store, done: Counter[str]) -> Iterator[tuple[str, bytes]]:
    with store.engine.connect() as connection:
        if connection.dialect.name == "postgresql":
            connection.execution_options(isolation_level="REPEATABLE READ")
        in_use = list(connection.scalars(select(keys.key_ids.c.id)))
        yield MANIFEST, json.dumps({"schema": _schema(connection), "keys": in_use}).encode()
        for table in every_table():
            result = connection.execute(select(table).execution_options(yield_per=_BATCH_ROWS))
            for number, rows in enumerate(result.mappings().partitions()):
                batch = json.dumps(list(map(dict, rows)), default=lambda b: b64encode(b).decode())
                yield f"rows/{table.name}/{number}", compress(batch.encode(), 1)
                done[table.name] += len(rows)
    for number, name in enumerate(list(store.recordings.names(""))):
        if flac := store.recordings.get(name):
            yield f"recordings/{number}", name.encode() + b"\n" + flac
            done["recordings"] += 1


@contextmanager
def _opened(path: Path) -> Iterator[ZipFile]:
    try:
        with ZipFile(path) as archive:
            if MANIFEST not in archive.namelist():
                raise BadZipFile
            yield archive
    except BadZipFile:
        raise UserError("bad_backup", f"{path} is not a whole Vivavoz backup.") from None


def _checked(archive: ZipFile, cipher: keys.Cipher | None, data_dir: Path) -> dict[str, Any]:
    wrong_key = UserError(
        "key_wrong",
        "This backup needs the key of the server that made it. Copy that server's key file to "
        f"{data_dir / keys.KEY_FILE}, in a new data folder, or set VIVAVOZ_SECRET_KEY.",
    )
    if not cipher or keys.key_id(archive.read(MANIFEST)) not in cipher.ids:
        raise wrong_key
    manifest: dict[str, Any] = json.loads(_read(archive, cipher, MANIFEST))
    if not set(manifest["keys"]) <= set(cipher.ids):
        raise wrong_key
    for name in archive.namelist():
        _read(archive, cipher, name)
    return manifest


def _require_room_for(schema: str, connection: Connection) -> None:
    if schema > _schema(connection):
        raise UserError("bad_backup", "This backup was made by a newer Vivavoz. Upgrade.")
    if any(connection.scalar(select(table.c.owner).limit(1)) for table in owned_tables()):
        raise UserError(
            "not_empty",
            "There is data here already, and a restore would mix with it. "
            "Set VIVAVOZ_DATA_DIR to a new folder, or use an empty database.",
        )


def _fill(store: Store, connection: Connection, archive: ZipFile) -> Counter[str]:
    done, tables = Counter[str](), {table.name: table for table in every_table()}
    for table in reversed(tables.values()):
        connection.execute(delete(table))  # a new store's own marks and key ids
    for member in archive.namelist():
        kind, *parts = member.split("/")
        data = _read(archive, store.cipher, member)
        if kind == "rows":
            table, rows = tables[parts[0]], json.loads(decompress(data))
            connection.execute(insert(table), [_with_bytes(table, row) for row in rows])
            done[table.name] += len(rows)
        elif kind == "recordings":
            name, _, flac = data.partition(b"\n")
            store.recordings.put(name.decode(), flac)
            done["recordings"] += 1
    for table in tables.values():
        _advance_counter(connection, table)
    keys.pin(store.cipher, connection)
    return done


def _advance_counter(connection: Connection, table: Table) -> None:
    """PostgreSQL's does not notice rows that came with their numbers."""
    if connection.dialect.name == "postgresql" and (id := table.autoincrement_column) is not None:
        counter = func.pg_get_serial_sequence(table.name, id.name)
        connection.execute(select(func.setval(counter, func.max(id))))


def _read(archive: ZipFile, cipher: keys.Cipher, name: str) -> bytes:
    try:
        return cipher.open(archive.read(name), f"backup/{name}")
    except UserError:
        raise BadZipFile from None


def _with_bytes(table: Table, row: dict[str, Any]) -> dict[str, Any]:
    binary = (c.name for c in table.c if isinstance(c.type, LargeBinary) and row.get(c.name))
    return row | {name: b64decode(row[name]) for name in binary}


def _schema(connection: Connection) -> str:
    return str(connection.scalar(text("SELECT version_num FROM alembic_version")))
