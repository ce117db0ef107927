"""What happens with no request behind it: recovery at start, and the passing of time."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from vivavoz.interview.entries import ClockSet, Entry
from vivavoz.interview.record import Record
from vivavoz.runtime.errors import UserError
from vivavoz.service.jobs import Jobs
from vivavoz.service.journal import Journal
from vivavoz.service.recordings import Recordings, Uploads
from vivavoz.service.work import Work

log = logging.getLogger(__name__)

_SWEEP_S = 15


@dataclass(frozen=True)
class Upkeep:
    journal: Journal
    jobs: Jobs
    work: Work
    recordings: Recordings
    uploads: Uploads
    also: list[Callable[[], Awaitable[None]]] = field(default_factory=list)  # in each sweep

    async def recover(self) -> None:
        """Stops the clocks where the last run left them, and takes up its unfinished work."""

        def stop_clock(record: Record) -> list[Entry]:
            return [] if record.clock.state == "stopped" else [ClockSet("stopped")]

        for id in await self.journal.query(self.journal.store.records.unfinished):
            try:
                stopped_at = (await self.journal.update(id, lambda _: [])).clock.last_activity_at
                await self.jobs.kick(await self.journal.update(id, stop_clock, stopped_at))
            except UserError as error:  # one bad record must not keep the server down
                log.error("Could not take up interview %s: %s", id, error.message)

    async def keep_sweeping(self) -> None:
        while True:
            await asyncio.sleep(_SWEEP_S)
            try:
                await self.sweep()
            except Exception:
                log.exception("The sweep failed")

    async def sweep(self) -> None:
        now = self.journal.now()
        self.uploads.tidy(now)
        self.journal.forget_archived()
        await self.recordings.tidy(self._awaits_second_transcript)
        for id in await self.journal.query(self.journal.store.records.due, now):
            await self.journal.load(id)  # which ends it
        for sweep in self.also:
            await sweep()

    async def _awaits_second_transcript(self, id: str, recording: str) -> bool:
        record = await self.journal.load(id)
        waiting = (
            record.turns[c.index - 1] for c in self.work.todo(record) if c.kind == "relisten"
        )
        return any(turn.answer and turn.answer.recording == recording for turn in waiting)
