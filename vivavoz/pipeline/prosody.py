"""What the sound itself says: the voice's range, and hesitations that no word covers."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import takewhile

import numpy as np

from vivavoz.core.speech import Span, Word
from vivavoz.pipeline.tape import Frame, Tape
from vivavoz.pipeline.vad import FRAME_S

MIN_VOICED_S = 1.0
HELD_S = 0.25  # longer than the vowel of a spoken syllable
OPENING_S = 0.35  # more is asked of one that runs straight into a word
ONSET_FRAMES = 3
NEW_SOUND_DB = 3.0
LONGEST_HELD_S = 2.5
STEADY_DB = 2.0  # median change of the spectrum from frame to frame
LEVEL_PITCH_ST = 2.0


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
    """Each "eeeh" or "mmm" that stands between pauses, and that Whisper wrote no word for."""
    starts = [word.start for word in words]
    for span in spans:
        has_word = bisect_left(starts, span.start) < bisect_right(starts, span.end)
        if not has_word and is_held(tape.frames([span])):
            yield span


def held_opening(tape: Tape, span: Span) -> Span | None:
    """The held sound that a span begins with: a hesitation, or a drawn-out first word."""
    frames = tape.frames([span])
    steady = takewhile(lambda frame: frame.change_db < NEW_SOUND_DB, frames[ONSET_FRAMES:])
    opening = frames[: ONSET_FRAMES + len(list(steady))]
    sound = Span(span.start, span.start + len(opening) * FRAME_S)
    return sound if sound.length_s >= OPENING_S and is_held(opening) else None


def is_held(frames: Sequence[Frame]) -> bool:
    """One vowel or hum, on one note. Speech, a cough and a sneeze all change faster."""
    sounding = [frame for frame in frames if frame.speech]
    pitches = _semitones(sounding)
    if not HELD_S <= len(sounding) * FRAME_S <= LONGEST_HELD_S or len(pitches) < len(sounding) / 4:
        return False
    low, high = np.percentile(pitches, [25, 75])
    change_db = np.median([frame.change_db for frame in sounding])
    return bool(high - low < LEVEL_PITCH_ST and change_db < STEADY_DB)


def _semitones(frames: Sequence[Frame]) -> np.typing.NDArray[np.float64]:
    return 12 * np.log2([frame.pitch_hz for frame in frames if frame.voiced], dtype=np.float64)
