"""Finds the speech that Whisper skipped, as it may a whole sentence anywhere in a stretch."""

from collections.abc import Iterator, Sequence

from vivavoz.core.speech import Span, Word
from vivavoz.pipeline.stretches import Stretch, speech_s, within

MISSED_S = 0.9  # of speech that no word accounts for
WORD_S, LETTER_S, LETTERS_A_DIGIT = 0.2, 0.085, 5  # more than a word takes to say


def longest_s(word: Word) -> float:
    letters = sum(LETTERS_A_DIGIT if char.isdigit() else char.isalpha() for char in word.text)
    return WORD_S + LETTER_S * letters


def holes(stretch: Stretch, words: Sequence[Word]) -> list[Span]:
    found: list[Span] = []
    for span in _unaccounted(stretch, words):
        if found and span.start <= found[-1].end + WORD_S:
            found[-1] = Span(found[-1].start, span.end)
        else:
            found.append(span)
    return found


def _unaccounted(stretch: Stretch, words: Sequence[Word]) -> Iterator[Span]:
    """Skipped speech lies between two words, or the alignment spreads a word over it."""
    own = within(stretch.spans, stretch.keep.start, stretch.keep.end)
    free_s = stretch.spans[0].start
    for word in words:
        if speech_s(within(own, free_s, word.start)) >= MISSED_S:
            yield Span(free_s, word.start)
        if speech_s(within(own, word.start, word.end)) - longest_s(word) >= MISSED_S:
            yield Span(word.start, word.end)
        free_s = word.end
    if speech_s(within(own, free_s)) >= MISSED_S:
        yield Span(free_s, stretch.spans[-1].end)
