"""Runs the records' chores beside the conversation, and tries again those that fail."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from taskiq import InMemoryBroker

from vivavoz.examiner.llm import Unavailable
from vivavoz.interview import entries as e
from vivavoz.interview.assessment import Usage
from vivavoz.interview.entries import Chore, ChoreKind, Entry
from vivavoz.interview.record import Record
from vivavoz.service.journal import Journal, if_room
from vivavoz.service.work import Work

log = logging.getLogger(__name__)

_ROOM_CHECK_S = 2.0


class Jobs:
    """One job for each interview, kind and index. It works until no such chore is left."""

    def __init__(self, journal: Journal, work: Work) -> None:
        self.retry_after_s: Sequence[float] = (5, 30, 120)
        self._journal = journal
        self._work = work
        self._broker = InMemoryBroker()
        self._job = self._broker.register_task(self._entry_point(), "chore")
        self._jobs: dict[tuple[str, ChoreKind, int], asyncio.Task[Any] | None] = {}
        self._stalled: set[tuple[str, Chore]] = set()
        self._stopping = False
        journal.listeners.append(self.kick)

    async def start(self) -> None:
        await self._broker.startup()

    async def stop(self) -> None:
        self._stopping = True
        for task in filter(None, self._jobs.values()):
            task.cancel()
        await self._broker.wait_all()
        await self._broker.shutdown()

    async def kick(self, record: Record) -> None:
        for chore in sorted(self._work.todo(record), key=lambda chore: chore.index):
            if (key := (record.id, chore.kind, chore.index)) not in self._jobs:
                self._jobs[key] = None
                await self._job.kiq(*key)

    async def wait(self, id: str, wanted: Callable[[Chore], bool], limit_s: float | None) -> Record:
        """The record once the wanted chores are done. One that has failed is not waited for."""

        def done(record: Record) -> bool:
            return all(
                (id, chore) in self._stalled for chore in self._work.todo(record) if wanted(chore)
            )

        await self.kick(await self._journal.load(id))
        return await self._journal.wait(id, done, limit_s)

    async def graded(self, id: str, topic: int, limit_s: float) -> Record:
        """Waits up to `limit_s` for the best grade, and for the built-in one without limit."""

        def of_topic(*kinds: ChoreKind) -> Callable[[Chore], bool]:
            return lambda chore: chore.kind in kinds and chore.index == topic

        await self.wait(id, of_topic("grade", "llm_grade"), limit_s)
        return await self.wait(id, of_topic("grade"), None)

    def _entry_point(self) -> Callable[..., Any]:
        async def run(id: str, kind: ChoreKind, index: int) -> None:
            self._jobs[id, kind, index] = asyncio.current_task()
            try:
                with suppress(asyncio.CancelledError):  # what is left is found again at start
                    await self._run(id, kind, index)
            finally:
                del self._jobs[id, kind, index]

        return run

    async def _run(self, id: str, kind: ChoreKind, index: int) -> None:
        while not self._stopping:
            todo = self._work.todo(await self._journal.load(id))
            if not (chore := next((c for c in todo if (c.kind, c.index) == (kind, index)), None)):
                return
            try:
                await self._see_through(id, chore)
            finally:
                self._stalled.discard((id, chore))

    async def _see_through(self, id: str, chore: Chore) -> None:
        def obsolete(record: Record) -> bool:
            return chore not in self._work.todo(record)

        for delay_s in (0, *self.retry_after_s):
            record = await self._journal.wait(id, obsolete, delay_s)
            if obsolete(record) or await self._attempt(record, chore):
                return
            self._stall(record, chore)
        await self._save(record, chore, e.GaveUp(chore), [])

    async def _attempt(self, record: Record, chore: Chore) -> bool:
        spent: list[Usage] = []
        result, worked = None, False
        try:
            result, worked = await self._work.do(record, chore, spent.append), True
        except Unavailable:
            log.warning("No provider could do %s for interview %s", chore.kind, record.id)
        except Exception:
            log.exception("Could not do %s for interview %s", chore.kind, record.id)
        await self._save(record, chore, result, spent)
        return worked

    async def _save(
        self, record: Record, chore: Chore, result: Entry | None, spent: list[Usage]
    ) -> None:
        def decide(latest: Record) -> list[Entry]:
            # An LLM's review of slightly older grades is still the best that there is.
            wanted = chore.kind == "llm_review" or chore in self._work.todo(latest)
            return [*map(e.Spent, spent), *([result] if result and wanted else [])]

        while True:  # the result may have been paid for, so it waits for room on the disk
            with if_room():
                await self._journal.update(record.id, decide)
                return
            self._stall(record, chore)
            await asyncio.sleep(_ROOM_CHECK_S)

    def _stall(self, record: Record, chore: Chore) -> None:
        if (record.id, chore) not in self._stalled:
            self._stalled.add((record.id, chore))
            self._journal.wake(record)
