"""A local Whisper model as a `Recognizer`. A transcription server, if one is set, goes first."""

import threading
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from vivavoz.languages.pack import about
from vivavoz.pipeline.audio import Audio
from vivavoz.pipeline.recognizer import Source
from vivavoz.pipeline.take import Decoded, Stretch
from vivavoz.pipeline.vad import has_speech
from vivavoz.pipeline.whisper.model import FULL_WINDOW_S, Hypothesis, Whisper
from vivavoz.pipeline.whisper.remote import RemoteWhisper
from vivavoz.pipeline.whisper.repairs import Repairs
from vivavoz.runtime import hardware
from vivavoz.runtime.errors import UserError
from vivavoz.runtime.scheduler import Priority, Scheduler
from vivavoz.runtime.settings import Settings
from vivavoz.runtime.whisper_files import whisper_folder

# The encoder's cost grows with its window, and under 10 s it makes many more errors.
LIVE_WINDOW_S = 10
REVIEW_WINDOW_S = 15
MAX_TERMS, MAX_TERM_CHARS = 8, 40


@dataclass(frozen=True)
class WhisperRecognizer:
    local_name: str
    whisper: Whisper  # stays loaded, for what the server fails to answer
    scheduler: Scheduler
    check_speech: bool = False  # for a VAD that lets noise through
    remote: RemoteWhisper | None = None

    @classmethod
    def for_calls(cls, settings: Settings, scheduler: Scheduler) -> "WhisperRecognizer":
        name, whisper = _load(hardware.live_model(settings), settings, LIVE_WINDOW_S)
        server = settings.transcription
        remote = RemoteWhisper(server.stt_base_url, server) if server.stt_base_url else None
        return cls(name, whisper, scheduler, settings.vad != "silero", remote)

    @classmethod
    def for_review(cls, settings: Settings, scheduler: Scheduler) -> "WhisperRecognizer | None":
        # A server's model is taken to be a large one, which a second transcript would not better.
        is_wanted = settings.stt_review_model or not settings.transcription.stt_base_url
        model = hardware.review_model(settings) if is_wanted else None
        if not model:
            return None
        name, whisper = scheduler.background.call(partial(_load, model, settings, REVIEW_WINDOW_S))
        return cls(name, whisper, scheduler)

    @property
    def name(self) -> str:
        return self.remote.name if self.remote else self.local_name

    async def decode(self, source: Source, stretch: Stretch, priority: Priority) -> Decoded:
        transcribe = partial(self._transcribe, source, priority)
        return await Repairs(source, transcribe, self.check_speech).decode(stretch)

    async def aclose(self) -> None:
        if self.remote:
            await self.remote.aclose()

    async def _transcribe(self, source: Source, priority: Priority, audio: Audio) -> Hypothesis:
        run, lane, prompt = self.scheduler.run, self.scheduler.listening, _prompt(source)
        if self.check_speech and not await run(priority, partial(has_speech, audio), lane):
            return Hypothesis()
        if self.remote and (far := await self.remote.transcribe(audio, source.language, prompt)):
            return far
        unwanted = threading.Event()
        work = partial(self.whisper.transcribe, audio, source.language, prompt, unwanted)
        try:
            return await run(priority, work, lane)
        finally:
            unwanted.set()


def _prompt(source: Source) -> str:
    terms = ", ".join(term[:MAX_TERM_CHARS] for term in source.terms[:MAX_TERMS])
    hesitant = about(source.language).hesitant_opening
    return f"{terms}. {hesitant}" if terms else hesitant


def _load(model: str, settings: Settings, window_s: int) -> tuple[str, Whisper]:
    folder = whisper_folder(model, settings.cache_dir)
    device = hardware.device(settings)
    window_s = FULL_WINDOW_S if device == "cuda" else window_s
    name = Path(model).name if Path(model).is_dir() else model
    try:
        return name, Whisper(folder, device, hardware.model_threads(), window_s)
    except RuntimeError as error:
        advice = " Install CUDA 12's cuBLAS, or set VIVAVOZ_DEVICE=cpu." if device == "cuda" else ""
        raise UserError("bad_model", f"Could not run {name}: {error}.{advice}") from error
