"""Shares the cores among the models, by priority, off the event loop.

Each lane has its own threads. The voice and background lanes run at a lower system priority, so
they get the cores that listening leaves and are suspended, with no work lost, the moment that it
needs them.
"""

import asyncio
import itertools
import os
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, Generic, TypeVar

T = TypeVar("T")
READERS = 2  # answers read at once, which matters when many are typed together
ANALYSERS = 2  # more would only wait for the interpreter's lock
_order = itertools.count()


class Priority(IntEnum):
    REPLY = 0  # someone is waiting in silence for this
    PARTIAL = 1  # live words, and short work for a request
    AHEAD = 2  # speech that may be needed soon
    BACKGROUND = 3  # starts only while no call is live


@dataclass(eq=False)
class Job(Generic[T]):
    work: Callable[[], T]
    priority: Priority
    # Makes the running work raise. It is then run again, after the more urgent job.
    interrupt: Callable[[], None] | None = None
    future: Future[T] = field(default_factory=Future)
    order: int = field(default_factory=lambda: next(_order))
    interrupted: bool = False


class Lane:
    def __init__(self, name: str, niceness: int, threads: int = 1) -> None:
        """Jobs that can be interrupted need a lane of one thread."""
        self._waiting: list[Job[Any]] = []
        self._running: Job[Any] | None = None
        self._changed = threading.Condition()
        self._holds = 0
        for _ in range(threads):
            threading.Thread(target=self._work, args=(niceness,), name=name, daemon=True).start()

    def submit(self, job: Job[T]) -> Job[T]:
        with self._changed:
            self._waiting.append(job)
            self.hurry(job, job.priority)
            self._changed.notify()
        return job

    def hurry(self, job: Job[T], priority: Priority) -> None:
        with self._changed:
            job.priority = min(job.priority, priority)
            running = self._running
            outranks = running and job in self._waiting and job.priority < running.priority
            if outranks and running and running.interrupt:
                running.interrupted = True
                running.interrupt()

    def call(self, work: Callable[[], T]) -> T:
        """Run `work` here and wait. A model loaded so gives its threads this lane's priority."""
        return self.submit(Job(work, Priority.REPLY)).future.result()

    @contextmanager
    def hold(self) -> Iterator[None]:
        """No job starts meanwhile."""
        with self._changed:
            self._holds += 1
        try:
            yield
        finally:
            with self._changed:
                self._holds -= 1
                self._changed.notify()

    def _work(self, niceness: int) -> None:
        if sys.platform == "linux":  # elsewhere it would apply to the whole process
            os.nice(niceness)
        while True:
            self._run(self._next())
            self._running = None

    def _next(self) -> Job[Any]:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting and not self._holds)
            job = self._running = min(self._waiting, key=lambda job: (job.priority, job.order))
            self._waiting.remove(job)
            return job

    def _run(self, job: Job[T]) -> None:
        if not (job.future.running() or job.future.set_running_or_notify_cancel()):
            return
        job.interrupted = False
        try:
            job.future.set_result(job.work())
        except Exception as error:
            if job.interrupted:
                with self._changed:
                    self._waiting.append(job)
            else:
                job.future.set_exception(error)


class Scheduler:
    def __init__(self, calls_first: bool = False) -> None:
        self.listening = Lane("listening", niceness=0, threads=ANALYSERS)  # the VAD, pitch and echo
        self.reading = Lane("reading", niceness=0, threads=READERS)
        self.voice = Lane("voice", niceness=10 if calls_first else 0)
        self.background = Lane("background", niceness=19 if calls_first else 0)

    async def run(self, priority: Priority, work: Callable[[], T], lane: Lane | None = None) -> T:
        """Run `work` in its turn. Cancelling the caller drops it if it has not begun."""
        lane = self.background if priority is Priority.BACKGROUND else lane or self.reading
        return await asyncio.wrap_future(lane.submit(Job(work, priority)).future)

    @contextmanager
    def live_call(self) -> Iterator[None]:
        with self.background.hold():
            yield
