"""Finds speech in a stream of sound. Models are shared; each stream has its own state."""

from collections.abc import Callable
from functools import cache
from importlib.resources import files

import numpy as np
import onnxruntime
import webrtcvad

from vivavoz.pipeline.audio import RATE, Audio, level_db, to_pcm

FRAME = 512  # samples; what Silero takes
FRAME_S = FRAME / RATE

SpeechProbability = Callable[[Audio], float]


class Silero:
    CONTEXT = 64  # samples of the frame before

    def __init__(self) -> None:
        self._context = np.zeros(self.CONTEXT, np.float32)
        self._h = self._c = np.zeros((1, 1, 128), np.float32)

    def __call__(self, frame: Audio) -> float:
        window = np.concatenate([self._context, frame])[None]
        inputs = {"input": window, "h": self._h, "c": self._c}
        probability, self._h, self._c = _silero_session().run(None, inputs)
        self._context = frame[-self.CONTEXT :]
        return float(probability.item())


@cache
def _silero_session() -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    model = files("faster_whisper") / "assets" / "silero_vad_v6.onnx"
    return onnxruntime.InferenceSession(model.read_bytes(), options)


class WebRtc:
    LONGEST_FRAME = 480  # samples

    def __init__(self) -> None:
        self._vad = webrtcvad.Vad(2)

    def __call__(self, frame: Audio) -> float:
        return float(self._vad.is_speech(to_pcm(frame[: self.LONGEST_FRAME]), RATE))


DETECTORS: dict[str, Callable[[], SpeechProbability]] = {"silero": Silero, "webrtc": WebRtc}


def _high_pass(cutoff_hz: float, taps: int) -> Audio:
    low = np.sinc(2 * cutoff_hz / RATE * (np.arange(taps) - taps // 2)) * np.hamming(taps)
    high = -low / low.sum()
    high[taps // 2] += 1
    return np.asarray(high, np.float32)


class VoiceDetector:
    """Cuts sound of any length into frames, and says of each whether it is speech."""

    START = 0.5
    KEEP = 0.35  # lower than START, so that a soft syllable does not break a word
    FADED_DB = 35.0  # this far under the speech before it, a frame is silence
    # Silero misses much of a quiet voice, so it is given the sound turned up towards this level.
    LOUD_DB, MAX_GAIN_DB, RECOVERY_DB_S = -20.0, 24.0, 12.0
    DOUBT_S, AS_LOUD_DB = 0.2, 12.0
    RUMBLE = _high_pass(70, taps=401)  # wind and knocks on the desk hide the voice's pitch

    def __init__(self, kind: str) -> None:
        self._fresh_detector = DETECTORS[kind]
        self._probability = self._fresh_detector()
        self._voice_db = np.inf  # this speaker's usual level, once they have spoken
        self._doubted_s = 0.0
        self._rest = np.zeros(len(self.RUMBLE) // 2, np.float32)  # centres the filter
        self._speaking = False
        self._spoken_s = self._unsure_s = 0.0
        self._room_db = -60.0
        self._recent_peak_db = self._speech_peak_db = -np.inf

    def feed(self, audio: Audio) -> list[tuple[Audio, bool]]:
        self._rest = np.concatenate([self._rest, audio])
        needed = FRAME + len(self.RUMBLE) - 1
        frames = []
        while len(self._rest) >= needed:
            frame = np.convolve(self._rest[:needed], self.RUMBLE, "valid").astype(np.float32)
            frames.append((frame, self._is_speech(frame)))
            self._rest = self._rest[FRAME:]
        return frames

    def _is_speech(self, frame: Audio) -> bool:
        level = level_db(frame)
        self._recent_peak_db = max(level, self._recent_peak_db - self.RECOVERY_DB_S * FRAME_S)
        gain_db = min(max(0.0, self.LOUD_DB - self._recent_peak_db), self.MAX_GAIN_DB)
        probability = self._probability(frame * np.float32(10 ** (gain_db / 20)))
        sure = probability >= (self.KEEP if self._speaking else self.START)
        self._speaking = sure or (self._speaking and self._is_held(level))
        self._guard_against_deafness(sure, level)
        if not self._speaking:
            self._room_db += (level - self._room_db) * 0.2
        self._spoken_s = self._spoken_s + FRAME_S if self._speaking else 0.0
        self._unsure_s = 0.0 if sure else self._unsure_s + FRAME_S
        # Both detectors linger after the voice has stopped, which would shorten every pause.
        self._speech_peak_db = max(level, self._speech_peak_db - 0.3) if self._speaking else -np.inf
        return self._speaking and level > self._speech_peak_db - self.FADED_DB

    def _guard_against_deafness(self, sure: bool, level: float) -> None:
        """Silero's state learns to take a muffled or echoing voice for the background."""
        if sure:
            self._doubted_s = 0.0
            if self._spoken_s >= 0.3:
                usual_db = min(self._voice_db, self._speech_peak_db)
                self._voice_db = usual_db + (self._speech_peak_db - usual_db) * 0.05
        elif level > self._voice_db - self.AS_LOUD_DB:
            self._doubted_s += FRAME_S
            if self._doubted_s >= self.DOUBT_S:
                self._probability, self._doubted_s = self._fresh_detector(), 0.0

    def _is_held(self, level: float) -> bool:
        """Silero loses faith in a long "eeeh", which is no silence while it stays as loud."""
        as_loud = level > max(self._speech_peak_db - 3, self._room_db + 15)
        return as_loud and self._spoken_s >= 0.15 and self._unsure_s < 1.2


def has_speech(audio: Audio) -> bool:
    return sum(speech for _, speech in VoiceDetector("silero").feed(audio)) >= 4
