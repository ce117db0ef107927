"""A Whisper model in a process of the lowest priority, which gets the cores that calls leave."""

import asyncio
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from vivavoz.pipeline.audio import Audio
from vivavoz.pipeline.whisper.hints import Hints
from vivavoz.pipeline.whisper.model import Clip, Hypothesis, Whisper
from vivavoz.runtime import hardware
from vivavoz.runtime.pipes import own_output, received, send
from vivavoz.runtime.scheduler import Priority


class WhisperProcess:
    """It starts at its first use, and again at the next one if it has died."""

    have_time_to_spare = False

    def __init__(self, load: Callable[[], Whisper], gives_way: bool) -> None:
        self._load = load
        self._gives_way = gives_way
        self._thread = ThreadPoolExecutor(1, "second-transcript")
        self._process: subprocess.Popen[bytes] | None = None

    async def transcribe(
        self, audio: Audio, hints: Hints, priority: Callable[[], Priority]
    ) -> Hypothesis:
        return await asyncio.wrap_future(self._thread.submit(self._ask, audio, hints))

    async def aclose(self) -> None:
        if self._process:
            self._process.kill()
        await asyncio.wrap_future(self._thread.submit(self._stop))

    def _ask(self, audio: Audio, hints: Hints) -> Hypothesis:
        if self._process and self._process.poll() is not None:
            self._stop()
        with suppress(OSError):
            if not self._process:
                command, pipe = [sys.executable, "-m", __name__], subprocess.PIPE
                self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe)
                self._tell((self._load, self._gives_way))
            self._tell((audio, hints))
            assert self._process.stdout
            hypothesis: Hypothesis | None = next(received(self._process.stdout), None)
            if hypothesis:
                return hypothesis
        self._stop()
        raise RuntimeError("The process that makes second transcripts has stopped.")

    def _tell(self, message: object) -> None:
        assert self._process and self._process.stdin
        send(self._process.stdin, message)

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()


def _serve() -> None:
    """Until the server closes the pipe, or dies."""
    pipe, messages = own_output(), received(sys.stdin.buffer)
    load, gives_way = next(messages)
    if gives_way:
        hardware.give_way()
    whisper: Whisper = load()
    for audio, hints in messages:
        send(pipe, *whisper.transcribe([Clip(audio, hints)]))
        hardware.give_memory_back()


if __name__ == "__main__":
    _serve()
