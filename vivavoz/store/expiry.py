"""Deletes what has outlived its time. Any number of servers may do so at once."""

import logging
from collections.abc import Callable
from typing import Any, Literal

from sqlalchemy import Column, Double, String, Table, delete, insert, select, update

from vivavoz.core.marks import Summary
from vivavoz.core.record import Record
from vivavoz.runtime.errors import UserError
from vivavoz.store import summaries
from vivavoz.store.database import Store
from vivavoz.store.engines import writing
from vivavoz.store.old_scores import old_scores
from vivavoz.store.schema import every_table
from vivavoz.store.tables import Kept, interviews, metadata
from vivavoz.store.upgrade import expire_copy

log = logging.getLogger(__name__)


_BATCH = 100

marks = Table(
    "marks",
    metadata,
    Column("name", String, primary_key=True),
    Column("at", Double, nullable=False),
)


class Expiry:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._engine = store.engine

    def mark(self, name: Literal["retention_began", "audio_cleared"]) -> float:
        with self._engine.connect() as connection:
            return connection.scalar(select(marks.c.at).where(marks.c.name == name)) or 0.0

    def audio(self, before: float) -> None:
        """All of each interview's takes, those that a later one replaced included."""
        since = self.mark("audio_cleared")
        query = select(interviews.c.owner, interviews.c.id).where(
            interviews.c.consented_at >= since, interviews.c.consented_at < before
        )
        with self._engine.connect() as connection:
            due = connection.execute(query).all()
        for owner, id in due:
            self._store.recordings.delete(f"{owner}/{id}")
        if due:
            with writing(self._engine) as connection:
                connection.execute(
                    update(marks).where(marks.c.name == "audio_cleared").values(at=before)
                )

    def words(
        self,
        before: float,
        score_of: Callable[[Record], dict[str, Any] | None],
        summary_of: Callable[[Record], Summary | None],
    ) -> list[str]:
        """Deletes a batch of interviews whole, keeping their scores. Gives their ids."""
        query = select(interviews).where(interviews.c.created_at < before).limit(_BATCH)
        with self._engine.connect() as connection:
            rows = connection.execute(query).all()
        for row in rows:
            record = self._readable(row.id)
            score = score_of(record) if record else None
            self._store.recordings.delete(f"{row.owner}/{row.id}")
            with writing(self._engine) as connection:
                gone = connection.execute(delete(interviews).where(interviews.c.id == row.id))
                if gone.rowcount and record and (summary := summary_of(record)):
                    summaries.save(connection, self._store.cipher, record, summary)
                if gone.rowcount and score:
                    kept = {c: row._mapping[c] for c in ("id", "owner", "format", "peer_group")}
                    kept |= {"subject": row.role, "created_at": row.created_at}
                    connection.execute(insert(old_scores), kept | score)
        return [row.id for row in rows]

    def rows(self, now: float, before: dict[Kept, float]) -> None:
        """A table that is not dated goes with its interview, or only by erasure."""
        expire_copy(self._engine, now)
        for table in every_table():
            if "expires" in table.info:
                kept, column = table.info["expires"]
                due = table.c[column] < before[kept]
            elif "expires_at" in table.c:
                due = table.c.expires_at <= now
            else:
                continue
            with writing(self._engine) as connection:
                connection.execute(delete(table).where(due))

    def _readable(self, id: str) -> Record | None:
        try:
            return self._store.records.load(id)
        except UserError:
            log.warning("Interview %s is damaged, so it expires with its score", id)
            return None
