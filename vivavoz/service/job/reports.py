"""Gathers what a report and the history are made from."""

import time
from dataclasses import dataclass

from vivavoz.examiner.local.model import LocalModel
from vivavoz.interview.entries import Chore
from vivavoz.interview.job.setup import JobRecord, JobSetup
from vivavoz.interview.record import Record
from vivavoz.runtime.errors import UserError
from vivavoz.runtime.scheduler import Scheduler
from vivavoz.runtime.settings import Settings
from vivavoz.service.interviews import Interviews
from vivavoz.service.journal import Journal
from vivavoz.service.task_queue import TaskQueue
from vivavoz.store.history import QuestionStats, TrendPoint

_ASSEMBLY_S = 0.3  # of the deadline, kept for putting the report together


@dataclass(frozen=True)
class Dossier:
    record: JobRecord
    comparable: JobRecord | None
    first_attempt: JobRecord | None
    stats: dict[str, QuestionStats]


@dataclass(frozen=True)
class HistoryPage:
    records: list[JobRecord]
    total: int
    trend: list[TrendPoint]


@dataclass(frozen=True)
class Reports:
    settings: Settings
    journal: Journal
    interviews: Interviews
    task_queue: TaskQueue
    scheduler: Scheduler
    local_model: LocalModel

    async def complete(self, id: str) -> Dossier:
        """Ends the interview, and waits for the best report that the deadline allows."""

        def can_run(chore: Chore) -> bool:
            if chore.kind.startswith("local_"):
                return self.local_model.status.state == "ready"
            return chore.kind != "relisten" or not self.scheduler.calls_are_live

        deadline = time.monotonic() + self.settings.report_deadline_s - _ASSEMBLY_S
        await self.interviews.end(id)
        return await self._dossier(
            await self.task_queue.wait(id, can_run, deadline - time.monotonic())
        )

    async def current(self, record: JobRecord) -> Dossier:
        """Waits for the quick reader alone."""
        if record.pending:
            raise UserError("interview_open", "The interview is still open. Complete it first.")
        limit_s = self.settings.report_deadline_s - _ASSEMBLY_S
        graded = await self.task_queue.wait(
            record.id, lambda c: c.kind in ("grade", "review"), limit_s
        )
        return await self._dossier(graded)

    async def history(self, owner: str, role: str, limit: int, offset: int) -> HistoryPage:
        history, query = self.journal.store.history, self.journal.query
        ids, total = await query(history.page, owner, role, limit, offset)
        records = [await self._load(id) for id in ids]
        return HistoryPage(records, total, await query(history.trend, owner, role))

    async def _load(self, id: str) -> JobRecord:
        return (await self.journal.load(id)).of(JobSetup)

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
        history, query, setup = self.journal.store.history, self.journal.query, record.setup
        comparable = await query(history.last_comparable, record)
        return Dossier(
            record,
            await self._load(comparable) if comparable else None,
            await self._if_kept(setup.retry_of.interview_id) if setup.retry_of else None,
            await query(history.question_stats, record.owner, [q.id for q in setup.questions]),
        )
