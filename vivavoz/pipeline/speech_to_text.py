"""Speech to text: the shared models, and hearing a whole recording as a live call would."""

import asyncio
import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from vivavoz.core.locale import Language
from vivavoz.core.speech import Span, Speech, Word
from vivavoz.pipeline import prosody
from vivavoz.pipeline.audio import RATE, Audio
from vivavoz.pipeline.recognizer import Recognizer, Source
from vivavoz.pipeline.take import Stretch, Take, speech_s
from vivavoz.pipeline.tape import Frame, Tape
from vivavoz.pipeline.vad import VoiceDetector
from vivavoz.pipeline.whisper.recognizer import WhisperRecognizer
from vivavoz.runtime.errors import UserError
from vivavoz.runtime.scheduler import Priority, Scheduler
from vivavoz.runtime.settings import Settings

REVIEW_STRETCH_S = 12.0
SETTLED_S = 0.6  # in a live call, a pause this long is decoded before the speech goes on


@dataclass(frozen=True)
class SpeechToText:
    live: Recognizer
    better: Recognizer | None  # for the second transcript
    vad: str
    notices: tuple[str, ...] = ()

    @classmethod
    def load(cls, settings: Settings, scheduler: Scheduler) -> "SpeechToText":
        live = WhisperRecognizer.for_calls(settings, scheduler)
        better, notices = None, settings.transcription.notices
        try:
            better = WhisperRecognizer.for_review(settings, scheduler)
        except UserError as error:
            notices.append(f"Reports will use the live transcript. {error.message}")
        return cls(live, better, settings.vad, tuple(notices))

    async def aclose(self) -> None:
        await self.live.aclose()
        if self.better:
            await self.better.aclose()

    @property
    def model_name(self) -> str:
        return self.live.name

    @property
    def can_review(self) -> bool:
        return self.better is not None

    def detector(self) -> VoiceDetector:
        return VoiceDetector(self.vad)

    async def hear(self, audio: Audio, language: Language, terms: Sequence[str] = ()) -> Speech:
        tape, frames = await asyncio.to_thread(self._record, audio)
        source, take = Source(tape, language, terms), Take()

        async def decode_wanted() -> None:
            for stretch in take.wanted:
                take.decoded(stretch, await self.live.decode(source, stretch, Priority.PARTIAL))

        for frame, now_s in frames:
            take.hear(frame, now_s)
            if take.spans and now_s - take.spans[-1].end >= SETTLED_S:
                await decode_wanted()
        take.close()
        await decode_wanted()
        return observe(tape, take.spans, take.words, self.model_name)

    async def review(
        self, audio: Audio, speech: Speech, language: Language, terms: Sequence[str] = ()
    ) -> Speech:
        """The same answer in the better model's words. The timing of its sound does not change."""
        if not self.better:
            return speech
        tape, _ = await asyncio.to_thread(self._record, audio)
        source = Source(tape, language, terms)
        words: list[Word] = []
        for stretch in _long_stretches(speech):
            words += (await self.better.decode(source, stretch, Priority.BACKGROUND)).words
        if not words:
            return speech
        held = tuple(prosody.held_sounds(tape, speech.spans, words))
        return replace(speech, words=tuple(words), held_sounds=held, model=self.better.name)

    def _record(self, audio: Audio) -> tuple[Tape, list[tuple[Frame, float]]]:
        tape = Tape()
        heard = self.detector().feed(np.pad(audio, (0, RATE // 10)))
        return tape, [(tape.record(sound, speech), tape.now_s) for sound, speech in heard]


def observe(
    tape: Tape, spans: Sequence[Span], words: Sequence[Word], model: str, origin_s: float = 0.0
) -> Speech:
    """Everything heard in an answer, timed from `origin_s`, where its recording begins."""

    def at(time_s: float) -> float:
        return round(time_s - origin_s, 3)

    def moved(some: Sequence[Span]) -> tuple[Span, ...]:
        return tuple(Span(at(span.start), at(span.end)) for span in some)

    frames = tape.frames(spans)
    return Speech(
        words=tuple(replace(word, start=at(word.start), end=at(word.end)) for word in words),
        spans=moved(spans),
        model=model,
        held_sounds=moved(list(prosody.held_sounds(tape, spans, words))),
        pitch_range_st=prosody.pitch_range_st(frames),
        loudness_sd_db=prosody.loudness_sd_db(frames),
    )


def _long_stretches(speech: Speech) -> list[Stretch]:
    """With nobody waiting, each decode can have more context than it had live."""
    groups: list[list[Span]] = []
    for span in (piece for whole in speech.spans for piece in _split(whole, speech.words)):
        if groups and speech_s([*groups[-1], span]) <= REVIEW_STRETCH_S:
            groups[-1].append(span)
        else:
            groups.append([span])
    return [Stretch(tuple(group)) for group in groups]


def _split(span: Span, words: Sequence[Word]) -> list[Span]:
    """Cut an over-long span at the widest gap between the words near its middle."""
    if span.length_s <= REVIEW_STRETCH_S:
        return [span]
    third = span.length_s / 3
    gaps = [
        Span(before.end, after.start)
        for before, after in itertools.pairwise(words)
        if span.start + third < before.end <= after.start < span.end - third
    ]
    widest = max(gaps, key=lambda gap: gap.length_s, default=span)
    cut_s = (widest.start + widest.end) / 2
    return _split(Span(span.start, cut_s), words) + _split(Span(cut_s, span.end), words)
