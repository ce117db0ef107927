"""What happens with no request behind it: recovery after a crash, and the passing of time."""

import asyncio
import logging
import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from vivavoz.core.entries import ClockSet, Entry
from vivavoz.core.record import Record
from vivavoz.engine.background import Background
from vivavoz.engine.journal import Journal, unless_erased
from vivavoz.engine.peers import SERVERS
from vivavoz.engine.recordings import Recordings
from vivavoz.engine.task_queue import TaskQueue
from vivavoz.engine.uploads import Uploads
from vivavoz.engine.work import Work
from vivavoz.runtime import hardware
from vivavoz.runtime.errors import UserError
from vivavoz.runtime.storage_settings import RENEW_S

if TYPE_CHECKING:
    from vivavoz.store.shared import Shared

log = logging.getLogger(__name__)

_SWEEP_S = 15


def call_lease(id: str) -> str:
    return f"call/{id}"


@dataclass(frozen=True)
class Upkeep:
    journal: Journal
    task_queue: TaskQueue
    work: Work
    recordings: Recordings
    uploads: Uploads
    shared: "Shared | None"
    parts: Sequence[Background]
    _me: str = field(default_factory=lambda: secrets.token_hex(8))

    async def recover(self) -> None:
        """Stops the clocks where the last run left them, and takes up its unfinished work.

        Among several servers, calls and chores may be another's: the sweep sees to those.
        """
        shared = self.shared
        if shared and (
            self.task_queue.is_worker or await shared.is_leased(SERVERS) or not shared.is_up
        ):
            return
        for id in await self.journal.query(self.journal.store.records.unfinished):
            with _on_its_own(id):
                record = await self.stop_clock(id, "running", *(() if shared else ("on_call",)))
                await self.task_queue.kick(record)

    async def stop_clock(self, id: str, *states: str) -> Record:
        """As of the last entry: the time since a server died is not the candidate's."""

        def stop(record: Record) -> list[Entry]:
            return [ClockSet("stopped")] if record.clock.state in states else []

        stopped_at = (await self.journal.update(id, lambda _: [])).clock.last_activity_at
        return await self.journal.update(id, stop, stopped_at)

    async def keep_sweeping(self) -> None:
        while True:
            await asyncio.sleep(_SWEEP_S)
            try:
                await self.sweep()
            except Exception:
                log.exception("The sweep failed")

    async def sweep(self) -> None:
        now, shared = self.journal.now(), self.shared
        self.uploads.tidy(now)
        self.journal.forget_archived()
        await self.journal.refresh()
        await self.recordings.tidy(self._awaits_second_transcript)
        # One server does this for all. With Redis down, none can tell what the others hold.
        if not shared or (await shared.lease("sweep", self._me, _SWEEP_S) and shared.is_up):
            await self._take_up_chores()
            if shared:
                await self._stop_orphaned_clocks(shared)
        for id in await self.journal.query(self.journal.store.records.due, now):
            with _on_its_own(id):
                await self.journal.load(id)  # which ends it
        for part in self.parts:
            await part.sweep()
        await asyncio.to_thread(hardware.give_memory_back)

    async def _take_up_chores(self) -> None:
        records = self.journal.store.records
        for id in set(await self.journal.query(records.with_chores)) - self.task_queue.at_work_on():
            with _on_its_own(id):
                record = await self.journal.load(id)
                if self.work.todo(record):
                    await self.task_queue.kick(record, in_place=False)
                else:
                    await self.journal.mark_again(record)

    async def _stop_orphaned_clocks(self, shared: "Shared") -> None:
        on_call = await self.journal.query(self.journal.store.records.on_call)
        if not (unheld := [id for id in on_call if not await shared.is_leased(call_lease(id))]):
            return
        await asyncio.sleep(3 * RENEW_S)  # if Redis has just restarted, live calls return to it
        for id in unheld:
            if await shared.lease(call_lease(id), self._me) and shared.is_up:
                async with shared.keeping(call_lease(id), self._me):
                    with _on_its_own(id):
                        await self.stop_clock(id, "on_call")

    async def _awaits_second_transcript(self, id: str, recording: str) -> bool:
        with unless_erased():
            record = await self.journal.load(id)
            chores = (chore for chore in self.work.todo(record) if chore.kind == "relisten")
            answers = (record.turns[chore.index - 1].answer for chore in chores)
            return any(answer and answer.recording == recording for answer in answers)
        return False


@contextmanager
def _on_its_own(id: str) -> Iterator[None]:
    """One bad record must not keep the server down, nor the others waiting."""
    try:
        with unless_erased():
            yield
    except UserError as error:
        log.error("Could not take up interview %s: %s", id, error.message)
