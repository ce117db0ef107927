"""Decodes for every call: side by side and, when more wait than there are threads, in batches."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from math import ceil

from vivavoz.pipeline.audio import Audio
from vivavoz.pipeline.whisper.hints import Hints
from vivavoz.pipeline.whisper.model import Clip, Hypothesis, Whisper
from vivavoz.runtime.scheduler import Priority


@dataclass(eq=False)
class _Request:
    clip: Clip
    priority: Callable[[], Priority]
    future: Future[Hypothesis] = field(default_factory=Future)


class Decoders:
    def __init__(self, whisper: Whisper, at_once: int, largest_batch: int) -> None:
        self.whisper = whisper
        self._at_once = at_once
        self._largest_batch = largest_batch
        self._threads = ThreadPoolExecutor(at_once, "decoding")
        self._lock = threading.Lock()
        self._waiting: list[_Request] = []
        self._busy = 0

    @property
    def have_time_to_spare(self) -> bool:
        """One more decode would still leave a thread free."""
        return self._busy + len(self._waiting) + 1 < self._at_once

    async def transcribe(
        self, audio: Audio, hints: Hints, priority: Callable[[], Priority]
    ) -> Hypothesis:
        """The priority is read when a thread comes free, since the speaker may have stopped."""
        request = _Request(Clip(audio, hints), priority)
        with self._lock:
            self._waiting.append(request)
        self._threads.submit(self._decode_some)
        try:
            return await asyncio.wrap_future(request.future)
        finally:
            request.clip.unwanted.set()

    async def aclose(self) -> None:
        """The threads hold nothing, and other engines may share them."""

    def _decode_some(self) -> None:
        with self._lock:
            batch = self._take_most_urgent()
            self._busy += 1
        try:
            found = self.whisper.transcribe([request.clip for request in batch]) if batch else []
        except Exception as error:
            for request in batch:
                request.future.set_exception(error)
        else:
            for request, hypothesis in zip(batch, found, strict=True):
                request.future.set_result(hypothesis)
        finally:
            with self._lock:
                self._busy -= 1

    def _take_most_urgent(self) -> list[_Request]:
        priorities = {each: each.priority() for each in self._waiting if not each.future.done()}
        first = min(priorities.values(), default=None)
        urgent = [request for request, priority in priorities.items() if priority is first]
        batch = urgent[: min(ceil(len(urgent) / self._at_once), self._largest_batch)]
        self._waiting = [request for request in priorities if request not in batch]
        return [request for request in batch if request.future.set_running_or_notify_cancel()]
