"""How finished an answer sounds, by its last words and its last half second of voice."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from vivavoz.pipeline.take import Take
from vivavoz.pipeline.tape import Frame

UNDER_WAY_WORDS = 15  # past about two sentences, length says nothing of whether more will come
UNSURE_WORD = 0.2
DOUBTFUL = 0.4  # the most that a closure counts for where it proves little
_OCTAVE_ERROR_ST = 9


class Cues(NamedTuple):
    closure: float  # as log-odds
    words: float  # their logarithm
    pitch_st: float  # of the last 0.15 s, against the speaker's own median
    slope_st: float  # of the last 0.15 s, against the 0.25 s before
    level_db: float  # of the last 0.5 s, against the whole
    change_db: float  # of the spectrum: a drawn-out vowel has little


# A logistic regression, from `python -m benchmarks endings`.
WEIGHTS = Cues(0.265, 1.059, -0.141, -0.168, -0.074, 0.777)
BIAS = -5.312


def finished(take: Take) -> float:
    """How likely it is that a pause here is the end."""
    return 1 / (1 + math.exp(-BIAS - float(np.dot(WEIGHTS, cues(take)))))


def closure(take: Take) -> float:
    """Whisper closes a word that it made up, and takes any rising voice for a question."""
    words = take.words
    is_doubtful = words and (words[-1].probability < UNSURE_WORD or words[-1].text.endswith("?"))
    return min(take.closure, DOUBTFUL) if is_doubtful else take.closure


def cues(take: Take) -> Cues:
    frames, closed = take.voice, min(max(closure(take), 0.02), 0.98)
    levels = [frame.level_db for frame in frames]
    changes = [frame.change_db for frame in frames if frame.voiced][-8:]
    return Cues(
        math.log(closed / (1 - closed)),
        math.log(min(max(len(take.words), 1), UNDER_WAY_WORDS)),
        *_last_pitch(frames),
        float(np.clip(np.percentile(levels[-16:], 85) - np.percentile(levels, 85), -15, 5)),
        min(float(np.median(changes or [2.0])), 4.0),
    )


def _last_pitch(frames: Sequence[Frame]) -> tuple[float, float]:
    pitches = 12 * np.log2([frame.pitch_hz for frame in frames if frame.voiced] or [1.0])
    pitches -= np.median(pitches)
    pitches = pitches[np.abs(pitches) < _OCTAVE_ERROR_ST]
    if len(pitches) < 7:
        return 0.0, 0.0
    slope = np.median(pitches[-4:]) - np.median(pitches[-12:-4])
    return float(np.clip(np.median(pitches[-5:]), -5, 5)), float(np.clip(slope, -4, 4))
