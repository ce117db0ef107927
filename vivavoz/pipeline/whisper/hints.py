"""Whisper's prompt, and what may be taken from a decode that had one.

It writes hesitations and rare terms only after a prompt that has some, but any prompt makes it skip
whole clauses of fluent speech. So the words come from a decode with none.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cached_property
from itertools import pairwise

import numpy as np
from rapidfuzz import fuzz

from vivavoz.core.locale import Language
from vivavoz.core.speech import Word
from vivavoz.core.text import folded_tokens
from vivavoz.languages.pack import about
from vivavoz.pipeline.audio import RATE, Audio
from vivavoz.pipeline.fillers import is_hesitation
from vivavoz.pipeline.whisper.holes import longest_s

MAX_TERMS, MAX_TERM_CHARS = 8, 40
BRIEF_S = 2.0  # too short to hold a clause that a prompt could make it skip
ALIKE = 65  # of 100, in spelling
_STEP = RATE // 50
_QUIET = 0.1  # of the loudest sound


@dataclass(frozen=True)
class Hints:
    language: Language
    terms: Sequence[str] = ()
    once: bool = False  # for words that are only shown, and will be decoded again

    def prompt(self, terms: Sequence[str] = ()) -> str:
        listed = ", ".join(term[:MAX_TERM_CHARS] for term in terms[:MAX_TERMS])
        hesitant = about(self.language).hesitant_opening
        return f"{listed}. {hesitant}" if listed else hesitant

    def first_prompt(self, length_s: float) -> str:
        return self.prompt() if length_s < BRIEF_S and not self.once else ""

    def second_prompt(self, words: Sequence[Word], audio: Audio) -> str | None:
        """None if another decode could add nothing to these words."""
        if self.once or not words:
            return None
        unsure = [_spelling([word]) for word in words if word.is_unsure]
        unsure += [_spelling(two) for two in pairwise(words) if _is_unsure(two)]
        misheard = [each for each in unsure if each not in self._spellings]
        terms = [
            term
            for term in self.terms
            if any(fuzz.ratio(a, b) >= ALIKE for a in folded_tokens(term) for b in misheard)
        ]
        may_hesitate = len(audio) >= BRIEF_S * RATE and _has_sound_to_spare(words, audio)
        return self.prompt(terms) if terms or may_hesitate else None

    def merged(self, plain: Sequence[Word], prompted: Sequence[Word]) -> tuple[Word, ...]:
        a, b = ([_spelling([word]) for word in words] for words in (plain, prompted))
        merged: list[Word] = []
        for _, start, end, first, last in SequenceMatcher(None, a, b, False).get_opcodes():
            merged += self._better(plain[start:end], prompted[first:last])
        return tuple(_one_after_another(merged, self.language))

    def _better(self, plain: Sequence[Word], prompted: Sequence[Word]) -> Sequence[Word]:
        if any(is_hesitation(word.text, self.language) for word in plain):
            return plain
        hesitations = [word for word in prompted if is_hesitation(word.text, self.language)]
        heard, hinted = _spelling(plain), _spelling(prompted)
        is_a_term = hinted in self._spellings and heard not in self._spellings
        is_only_sound = hesitations and len(hesitations) == len(prompted) and len(heard) <= 3
        if _is_unsure(plain) and (
            is_only_sound or (is_a_term and fuzz.ratio(heard, hinted) >= ALIKE)
        ):
            return prompted
        return sorted([*hesitations, *plain], key=lambda word: word.end)

    @cached_property
    def _spellings(self) -> set[str]:
        parts = [folded_tokens(term) for term in self.terms]
        return {each for words in parts for each in (*words, "".join(words))}


def _spelling(words: Sequence[Word]) -> str:
    return "".join(token for word in words for token in folded_tokens(word.text))


def _is_unsure(words: Sequence[Word]) -> bool:
    return any(word.is_unsure for word in words)


def _has_sound_to_spare(words: Sequence[Word], audio: Audio) -> bool:
    """A hesitation that was not written makes the word beside it too long."""
    levels = audio[: len(audio) // _STEP * _STEP].reshape(-1, _STEP).std(axis=1)
    sounding_s = np.cumsum(levels > _QUIET * levels.max()) * _STEP / RATE
    edges = [0, *(word.start for word in words[1:]), len(audio) / RATE]
    lasted_s = np.diff(np.interp(edges, np.arange(len(levels)) * _STEP / RATE, sounding_s))
    return bool((lasted_s > [longest_s(word) for word in words]).any())


def _one_after_another(words: list[Word], language: Language) -> Iterator[Word]:
    """A hesitation takes its time back from the words that had covered it."""
    free_s = 0.0
    for word, following in zip(words, [*words[1:], None], strict=False):
        start, end = max(word.start, free_s), word.end
        if following and is_hesitation(following.text, language):
            end = min(end, following.start)
        free_s = max(start, end)
        yield replace(word, start=start, end=free_s)
