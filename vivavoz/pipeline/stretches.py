"""The pieces in which speech is decoded, and how their words are put together again."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from vivavoz.core.speech import Span, Word
from vivavoz.core.text import folded_tokens

OVERLAP_S = 0.7  # both sides of a forced cut hear this much of the other
SAME_PLACE_S = 0.3  # two decodes time one word within this of each other
ALL = Span(-math.inf, math.inf)


@dataclass(frozen=True)
class Stretch:
    """Speech to decode in one call. The silences between its spans are squeezed out."""

    spans: tuple[Span, ...]
    # Around a forced cut two stretches overlap. Each answers for the words on its own side.
    keep: Span = ALL

    @property
    def speech_s(self) -> float:
        return speech_s(self.spans)


def speech_s(spans: Iterable[Span]) -> float:
    return sum(span.length_s for span in spans)


def within(spans: Iterable[Span], start: float, end: float = math.inf) -> tuple[Span, ...]:
    inside = (span for span in spans if span.end > start and span.start < end)
    return tuple(Span(max(span.start, start), min(span.end, end)) for span in inside)


def middle_s(word: Word) -> float:
    return (word.start + word.end) / 2


def joined(pieces: Iterable[tuple[Stretch, Sequence[Word]]]) -> tuple[Word, ...]:
    """The words of stretches that follow one another, each word once."""
    words: list[Word] = []
    until_s = math.inf
    for stretch, later in pieces:
        if stretch.keep.start > -math.inf:
            end, start = _changeover(words, later, stretch.keep.start)
        else:
            end, start = _count_before(words, until_s), 0
        del words[end:]
        free_s = words[-1].end if words else -math.inf
        words += (_from(word, free_s) for word in later[start:])
        until_s = stretch.keep.end
    return tuple(words[: _count_before(words, until_s)])


def long_stretches(spans: Sequence[Span], words: Sequence[Word], most_s: float) -> list[Stretch]:
    """As few as will do, cut at a pause or else between two of the `words` heard before."""
    stretches, start_s, keep_s = [], -math.inf, -math.inf
    while speech_s(rest := within(spans, start_s)) > most_s:
        earliest_s, latest_s = _time_after(rest, most_s / 2), _time_after(rest, most_s)
        if pause := _widest_gap(rest, earliest_s, latest_s):
            stretches.append(Stretch(within(rest, start_s, pause.start), Span(keep_s, math.inf)))
            start_s, keep_s = pause.end, -math.inf
        else:
            latest_s -= OVERLAP_S
            gap = _widest_gap(words, latest_s - most_s / 4, latest_s)
            cut_s = (gap.start + gap.end) / 2 if gap else latest_s
            stretches.append(Stretch(within(rest, start_s, cut_s + OVERLAP_S), Span(keep_s, cut_s)))
            start_s, keep_s = cut_s - OVERLAP_S, cut_s
    return [*stretches, Stretch(rest, Span(keep_s, math.inf))] if rest else stretches


def _changeover(earlier: Sequence[Word], later: Sequence[Word], cut_s: float) -> tuple[int, int]:
    """Where one decode's words end and the next one's begin.

    Their times differ, so by time alone a word on the cut would be kept twice or not at all.
    """
    shared = [
        (abs(middle_s(word) - cut_s) + apart_s, end + 1, start + 1)
        for end in range(_count_before(earlier, cut_s - OVERLAP_S), len(earlier))
        for start, word in enumerate(later[: _count_before(later, cut_s + OVERLAP_S)])
        if (apart_s := abs(word.end - earlier[end].end)) < SAME_PLACE_S
        and folded_tokens(word.text) == folded_tokens(earlier[end].text)
    ]
    if not shared:
        return _count_before(earlier, cut_s), _count_before(later, cut_s)
    _, end, start = min(shared)
    # A decode puts a full stop on its last word, and a capital on its first.
    return (end - 1, start - 1) if end == len(earlier) and start > 1 else (end, start)


def _count_before(words: Sequence[Word], time_s: float) -> int:
    count = len(words)
    while count and middle_s(words[count - 1]) >= time_s:
        count -= 1
    return count


def _from(word: Word, free_s: float) -> Word:
    return word if word.start >= free_s else replace(word, start=free_s, end=max(word.end, free_s))


def _time_after(spans: Sequence[Span], spoken_s: float) -> float:
    for span in spans:
        if span.length_s >= spoken_s:
            break
        spoken_s -= span.length_s
    return span.start + spoken_s


def _widest_gap(
    sounds: Sequence[Span] | Sequence[Word], earliest_s: float, latest_s: float
) -> Span | None:
    edges = [Span(sound.start, sound.end) for sound in sounds]
    gaps = (Span(before.end, after.start) for before, after in pairwise(edges))
    near = (gap for gap in gaps if earliest_s <= gap.start <= latest_s)
    return max(near, key=lambda gap: (gap.length_s, gap.start), default=None)
