"""The sound heard so far, frame by frame, with what each frame says about the voice."""

from collections.abc import Iterable
from dataclasses import dataclass

from vivavoz.core.speech import Span
from vivavoz.pipeline.audio import Audio, from_pcm, to_pcm
from vivavoz.pipeline.vad import FRAME, FRAME_S


@dataclass(frozen=True, slots=True)
class Frame:
    """What one 32 ms frame holds."""

    speech: bool
    level_db: float = -120.0
    pitch_hz: float = 0.0  # zero where the sound is not voiced
    change_db: float = 0.0  # of the spectrum's shape since the frame before

    @property
    def voiced(self) -> bool:
        return self.pitch_hz > 0


class Tape:
    """Times are seconds since the first frame, also after the old part has been forgotten."""

    def __init__(self) -> None:
        self._first = 0  # index of the oldest frame kept
        self._pcm = bytearray()
        self._frames: list[Frame] = []

    @property
    def now_s(self) -> float:
        return (self._first + len(self._frames)) * FRAME_S

    def record(self, audio: Audio, frame: Frame) -> None:
        self._pcm += to_pcm(audio)
        self._frames.append(frame)

    def audio(self, span: Span) -> Audio:
        kept = self._indexes(span)
        return from_pcm(bytes(self._pcm[kept.start * FRAME * 2 : kept.stop * FRAME * 2]))

    def frames(self, spans: Iterable[Span]) -> list[Frame]:
        return [frame for span in spans for frame in self._frames[self._indexes(span)]]

    def whole_frames(self, span: Span) -> Span:
        """The part of `span` that `audio` really gives."""
        kept = self._indexes(span)
        return Span((self._first + kept.start) * FRAME_S, (self._first + kept.stop) * FRAME_S)

    def forget_before(self, time_s: float) -> None:
        count = self._indexes(Span(time_s, time_s)).start
        del self._pcm[: count * FRAME * 2], self._frames[:count]
        self._first += count

    def _indexes(self, span: Span) -> slice:
        start, stop = (round(time_s / FRAME_S) - self._first for time_s in (span.start, span.end))
        return slice(*(min(max(0, index), len(self._frames)) for index in (start, stop)))
