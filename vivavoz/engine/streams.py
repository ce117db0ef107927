"""Hands jobs to workers, as Taskiq tasks on Redis streams. A message names a job and holds no text.

The streams are only the quick way: what they lose, a sweep finds again in SQL.
"""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from taskiq.exceptions import SendTaskError
from taskiq.receiver import Receiver
from taskiq_redis import RedisStreamBroker

from vivavoz.core.entries import ChoreKind
from vivavoz.runtime.storage_settings import LEASE_S, RENEW_S
from vivavoz.runtime.waiting import is_set_within
from vivavoz.store.shared import CONNECTION, FAULTS, PREFIX, TIMEOUT_S, Shared, make_cancellable

WORKERS = "workers"  # a lease that lives for as long as any of them does
_RESERVED_S = 30  # a job that no worker has begun by then is sent again
_MOST_MESSAGES = 100_000
# Apart, so that a grade never waits behind transcripts and no worker hoards them.
_AT_ONCE = {"grades": 64, "transcripts": 2}


class Streams:
    def __init__(
        self, shared: Shared, run: Callable[[str, ChoreKind, int], Coroutine[Any, Any, None]]
    ) -> None:
        self._shared = shared
        self._tasks = {
            stream: _broker(shared.url, stream).register_task(run, "chore") for stream in _AT_ONCE
        }

    async def send(self, job: str, id: str, kind: ChoreKind, index: int) -> bool:
        """False if no worker can have it."""
        if not await self._shared.is_leased(WORKERS):
            return False
        if await self._shared.reserve(job, _RESERVED_S):
            try:
                task = self._tasks["transcripts" if kind == "relisten" else "grades"]
                await task.kiq(id, kind, index)
            except SendTaskError:
                return False
        return self._shared.is_up

    async def serve(self, stop: asyncio.Event) -> None:
        """Takes jobs until `stop`. Those under way go on."""
        async with asyncio.TaskGroup() as group:
            for stream in _AT_ONCE:
                group.create_task(self._receive(stream, stop))
            while not stop.is_set():
                await self._shared.seize(WORKERS, "present")
                await is_set_within(stop, RENEW_S)

    async def aclose(self) -> None:
        for task in self._tasks.values():
            await task.broker.shutdown()

    async def _receive(self, stream: str, stop: asyncio.Event) -> None:
        broker, at_once = self._tasks[stream].broker, _AT_ONCE[stream]
        while not stop.is_set():
            try:
                # Each start makes the consumer group, which a restart of Redis may have taken.
                await Receiver(broker, max_async_tasks=at_once, wait_tasks_timeout=0).listen(stop)
            except* FAULTS:
                await is_set_within(stop, RENEW_S)


def _broker(url: str, stream: str) -> RedisStreamBroker:
    broker = RedisStreamBroker(
        url,
        queue_name=PREFIX + stream,
        consumer_id="0",  # a new group begins with what was sent before it
        maxlen=_MOST_MESSAGES,
        xread_count=1,
        unacknowledged_lock_timeout=LEASE_S,
        xread_block=round(TIMEOUT_S * 1000 / 2),
        **CONNECTION,
    )
    make_cancellable(broker.connection_pool)
    return broker
