"""The sound heard so far, frame by frame, with what each frame says about the voice."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from vivavoz.core.speech import Span
from vivavoz.pipeline.audio import RATE, Audio, from_pcm, level_db, to_pcm
from vivavoz.pipeline.vad import FRAME, FRAME_S

LOWEST_HZ, HIGHEST_HZ = 65, 420
PERIODIC = 0.5  # autocorrelation above which a frame is voiced

_WINDOW = np.hanning(2 * FRAME)
_WINDOW_ECHO = np.fft.irfft(np.abs(np.fft.rfft(_WINDOW, 4 * FRAME)) ** 2)
_LAGS = np.arange(RATE // HIGHEST_HZ, RATE // LOWEST_HZ)
# Bands wider than any voice's harmonics, so that they follow the vowel and not the pitch.
_BAND_EDGES = np.array([100, 450, 800, 1200, 1700, 2300, 3000, 4000]) * 4 * FRAME // RATE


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
        self._previous: Audio = np.zeros(FRAME, np.float32)
        self._shape: NDArray[np.float64] = np.zeros(len(_BAND_EDGES) - 1)

    @property
    def now_s(self) -> float:
        return (self._first + len(self._frames)) * FRAME_S

    def record(self, audio: Audio, speech: bool) -> Frame:
        frame = self._describe(audio) if speech else Frame(speech=False)
        self._previous = audio
        self._pcm += to_pcm(audio)
        self._frames.append(frame)
        return frame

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

    def _describe(self, audio: Audio) -> Frame:
        both = np.concatenate([self._previous, audio])
        power = np.abs(np.fft.rfft((both - both.mean()) * _WINDOW, 4 * FRAME)) ** 2
        echo = np.fft.irfft(power) + 1e-12
        likeness = (echo[_LAGS] / echo[0]) / (_WINDOW_ECHO[_LAGS] / _WINDOW_ECHO[0])
        # A slight preference for short lags keeps the pitch from dropping an octave.
        best = int(np.argmax(likeness - 0.06 * np.log2(_LAGS)))
        voiced = likeness[best] > PERIODIC and 0 < best < len(_LAGS) - 1

        bands_db = 10 * np.log10(np.add.reduceat(power, _BAND_EDGES)[:-1] + 1e-9)
        shape = bands_db - bands_db.mean()
        change_db, self._shape = float(np.abs(shape - self._shape).mean()), shape
        return Frame(True, level_db(audio), RATE / int(_LAGS[best]) if voiced else 0.0, change_db)
