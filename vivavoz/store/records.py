"""Records in SQL: a set-up, and entries appended against the last sequence number seen."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Engine, delete, insert, select, update

from vivavoz.interview import report
from vivavoz.interview.entries import Entry
from vivavoz.interview.job_setup import JobRecord, JobSetup
from vivavoz.interview.record import Record
from vivavoz.interview.text import fold
from vivavoz.store import codec
from vivavoz.store.files import needs_room
from vivavoz.store.keys import Cipher
from vivavoz.store.tables import askings, entries, interviews


class Outdated(Exception):
    """Another writer appended first."""


class Records:
    def __init__(self, engine: Engine, cipher: Cipher) -> None:
        self._engine = engine
        self._cipher = cipher

    def create(self, record: Record, new: Sequence[Entry]) -> None:
        """`record` already has `new` applied, here and in `append`."""
        setup = record.setup.to_keep()
        row = {
            "id": record.id,
            "owner": record.owner,
            "format": setup.format,
            "created_at": record.created_at,
            "consented_at": record.created_at if setup.consent else None,
            "setup": self._cipher.seal(
                codec.encode(setup), _place(record.owner, record.id, "setup")
            ),
            "role": fold(setup.subject),
            "peer_group": setup.peer_group,
        }
        with needs_room(), self._engine.begin() as connection:
            connection.execute(insert(interviews), row | _summary(record, has_chores=False))
            self._write(connection, record, new, record.created_at)

    def append(self, record: Record, new: Sequence[Entry], at: float, has_chores: bool) -> None:
        as_seen = (interviews.c.id == record.id) & (interviews.c.seq == record.seq - len(new))
        with needs_room(), self._engine.begin() as connection:
            claim = update(interviews).where(as_seen).values(_summary(record, has_chores))
            if not connection.execute(claim).rowcount:
                raise Outdated
            self._write(connection, record, new, at)

    def load(self, id: str, up_to_seq: int | None = None) -> Record | None:
        with self._engine.connect() as connection:
            row = connection.execute(select(interviews).where(interviews.c.id == id)).first()
        if not row:
            return None
        stored = self._cipher.open(row.setup, _place(row.owner, id, "setup"))
        setup = codec.decode_setup(row.format, stored)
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
            record = record.after(codec.decode_entry(row.kind, body), row.at)
        return record

    def unfinished(self) -> list[str]:
        with self._engine.connect() as connection:
            return list(connection.scalars(select(interviews.c.id).where(interviews.c.unfinished)))

    def due(self, now: float) -> list[str]:
        with self._engine.connect() as connection:
            return list(
                connection.scalars(select(interviews.c.id).where(interviews.c.due_at <= now))
            )

    def _write(
        self, connection: Connection, record: Record, new: Sequence[Entry], at: float
    ) -> None:
        key = {"interview_id": record.id, "owner": record.owner}
        for seq, entry in enumerate(new, start=record.seq - len(new) + 1):
            kind = codec.kind_of(entry)
            body = self._cipher.seal(
                codec.encode(entry), _place(record.owner, record.id, seq, kind)
            )
            connection.execute(
                insert(entries), key | {"seq": seq, "at": at, "kind": kind, "body": body}
            )
        if isinstance(record.setup, JobSetup):
            _note_askings(connection, record.of(JobSetup))


def _note_askings(connection: Connection, record: JobRecord) -> None:
    asked = [
        {
            "interview_id": record.id,
            "owner": record.owner,
            "topic": topic,
            "question_id": record.setup.questions[topic].id,
            "interview_at": record.created_at,
            "score": report.topic_score(record, topic).overall,
        }
        for topic in {turn.ask.topic for turn in record.turns}
    ]
    connection.execute(delete(askings).where(askings.c.interview_id == record.id))
    connection.execute(insert(askings), asked)


def _summary(record: Record, has_chores: bool) -> dict[str, Any]:
    ended = record.end_reason is not None
    scored = ended and isinstance(record.setup, JobSetup)
    return {
        "seq": record.seq,
        "score": report.final_score(record.of(JobSetup)).overall if scored else None,
        "due_at": None if ended else record.clock.lapse(record.setup.duration_s)[0],
        "unfinished": has_chores or not ended,
    }


def _place(*parts: object) -> str:
    return "/".join(map(str, parts))
