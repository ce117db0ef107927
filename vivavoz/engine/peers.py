"""Keeps this process in step with the other servers and the workers."""

import asyncio
import logging
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from vivavoz.core.entries import Chore
from vivavoz.engine.background import Background
from vivavoz.engine.journal import Journal, unless_store_fails
from vivavoz.engine.task_queue import TaskQueue
from vivavoz.runtime.storage_settings import RENEW_S
from vivavoz.runtime.waiting import is_set_within

if TYPE_CHECKING:
    from vivavoz.store.shared import Shared

log = logging.getLogger(__name__)

SERVERS = "servers"  # a lease that lives for as long as any of them does


class Peers(Background):
    def __init__(
        self,
        shared: "Shared",
        journal: Journal,
        task_queue: TaskQueue,
        forget_words: Callable[[], None],
    ) -> None:
        self._forget_words = forget_words
        self._shared = shared
        self._journal = journal
        self._task_queue = task_queue
        self._news = asyncio.Event()
        self._some_forgotten = False

    async def run(self) -> None:
        await asyncio.gather(self._shared.listen(self._hear), self._catch_up(), self._be_present())

    async def _catch_up(self) -> None:
        """News only hurries this up, so nothing is missed for long while Redis is down."""
        while True:
            await is_set_within(self._news, RENEW_S)
            self._news.clear()
            everything, self._some_forgotten = self._some_forgotten, False
            try:
                with unless_store_fails():
                    await self._journal.refresh(only_watched=not everything)
            except Exception:
                log.exception("Could not follow the other servers")

    async def _be_present(self) -> None:
        while not self._task_queue.is_worker:
            await self._shared.seize(SERVERS, "present")
            await asyncio.sleep(RENEW_S)

    def _hear(self, kind: str, *details: Any) -> None:
        if kind == "forgotten":
            self._forget_words()
            self._some_forgotten = True
            self._news.set()
        elif kind == "written" and self._journal.is_watched(details[0]):
            self._news.set()
        elif kind == "stalled":
            id, chore_kind, index, basis = details
            self._task_queue.note_stalled_elsewhere(id, Chore(chore_kind, index, tuple(basis)))
