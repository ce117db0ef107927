"""Everything of one person's, in every table and among the recordings: exported, or erased."""

import io
import json
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from sqlalchemy import ColumnElement, RowMapping, Table, delete, func, select

from vivavoz.core.entries import Ruling
from vivavoz.store.database import Store
from vivavoz.store.engines import writing
from vivavoz.store.export_index import index_pages
from vivavoz.store.schema import held_by, owned_tables, sealed_columns
from vivavoz.store.tables import entries, interviews
from vivavoz.store.videos import as_files

# These let someone in, give answers away, or repeat what is in other tables.
_TABLES_WITHHELD = {"tokens", "credentials", "replies", "webhooks", "summaries", "lti_visits"}
_COLUMNS_WITHHELD = {"password_hash", "sha256", "digest", "flaws", "secret"}
_INTERVIEWS_A_BATCH = 25


def export(store: Store, holder: str) -> Iterator[bytes]:
    """A zip file in pieces, so that it is never whole in memory or on the server's disk."""
    pipe, rows, recordings = _Pipe(), {}, []
    with ZipFile(pipe, "w", ZIP_DEFLATED) as archive:
        for table in owned_tables():
            if table.name not in _TABLES_WITHHELD:
                rows[table.name] = _write_table(store, table, holder, archive)
                yield pipe.drain()
        names = chain.from_iterable(map(store.recordings.names, _owners(store, holder)))
        for name, file in as_files(store.recordings, names):
            recordings.append(path := f"recordings/{name.partition('/')[2]}")
            archive.writestr(path, file, ZIP_STORED)
            yield pipe.drain()
        for name, page in index_pages(store.records, rows, recordings):
            archive.writestr(name, page.encode(errors="backslashreplace"))
    yield pipe.drain()


def erase(store: Store, holder: str) -> list[str]:
    """Gives the ids of the interviews that went."""
    found = interviews_of(store, holder)
    for batch in batches(found):
        erase_interviews(store, batch)
    ids = [*found, *erase_the_rest(store, holder)]
    store.forget(ids, holder)
    erase_recordings(store, {holder, *found.values()})  # what a call wrote meanwhile
    return ids


def interviews_of(store: Store, *holders: str) -> dict[str, str]:
    """The owner of each, by its id."""
    query = select(interviews.c.id, interviews.c.owner).where(_theirs(interviews, holders))
    with store.engine.connect() as connection:
        return dict(connection.execute(query).all())


def batches(owners: Mapping[str, str]) -> Iterator[dict[str, str]]:
    """Small enough for the answers that are saved between them not to wait."""
    left = iter(owners.items())
    while batch := dict(islice(left, _INTERVIEWS_A_BATCH)):
        yield batch


def erase_interviews(store: Store, owners: Mapping[str, str]) -> None:
    for id, owner in owners.items():  # first, so that after a crash the rows still lead to them
        store.recordings.delete(f"{owner}/{id}")
    with writing(store.engine) as connection:
        connection.execute(delete(interviews).where(interviews.c.id.in_(owners)))


def erase_the_rest(store: Store, *holders: str) -> list[str]:
    """Gives the ids of any interviews that were begun meanwhile."""
    late = interviews_of(store, *holders)
    erase_interviews(store, late)
    with writing(store.engine) as connection:
        for table in filter(_stands_alone, reversed(owned_tables())):
            connection.execute(delete(table).where(_theirs(table, holders)))
    return list(late)


def erase_recordings(store: Store, folders: Iterable[str]) -> None:
    for folder in folders:
        store.recordings.delete(folder)


def _theirs(table: Table, holders: Sequence[str]) -> ColumnElement[bool]:
    """Several at once are a class's students, who act for nobody else."""
    return held_by(table, holders[0]) if len(holders) == 1 else table.c.owner.in_(holders)


def count(store: Store, holder: str) -> int:
    """Of interviews."""
    with store.engine.connect() as connection:
        return connection.scalar(select(func.count()).where(held_by(interviews, holder))) or 0


def _owners(store: Store, holder: str) -> set[str]:
    query = select(interviews.c.owner).where(held_by(interviews, holder)).distinct()
    with store.engine.connect() as connection:
        return {holder, *connection.scalars(query)}


def _stands_alone(table: Table) -> bool:
    """The others go with their interviews, which is quicker than a search by owner."""
    return not any(
        key.references(interviews) and key.ondelete == "CASCADE" and not key.parent.nullable
        for key in table.foreign_keys
    )


def _write_table(store: Store, table: Table, holder: str, archive: ZipFile) -> int:
    """Gives the number of rows."""
    query = select(table).where(held_by(table, holder)).order_by(*table.primary_key)
    if table is entries:
        own_kinds = (kind for each in store.records.formats.values() for kind in each.entry_kinds)
        is_verdict = entries.c.kind.in_(("decided", "question_marked", *own_kinds))
        kinds = store.records.codec.kinds.items()
        keyed = [tag for tag, kind in kinds if issubclass(kind, Ruling) and kind.holds_a_key]
        query = query.where(entries.c.kind.not_in(keyed))
        query = query.where(~(is_verdict & entries.c.interview_id.in_(_unreleased(store, holder))))
    entry, written = ZipInfo(f"{table.name}.jsonl", time.localtime()[:6]), 0
    entry.compress_type = ZIP_DEFLATED
    with (
        store.engine.connect() as connection,
        archive.open(entry, "w", force_zip64=True) as file,
    ):
        for row in connection.execute(query).mappings():
            line = json.dumps(_readable(store, table, row), ensure_ascii=False)
            file.write(line.encode(errors="backslashreplace") + b"\n")
            written += 1
    return written


def _unreleased(store: Store, holder: str) -> list[str]:
    """The attempts whose grade a teacher has yet to show to the student."""
    steps = select(entries.c.kind).where(
        entries.c.interview_id == interviews.c.id, entries.c.kind.in_(("released", "unreleased"))
    )
    last = steps.order_by(entries.c.seq.desc()).limit(1).scalar_subquery()
    query = select(interviews).where(held_by(interviews, holder), last.is_distinct_from("released"))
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
