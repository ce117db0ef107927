"""Records in SQL: a set-up, and entries appended against the last sequence number seen."""

from collections.abc import Collection, Sequence
from itertools import islice
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Engine,
    bindparam,
    insert,
    select,
    true,
    update,
)

from vivavoz.core.entries import Entry
from vivavoz.core.marks import Summary
from vivavoz.core.record import Record
from vivavoz.core.text import fold
from vivavoz.store import summaries
from vivavoz.store.codec import Codec, encode
from vivavoz.store.engines import writing
from vivavoz.store.keys import Cipher
from vivavoz.store.outbox import Outbox
from vivavoz.store.stored import Stored
from vivavoz.store.tables import entries, interviews

# Built once: these run on every request and every write.
_VERSIONS = select(interviews.c.id, interviews.c.seq, interviews.c.edition).where(
    interviews.c.id.in_(bindparam("ids", expanding=True))
)
_CLAIM = update(interviews).where(
    interviews.c.id == bindparam("claimed"), interviews.c.seq == bindparam("seen")
)
_UNFINISHED = interviews.c.unfinished == true()  # spelled out, or SQLite skips the index
_IDS_A_STATEMENT = 1000


class Outdated(Exception):
    """Another writer appended first."""


class Version(NamedTuple):
    seq: int
    edition: int


class Records:
    def __init__(self, engine: Engine, cipher: Cipher, formats: Sequence[Stored[Any]]) -> None:
        self.formats = {format.setup.format: format for format in formats}
        self.codec = Codec(formats)
        self._engine = engine
        self._cipher = cipher
        self.outbox = Outbox(engine, cipher)

    def create(self, record: Record, new: Sequence[Entry], summary: Summary | None = None) -> None:
        """`record` already has `new` applied, here and in `append`."""
        setup = record.setup.to_keep()
        row = {
            "id": record.id,
            "owner": record.owner,
            "format": setup.format,
            "created_at": record.created_at,
            "consented_at": record.created_at if setup.consent else None,
            "setup": self._cipher.seal(encode(setup), _place(record.owner, record.id, "setup")),
            "role": fold(setup.subject),
            "peer_group": setup.peer_group,
        }
        with writing(self._engine) as connection:
            connection.execute(insert(interviews), row | self._derived(record, has_chores=False))
            self._write(connection, record, new, record.created_at, summary)

    def append(
        self,
        record: Record,
        new: Sequence[Entry],
        at: float,
        has_chores: bool,
        webhook: bytes | None = None,
        summary: Summary | None = None,
    ) -> None:
        as_seen = {"claimed": record.id, "seen": record.seq - len(new)}
        with writing(self._engine) as connection:
            if not connection.execute(_CLAIM, as_seen | self._derived(record, has_chores)).rowcount:
                raise Outdated
            self._write(connection, record, new, at, summary)
            if webhook:
                self.outbox.add(connection, record, webhook, at)

    def versions(self, ids: Collection[str]) -> dict[str, Version]:
        """An interview that was erased has none."""
        with self._engine.connect() as connection:
            rows = connection.execute(_VERSIONS, {"ids": list(ids)})
            return {id: Version(seq, edition) for id, seq, edition in rows}

    def mark_rewritten(self, ids: Collection[str]) -> None:
        newer, left = update(interviews).values(edition=interviews.c.edition + 1), iter(ids)
        with writing(self._engine) as connection:
            while some := list(islice(left, _IDS_A_STATEMENT)):
                connection.execute(newer.where(interviews.c.id.in_(some)))

    def mark_again(self, record: Record, has_chores: bool, summary: Summary | None = None) -> None:
        """Mends marks that went stale with no write: other settings call for other chores."""
        as_seen = {"claimed": record.id, "seen": record.seq}
        with writing(self._engine) as connection:
            claim = connection.execute(_CLAIM, as_seen | self._derived(record, has_chores))
            if claim.rowcount and summary:
                summaries.save(connection, self._cipher, record, summary)

    def load(self, id: str, up_to_seq: int | None = None) -> Record | None:
        with self._engine.connect() as connection:
            row = connection.execute(select(interviews).where(interviews.c.id == id)).first()
        if not row:
            return None
        stored = self._cipher.open(row.setup, _place(row.owner, id, "setup"))
        setup = self.codec.decode_setup(row.format, stored)
        return self.catch_up(Record.new(id, row.owner, row.created_at, setup), up_to_seq)

    def catch_up(self, record: Record, up_to_seq: int | None = None) -> Record:
        """Applies the entries that `record` has not seen."""
        query = select(entries).where(
            entries.c.interview_id == record.id, entries.c.seq > record.seq
        )
        if up_to_seq is not None:
            query = query.where(entries.c.seq <= up_to_seq)
        with self._engine.connect() as connection:
            rows = connection.execute(query.order_by(entries.c.seq)).all()
        for row in rows:
            body = self._cipher.open(row.body, _place(record.owner, record.id, row.seq, row.kind))
            record = record.after(self.codec.decode_entry(row.kind, body), row.at)
        return record

    def in_group(self, owner: str, peer_group: str, limit: int = 100) -> list[str]:
        """Ids, newest first."""
        query = select(interviews.c.id).filter_by(owner=owner, peer_group=peer_group)
        with self._engine.connect() as connection:
            newest_first = query.order_by(interviews.c.created_at.desc())
            return list(connection.scalars(newest_first.limit(limit)))

    def unfinished(self) -> list[str]:
        return self._ids(_UNFINISHED)

    def on_call(self, owner: str | None = None) -> list[str]:
        # The owner is not in the condition, where it would lead to a walk of their whole history.
        query = select(interviews.c.id, interviews.c.owner).where(_UNFINISHED, interviews.c.on_call)
        with self._engine.connect() as connection:
            return [id for id, whose in connection.execute(query) if owner in (None, whose)]

    def with_chores(self) -> list[str]:
        return self._ids(_UNFINISHED & interviews.c.has_chores)

    def due(self, now: float) -> list[str]:
        return self._ids(interviews.c.due_at <= now)

    def _ids(self, condition: ColumnElement[bool]) -> list[str]:
        with self._engine.connect() as connection:
            return list(connection.scalars(select(interviews.c.id).where(condition)))

    def _write(
        self,
        connection: Connection,
        record: Record,
        new: Sequence[Entry],
        at: float,
        summary: Summary | None,
    ) -> None:
        key = {"interview_id": record.id, "owner": record.owner}
        rows = []
        for seq, entry in enumerate(new, start=record.seq - len(new) + 1):
            kind = self.codec.kind_of(entry)
            body = self._cipher.seal(encode(entry), _place(record.owner, record.id, seq, kind))
            rows.append(key | {"seq": seq, "at": at, "kind": kind, "body": body})
        if rows:
            connection.execute(insert(entries), rows)
        if summary:
            summaries.save(connection, self._cipher, record, summary)
        if index := self.formats[record.setup.format].index:
            index(connection, record, new)

    def _derived(self, record: Record, has_chores: bool) -> dict[str, Any]:
        ended, score = record.end_reason is not None, self.formats[record.setup.format].score
        return {
            "seq": record.seq,
            "score": score(record) if ended and score else None,
            "due_at": None if ended else record.clock.lapse(record.setup.duration_s)[0],
            "unfinished": has_chores or not ended,
            "on_call": record.clock.state == "on_call",
            "has_chores": has_chores,
        }


def _place(*parts: object) -> str:
    return "/".join(map(str, parts))
