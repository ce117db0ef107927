"""The candidate's side of a call: sound in, the turn machine's actions out."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from vivavoz.core.locale import language_of
from vivavoz.core.setup import Setup
from vivavoz.core.speech import Span, Speech
from vivavoz.engine.live.events import Ping
from vivavoz.pipeline.actions import Action
from vivavoz.pipeline.audio import RATE, SILENT, Audio, from_pcm
from vivavoz.pipeline.echo import EchoGuard
from vivavoz.pipeline.recognizer import Source
from vivavoz.pipeline.speech_to_text import SpeechToText, observe
from vivavoz.pipeline.take import Decoded, Stretch, Take
from vivavoz.pipeline.tape import Tape
from vivavoz.pipeline.turns import TurnMachine
from vivavoz.runtime.scheduler import Priority

log = logging.getLogger(__name__)

STALLED_S = 0.8  # with no audio for this long, the microphone is muted or the network gone
SLOW_PING_S = 0.6
TICK_S = 0.1
MARGIN_S = 0.3  # of the recording, before and after the speech
ROOM_TAIL_S = 0.3  # in half duplex, how long the line may still ring in the room


class Listener:
    def __init__(
        self, stt: SpeechToText, setup: Setup, act: Callable[[Sequence[Action]], None]
    ) -> None:
        language = language_of(setup.locale)
        self.machine = TurnMachine(language, setup.patience)
        self.echo = EchoGuard()
        self.half_duplex = False
        self._act = act
        self._recognizer = stt.live
        self._detector = stt.detector()
        self._tape = Tape()
        self._source = Source(self._tape, language, setup.terms)
        self._decoding: dict[Stretch, asyncio.Task[None]] = {}
        self._odd_byte = b""
        self._heard_at = time.monotonic()

    def hear(self, pcm: bytes) -> None:
        pcm = self._odd_byte + pcm
        whole = len(pcm) // 2 * 2
        self._odd_byte, self._heard_at = pcm[whole:], time.monotonic()
        self._feed(from_pcm(pcm[:whole]))

    async def keep_time(self, ping: Ping) -> None:
        """Feeds silence while the microphone is muted, so that a turn still closes.

        A dead line sends none either, but its speaker may be in mid-sentence, so time stands still.
        """
        ticked_at = self._heard_at = time.monotonic()
        while True:
            await asyncio.sleep(TICK_S)
            pinged_at = time.monotonic()
            if pinged_at - self._heard_at >= STALLED_S:
                await ping()
            now = time.monotonic()
            if now - pinged_at > SLOW_PING_S:
                self._heard_at = now  # it is back, and the audio that it held up may follow
            elif pinged_at - self._heard_at >= STALLED_S:
                self._feed(np.zeros(int(min(now - ticked_at, 1.0) * RATE), np.float32))
            ticked_at = now

    def step(self, actions: Sequence[Action] = ()) -> None:
        """Carries out what the machine decided. Stale decodes are dropped here, and only here."""
        self._act(actions)
        wanted = self.machine.wanted
        for stretch in self._decoding.keys() - wanted:
            self._decoding.pop(stretch).cancel()
        for stretch in wanted:
            if stretch not in self._decoding:
                self._decoding[stretch] = asyncio.create_task(self._decode(stretch))

    def recording(self, take: Take, latency_s: float | None) -> tuple[Speech, Audio]:
        if not take.spans:
            return Speech((), (), self._recognizer.name), SILENT
        whole = Span(take.spans[0].start - MARGIN_S, take.spans[-1].end + MARGIN_S)
        kept = self._tape.whole_frames(whole)
        speech = observe(self._tape, take.spans, take.words, self._recognizer.name, kept.start)
        return replace(speech, latency_s=latency_s), self._tape.audio(kept)

    async def hang_up(self) -> list[Action]:
        """Stops listening, once the last words are in."""
        for task in self._decoding.values():
            task.cancel()
        actions = []
        for stretch in self.machine.hang_up():
            decoded = await self._transcribe(stretch, Priority.PARTIAL)
            actions += self.machine.decoded(stretch, decoded)
        return actions

    def _feed(self, audio: Audio) -> None:
        for sound, speech in self._detector.feed(audio):
            self.echo.hear(sound)
            if speech and (self.machine.typing or self._is_interviewer()):
                sound, speech = np.zeros_like(sound), False
            self.step(self.machine.hear(self._tape.record(sound, speech)))
        self._tape.forget_before(self.machine.needed_from_s - 2 * MARGIN_S)

    def _is_interviewer(self) -> bool:
        line = self.machine.line
        if line.started_s is None:
            return False
        if self.half_duplex:
            return line.ended_s is None or self.machine.now_s < line.ended_s + ROOM_TAIL_S
        return self.echo.is_echo(line.position_s)

    async def _decode(self, stretch: Stretch) -> None:
        priority = Priority.PARTIAL if self.machine.state == "hearing" else Priority.REPLY
        decoded = await self._transcribe(stretch, priority)
        del self._decoding[stretch]
        self.step(self.machine.decoded(stretch, decoded))

    async def _transcribe(self, stretch: Stretch, priority: Priority) -> Decoded:
        try:
            return await self._recognizer.decode(self._source, stretch, priority)
        except Exception:
            log.exception("A stretch of speech could not be transcribed")
            return Decoded()
