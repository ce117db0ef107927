"""Where every attempt of a class stands, in one query that opens no record."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Engine, Row, null, select

from vivavoz.classroom.rules.enrolment import AssignedAttempt
from vivavoz.classroom.tables import sittings
from vivavoz.core.marks import Mark, Marks, Summary
from vivavoz.store import summaries as stored
from vivavoz.store.keys import Cipher
from vivavoz.store.old_scores import old_scores
from vivavoz.store.summaries import summaries
from vivavoz.store.tables import interviews

_SITTING = len(sittings.c)
_JOINED = sittings.outerjoin(interviews, interviews.c.id == sittings.c.interview_id).outerjoin(
    summaries, summaries.c.id == sittings.c.interview_id
)


@dataclass(frozen=True)
class Standing:
    sitting: AssignedAttempt
    summary: Summary | None  # None if only its record can tell
    is_expired: bool


@dataclass(frozen=True)
class Standings:
    engine: Engine
    cipher: Cipher

    def of(
        self, assignment_ids: Sequence[str], owner: str | None, now: float, with_points: bool
    ) -> list[Standing]:
        """In the order in which each student sat them."""
        query = (
            select(
                sittings,
                interviews.c.seq.is_(None).label("is_expired"),
                ((summaries.c.seq < interviews.c.seq) | (interviews.c.due_at <= now)).label(
                    "is_stale"
                ),
                summaries.c.body,
                (summaries.c.points if with_points else null()).label("points"),
                old_scores.c.score,
                old_scores.c.result,
                old_scores.c.provisional,
            )
            .select_from(_JOINED.outerjoin(old_scores, old_scores.c.id == sittings.c.interview_id))
            .where(sittings.c.assignment_id.in_(assignment_ids))
            .order_by(sittings.c.number)
        )
        if owner:
            query = query.where(sittings.c.owner == owner)
        with self.engine.connect() as connection:
            rows = connection.execute(query).all()
        return [
            Standing(AssignedAttempt(*row[:_SITTING]), self._summary(row), row.is_expired)
            for row in rows
        ]

    def unsummarised(self) -> list[str]:
        """The attempts from before summaries were kept."""
        query = select(interviews.c.id).select_from(_JOINED)
        with self.engine.connect() as connection:
            lacking = query.where(interviews.c.id.is_not(None), summaries.c.id.is_(None))
            return list(connection.scalars(lacking))

    def _summary(self, row: Row[*tuple[Any, ...]]) -> Summary | None:
        if row.body and not row.is_stale:
            return stored.read(self.cipher, row.owner, row.interview_id, row.body, row.points)
        if not row.is_expired:
            return None
        if row.score is None:
            return Summary("graded")
        # Its words expired before summaries were kept.
        mark = Mark(row.score, row.result or "pass", row.provisional, not row.result)
        return Summary("graded", Marks(mark))
