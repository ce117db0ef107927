"""Everything of one person's, in every table and among the recordings: exported, or erased."""

import io
import json
from collections.abc import Iterator
from itertools import chain
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from sqlalchemy import RowMapping, Table, delete, func, select

from vivavoz.store.database import Store
from vivavoz.store.engines import writing
from vivavoz.store.schema import held_by, owned_tables, sealed_columns
from vivavoz.store.tables import entries, interviews

# These let someone in, give answers away, or repeat what is in other tables.
_TABLES_WITHHELD = {"tokens", "credentials", "replies", "webhooks"}
_COLUMNS_WITHHELD = {"password_hash", "sha256", "digest", "flaws", "secret"}


def export(store: Store, holder: str) -> Iterator[bytes]:
    """A zip file in pieces, so that it is never whole in memory or on the server's disk."""
    pipe = _Pipe()
    with ZipFile(pipe, "w", ZIP_DEFLATED) as archive:
        for table in owned_tables():
            if table.name not in _TABLES_WITHHELD:
                _write_table(store, table, holder, archive)
                yield pipe.drain()
        for name in chain.from_iterable(map(store.recordings.names, _owners(store, holder))):
            if flac := store.recordings.get(name):
                archive.writestr(f"recordings/{name.partition('/')[2]}.flac", flac, ZIP_STORED)
                yield pipe.drain()
    yield pipe.drain()


def erase(store: Store, holder: str) -> list[str]:
    """Gives the ids of the interviews that went."""
    owners = _owners(store, holder)
    _erase_recordings(store, owners)  # first, so that after a crash the rows still lead to them
    theirs = delete(interviews).where(held_by(interviews, holder)).returning(interviews.c.id)
    with writing(store.engine) as connection:
        ids = list(connection.scalars(theirs))
        for table in filter(_stands_alone, reversed(owned_tables())):
            connection.execute(delete(table).where(held_by(table, holder)))
    store.forget(ids, holder)
    _erase_recordings(store, owners)  # what a call wrote meanwhile
    return ids


def count(store: Store, holder: str) -> int:
    """Of interviews."""
    with store.engine.connect() as connection:
        return connection.scalar(select(func.count()).where(held_by(interviews, holder))) or 0


def _owners(store: Store, holder: str) -> set[str]:
    query = select(interviews.c.owner).where(held_by(interviews, holder)).distinct()
    with store.engine.connect() as connection:
        return {holder, *connection.scalars(query)}


def _erase_recordings(store: Store, owners: set[str]) -> None:
    for owner in owners:
        store.recordings.delete(owner)


def _stands_alone(table: Table) -> bool:
    """The others go with their interviews, which is quicker than a search by owner."""
    return not any(
        key.references(interviews) and key.ondelete == "CASCADE" and not key.parent.nullable
        for key in table.foreign_keys
    )


def _write_table(store: Store, table: Table, holder: str, archive: ZipFile) -> None:
    query = select(table).where(held_by(table, holder)).order_by(*table.primary_key)
    if table is entries:
        own_kinds = (kind for each in store.records.formats.values() for kind in each.entry_kinds)
        is_verdict = entries.c.kind.in_(("decided", *own_kinds))
        query = query.where(~(is_verdict & entries.c.interview_id.in_(_unreleased(store, holder))))
    with (
        store.engine.connect() as connection,
        archive.open(f"{table.name}.jsonl", "w", force_zip64=True) as file,
    ):
        for row in connection.execute(query).mappings():
            line = json.dumps(_readable(store, table, row), ensure_ascii=False)
            file.write(line.encode(errors="backslashreplace") + b"\n")


def _unreleased(store: Store, holder: str) -> list[str]:
    """The attempts whose grade a teacher has yet to show to the student."""
    released = select(entries.c.seq).where(
        entries.c.interview_id == interviews.c.id, entries.c.kind == "released"
    )
    query = select(interviews).where(held_by(interviews, holder), ~released.exists())
    with store.engine.connect() as connection:
        rows = (_readable(store, interviews, row) for row in connection.execute(query).mappings())
        return [row["id"] for row in rows if row["setup"].get("withheld")]


def _readable(store: Store, table: Table, row: RowMapping) -> dict[str, Any]:
    values = {name: value for name, value in row.items() if name not in _COLUMNS_WITHHELD}
    for column in sealed_columns(table):
        if values.get(column.name):
            plain = store.cipher.open(row[column], column.info["place"].format_map(row))
            values[column.name] = json.loads(plain)
    if table is interviews:
        exported = store.records.formats[row["format"]].setup.exported
        values["setup"] = {
            name: value
            for name, value in values["setup"].items()
            if name in exported or not isinstance(value, dict | list)
        }
    return values


class _Pipe(io.RawIOBase):
    def __init__(self) -> None:
        self._written: list[bytes] = []

    def write(self, data: Any) -> int:
        self._written.append(bytes(data))
        return len(data)

    def drain(self) -> bytes:
        written, self._written = self._written, []
        return b"".join(written)
