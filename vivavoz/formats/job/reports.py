"""Gathers what a report and the history are made from."""

import time
from dataclasses import dataclass

from vivavoz.core.record import Record
from vivavoz.core.turns import require_over
from vivavoz.engine.engine import Engine
from vivavoz.formats.job.history import History, QuestionStats, TrendPoint
from vivavoz.formats.job.rules.setup import JobRecord, JobSetup
from vivavoz.runtime.errors import UserError

_ASSEMBLY_S = 0.3  # of the deadline, kept for putting the report together


@dataclass(frozen=True)
class Dossier:
    record: JobRecord
    comparable: JobRecord | None
    first_attempt: JobRecord | None
    stats: dict[str, QuestionStats]
    retries: list[JobRecord]


@dataclass(frozen=True)
class HistoryPage:
    records: list[JobRecord]
    total: int
    trend: list[TrendPoint]


class Reports:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._query = engine.journal.query
        self._history = History(engine.store.engine)

    async def complete(self, id: str) -> Dossier:
        """Ends the interview, and waits for the best report that the deadline allows."""
        deadline = time.monotonic() + self._engine.settings.report_deadline_s - _ASSEMBLY_S
        await self._engine.interviews.end(id)
        return await self._dossier(
            await self._engine.task_queue.wait(
                id, self._engine.can_do_now, deadline - time.monotonic()
            )
        )

    async def current(self, record: JobRecord) -> Dossier:
        """Waits for the quick reader alone."""
        require_over(record)
        limit_s = self._engine.settings.report_deadline_s - _ASSEMBLY_S
        graded = await self._engine.task_queue.wait(
            record.id, lambda c: c.kind in ("grade", "review"), limit_s
        )
        return await self._dossier(graded)

    async def history(self, owner: str, role: str, limit: int, offset: int) -> HistoryPage:
        ids, total = await self._query(self._history.page, owner, role, limit, offset)
        records = [await self._load(id) for id in ids]
        return HistoryPage(records, total, await self._query(self._history.trend, owner, role))

    async def _load(self, id: str) -> JobRecord:
        return (await self._engine.journal.load(id)).of(JobSetup)

    async def _if_kept(self, id: str) -> JobRecord | None:
        try:
            return await self._load(id)
        except UserError as error:
            if error.code != "not_found":
                raise
            return None

    async def _dossier(self, latest: Record) -> Dossier:
        record = latest.of(JobSetup)
        if record.pending:  # the last answer was reopened while we waited
            raise UserError("interview_open", "The interview was reopened. Complete it again.")
        setup = record.setup
        comparable = await self._query(self._history.last_comparable, record)
        return Dossier(
            record,
            await self._if_kept(comparable) if comparable else None,
            await self._if_kept(setup.retry_of.interview_id) if setup.retry_of else None,
            await self._query(
                self._history.question_stats, record.owner, [q.id for q in setup.questions]
            ),
            await self._retries_of(record),
        )

    async def _retries_of(self, record: JobRecord) -> list[JobRecord]:
        ids = await self._query(self._history.later_retries, record)
        kept = filter(None, [await self._if_kept(id) for id in ids])
        return [r for r in kept if r.setup.retry_of and r.setup.retry_of.interview_id == record.id]
