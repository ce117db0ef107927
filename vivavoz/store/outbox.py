"""Webhooks that wait to be delivered. `Records.append` adds each with the write that caused it."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, Engine, delete, func, insert, select, update

from vivavoz.core.record import Record
from vivavoz.store.engines import writing
from vivavoz.store.keys import Cipher
from vivavoz.store.tables import webhooks


@dataclass(frozen=True)
class Letter:
    interview_id: str
    seq: int
    body: bytes
    attempts: int  # this one among them


class Outbox:
    def __init__(self, engine: Engine, cipher: Cipher) -> None:
        self._engine = engine
        self._cipher = cipher

    def add(self, connection: Connection, record: Record, body: bytes, now: float) -> None:
        key = {"owner": record.owner, "interview_id": record.id, "seq": record.seq}
        sealed = self._cipher.seal(body, webhooks.c.body.info["place"].format(**key))
        connection.execute(insert(webhooks), key | {"body": sealed, "attempts": 0, "due_at": now})

    def claim(self, now: float, until: float, limit: int) -> list[Letter]:
        """Those that are due. No other server gets them before `until`."""
        due = select(webhooks).where(webhooks.c.due_at <= now).order_by(webhooks.c.due_at)
        with self._engine.connect() as connection:
            rows = connection.execute(due.limit(limit)).all()
        letters = []
        for row in rows:
            as_seen = _is(row.interview_id, row.seq) & (webhooks.c.attempts == row.attempts)
            claim = update(webhooks).where(as_seen).values(attempts=row.attempts + 1, due_at=until)
            with writing(self._engine) as connection:
                won = connection.execute(claim).rowcount
            if won:
                place = webhooks.c.body.info["place"].format(**row._asdict())
                body = self._cipher.open(row.body, place)
                letters.append(Letter(row.interview_id, row.seq, body, row.attempts + 1))
        return letters

    def postpone(self, letter: Letter, until: float) -> None:
        later = update(webhooks).where(_is(letter.interview_id, letter.seq)).values(due_at=until)
        with writing(self._engine) as connection:
            connection.execute(later)

    def remove(self, letter: Letter) -> None:
        with writing(self._engine) as connection:
            connection.execute(delete(webhooks).where(_is(letter.interview_id, letter.seq)))

    def waiting(self) -> int:
        with self._engine.connect() as connection:
            return connection.scalar(select(func.count()).select_from(webhooks)) or 0


def _is(interview_id: str, seq: int) -> ColumnElement[bool]:
    return (webhooks.c.interview_id == interview_id) & (webhooks.c.seq == seq)
