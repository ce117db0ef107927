"""Shares the cores among the models, by priority, off the event loop."""

import asyncio
import itertools
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, TypeVar

T = TypeVar("T")


class Priority(IntEnum):
    REPLY = 0  # someone is waiting in silence for this
    PARTIAL = 1  # live words, and short work for a request
    AHEAD = 2  # speech that may be needed soon
    BACKGROUND = 3  # runs only while no call is live


@dataclass(eq=False)
class Job:
    work: Callable[[], Any]
    priority: Priority
    order: int
    future: Future[Any] = field(default_factory=Future)


class Scheduler:
    """One job at a time, with all the cores: the soonest first reply."""

    def __init__(self) -> None:
        self._waiting: list[Job] = []
        self._changed = threading.Condition()
        self._order = itertools.count()
        self._live_calls = 0
        threading.Thread(target=self._work, name="scheduler", daemon=True).start()

    async def run(self, priority: Priority, work: Callable[[], T]) -> T:
        """Run `work` in its turn. Cancelling the caller drops it if it has not begun."""
        job = Job(work, priority, next(self._order))
        with self._changed:
            self._waiting.append(job)
            self._changed.notify()
        result: T = await asyncio.wrap_future(job.future)
        return result

    @property
    def calls_are_live(self) -> bool:
        return self._live_calls > 0

    @contextmanager
    def live_call(self) -> Iterator[None]:
        self._live_calls += 1
        try:
            yield
        finally:
            with self._changed:
                self._live_calls -= 1
                self._changed.notify()

    def _next(self) -> Job | None:
        ready = (
            j for j in self._waiting if j.priority < Priority.BACKGROUND or not self._live_calls
        )
        return min(ready, key=lambda job: (job.priority, job.order), default=None)

    def _work(self) -> None:
        while True:
            with self._changed:
                job = self._changed.wait_for(self._next)
                assert job
                self._waiting.remove(job)
            if job.future.set_running_or_notify_cancel():
                try:
                    job.future.set_result(job.work())
                except Exception as error:
                    job.future.set_exception(error)
