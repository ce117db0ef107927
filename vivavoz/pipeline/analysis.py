"""What each frame of sound says about the voice. It is too slow for the event loop."""

import numpy as np
from numpy.typing import NDArray

from vivavoz.pipeline.audio import RATE, Audio, level_db
from vivavoz.pipeline.tape import Frame
from vivavoz.pipeline.vad import FRAME, VoiceDetector

LOWEST_HZ, HIGHEST_HZ = 65, 420
PERIODIC = 0.5  # autocorrelation above which a frame is voiced

_WINDOW = np.hanning(2 * FRAME)
_WINDOW_ECHO = np.fft.irfft(np.abs(np.fft.rfft(_WINDOW, 4 * FRAME)) ** 2)
_LAGS = np.arange(RATE // HIGHEST_HZ, RATE // LOWEST_HZ)
# Bands wider than any voice's harmonics, so that they follow the vowel and not the pitch.
_BAND_EDGES = np.array([100, 450, 800, 1200, 1700, 2300, 3000, 4000]) * 4 * FRAME // RATE


class Analyser:
    """For one stream, fed in order."""

    def __init__(self, vad: str) -> None:
        self._detector = VoiceDetector(vad)
        self._previous: Audio = np.zeros(FRAME, np.float32)
        self._shape: NDArray[np.float64] = np.zeros(len(_BAND_EDGES) - 1)

    def feed(self, audio: Audio) -> list[tuple[Audio, Frame]]:
        frames = []
        for sound, is_speech in self._detector.feed(audio):
            frames.append((sound, self._describe(sound) if is_speech else Frame(speech=False)))
            self._previous = sound
        return frames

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
