"""What the sound itself says: the voice's range, and hesitations that no word covers."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np

from vivavoz.interview.speech import Span, Word
from vivavoz.pipeline.tape import Frame, Tape
from vivavoz.pipeline.vad import FRAME_S

MIN_VOICED_S = 1.0
HELD_S = 0.25  # longer than the vowel of a spoken syllable
STEADY_DB = 2.2  # mean change of the spectrum from frame to frame
LEVEL_PITCH_ST = 2.5


def pitch_range_st(frames: Sequence[Frame]) -> float | None:
    """Between the 5th and 95th percentile, which leaves out creak and tracking errors."""
    pitches = _semitones(frames)
    if len(pitches) * FRAME_S < MIN_VOICED_S:
        return None
    low, high = np.percentile(pitches[np.abs(pitches - np.median(pitches)) < 11], [5, 95])
    return round(float(high - low), 1)


def loudness_sd_db(frames: Sequence[Frame]) -> float | None:
    levels = [frame.level_db for frame in frames if frame.voiced]
    return round(float(np.std(levels)), 1) if len(levels) * FRAME_S >= MIN_VOICED_S else None


def held_sounds(tape: Tape, spans: Sequence[Span], words: Sequence[Word]) -> Iterator[Span]:
    """An "eeeh" or "mmm" is one vowel or hum, held on one note, with no word written for it."""
    starts = np.array([word.start for word in words])
    ends = np.array([word.end for word in words])
    for span in spans:
        start = span.start
        for voiced, run in groupby(tape.frames([span]), key=lambda frame: frame.voiced):
            frames = list(run)
            sound = Span(start, start + len(frames) * FRAME_S)
            start = sound.end
            if voiced and sound.length_s >= HELD_S and _is_steady(frames):
                covered_s = (ends.clip(max=sound.end) - starts.clip(min=sound.start)).clip(0).sum()
                if covered_s < sound.length_s / 3:
                    yield sound


def _is_steady(frames: Sequence[Frame]) -> bool:
    low, high = np.percentile(_semitones(frames), [15, 85])
    change_db = np.median([frame.change_db for frame in frames])
    return bool(high - low < LEVEL_PITCH_ST and change_db < STEADY_DB)


def _semitones(frames: Sequence[Frame]) -> np.typing.NDArray[np.float64]:
    return 12 * np.log2([frame.pitch_hz for frame in frames if frame.voiced], dtype=np.float64)
