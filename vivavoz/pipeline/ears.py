"""Speech to text: the shared models, and hearing a whole recording as a live call would."""

import asyncio
import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from vivavoz.interview.locale import Language
from vivavoz.interview.speech import Span, Speech, Word
from vivavoz.pipeline import prosody
from vivavoz.pipeline.audio import RATE, Audio
from vivavoz.pipeline.remote_whisper import RemoteWhisper
from vivavoz.pipeline.take import Stretch, Take, speech_s
from vivavoz.pipeline.tape import Frame, Tape
from vivavoz.pipeline.transcriber import Transcriber
from vivavoz.pipeline.vad import VoiceDetector
from vivavoz.pipeline.whisper import FULL_WINDOW_S, Whisper
from vivavoz.runtime import hardware
from vivavoz.runtime.errors import UserError
from vivavoz.runtime.scheduler import Priority, Scheduler
from vivavoz.runtime.settings import Settings
from vivavoz.runtime.transcription_settings import TranscriptionSettings
from vivavoz.runtime.whisper_files import whisper_folder

# The encoder's cost grows with its window, and under 10 s it makes many more errors.
LIVE_WINDOW_S = 10
REVIEW_WINDOW_S = 15
REVIEW_STRETCH_S = 12.0
SETTLED_S = 0.6  # in a live call, a pause this long is decoded before the speech goes on


@dataclass(frozen=True)
class Model:
    name: str
    whisper: Whisper

    @classmethod
    def load(cls, source: str, settings: Settings, window_s: int) -> "Model":
        folder = whisper_folder(source, settings.cache_dir)
        device = hardware.device(settings)
        window_s = FULL_WINDOW_S if device == "cuda" else window_s
        name = Path(source).name if Path(source).is_dir() else source
        try:
            return cls(name, Whisper(folder, device, hardware.model_threads(), window_s))
        except RuntimeError as error:
            advice = (
                " Install CUDA 12's cuBLAS, or set VIVAVOZ_DEVICE=cpu." if device == "cuda" else ""
            )
            raise UserError("bad_model", f"Could not run {name}: {error}.{advice}") from error


class Ears:
    def __init__(self, live: Model, better: Model | None, vad: str, scheduler: Scheduler) -> None:
        self._live = live
        self._better = better
        self._vad = vad
        self._scheduler = scheduler
        self._remote: RemoteWhisper | None = None
        self.notices: list[str] = []

    @classmethod
    def load(cls, settings: Settings, scheduler: Scheduler) -> "Ears":
        live = Model.load(hardware.live_model(settings), settings, LIVE_WINDOW_S)
        ears = cls(live, None, settings.vad, scheduler)
        ears.prefer_remote(settings.transcription)
        # A server's model is taken to be a large one, which a second transcript would not better.
        wants_review = settings.stt_review_model or not ears._remote
        if wants_review and (source := hardware.review_model(settings)):
            try:
                load = partial(Model.load, source, settings, REVIEW_WINDOW_S)
                ears._better = scheduler.background.call(load)
            except UserError as error:
                ears.notices.append(f"Reports will use the live transcript. {error.message}")
        return ears

    def prefer_remote(self, settings: TranscriptionSettings) -> None:
        """The local model stays loaded, for what the server fails to answer."""
        if settings.stt_base_url:
            self._remote = RemoteWhisper(settings.stt_base_url, settings)
            self.notices += settings.notices

    async def aclose(self) -> None:
        if self._remote:
            await self._remote.aclose()

    @property
    def model_name(self) -> str:
        return (self._remote or self._live).name

    @property
    def can_review(self) -> bool:
        return self._better is not None

    def detector(self) -> VoiceDetector:
        return VoiceDetector(self._vad)

    def transcriber(self, tape: Tape, language: Language, terms: Sequence[str]) -> Transcriber:
        lenient, whisper = self._vad != "silero", self._live.whisper
        return Transcriber(whisper, self._scheduler, tape, language, terms, lenient, self._remote)

    async def hear(self, audio: Audio, language: Language, terms: Sequence[str] = ()) -> Speech:
        tape, frames = await asyncio.to_thread(self._record, audio)
        transcriber = self.transcriber(tape, language, terms)
        take = Take()

        async def decode_wanted() -> None:
            for stretch in take.wanted:
                take.decoded(stretch, await transcriber.decode(stretch, Priority.PARTIAL))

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
        if not self._better:
            return speech
        tape, _ = await asyncio.to_thread(self._record, audio)
        transcriber = Transcriber(self._better.whisper, self._scheduler, tape, language, terms)
        words: list[Word] = []
        for stretch in _long_stretches(speech):
            words += (await transcriber.decode(stretch, Priority.BACKGROUND)).words
        if not words:
            return speech
        held = tuple(prosody.held_sounds(tape, speech.spans, words))
        return replace(speech, words=tuple(words), held_sounds=held, model=self._better.name)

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
