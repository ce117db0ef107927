"""Finding an examiner's quotes in the candidate's words, and those words in the recording."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from math import ceil

from rapidfuzz.distance import Levenshtein

from vivavoz.core.entries import Answer
from vivavoz.core.grades import StarMark, StarPart
from vivavoz.core.text import fold

_TOKEN = re.compile(r"(?:[^\W_]|[\u0300-\u036f])+|%")
_MISSED_WORDS = 4  # a longer addition was typed, and never said


@dataclass(frozen=True)
class Quote:
    text: str  # as the transcript has it, whatever the examiner's spelling
    turn: int
    start_s: float | None = None
    end_s: float | None = None


@dataclass(frozen=True)
class Segment:
    text: str
    star: StarPart | None
    filler: bool


@dataclass(frozen=True)
class _Heard:
    words: list[int]  # indexes of those heard in a token's place
    same: bool


class _Tokens:
    def __init__(self, text: str) -> None:
        self.text = text
        self.matches = list(_TOKEN.finditer(text))
        self.folded = [fold(match[0]) for match in self.matches]

    def find(self, quote: str) -> range | None:
        """Whole words in the same order; case, accents and punctuation aside."""
        wanted = _Tokens(quote).folded
        for start, token in enumerate(self.folded if wanted else ()):
            if token == wanted[0] and self.folded[start : start + len(wanted)] == wanted:
                return range(start, start + len(wanted))
        return None

    def chars(self, found: range) -> slice:
        return slice(self.matches[found[0]].start(), self.matches[found[-1]].end())


class Transcript:
    """One turn's answer."""

    def __init__(self, turn: int, answer: Answer) -> None:
        self.turn = turn
        self._tokens = _Tokens(answer.text)
        self._code = _Tokens(answer.code or "")
        self._words = answer.speech.words if answer.speech else ()

    def quote(self, claimed: str) -> Quote | None:
        if found := self._tokens.find(claimed):
            text = self._tokens.text[self._tokens.chars(found)]
            if words := [self._words[word] for n in found for word in self._heard[n].words]:
                return Quote(text, self.turn, words[0].start, words[-1].end)
            return Quote(text, self.turn)
        if found := self._code.find(claimed):
            return Quote(self._code.text[self._code.chars(found)], self.turn)
        return None

    def segments(self, star: Iterable[StarMark], filler_words: Collection[int]) -> list[Segment]:
        """The text, cut wherever its marks change. `filler_words` index the speech's words."""
        text = self._tokens.text
        parts: list[StarPart | None] = [None] * len(text)
        for mark in star:
            if found := self._tokens.find(mark.quote):
                chars = self._tokens.chars(found)
                parts[chars] = [mark.part] * (chars.stop - chars.start)
        tokens = {
            n
            for n, heard in enumerate(self._heard)
            if heard.same and heard.words[0] in filler_words
        }
        fillers = [False] * len(text)
        for n in tokens:  # the space inside "o sea" is marked too
            chars = self._tokens.chars(range(n - 1 if n - 1 in tokens else n, n + 1))
            fillers[chars] = [True] * (chars.stop - chars.start)
        runs = groupby(zip(text, parts, fillers, strict=True), key=lambda marked: marked[1:])
        return [Segment("".join(char for char, _, _ in run), *marks) for marks, run in runs]

    @cached_property
    def _heard(self) -> list[_Heard]:
        """For each token of the text, which the candidate may have corrected."""
        heard = [(n, t) for n, word in enumerate(self._words) for t in _Tokens(word.text).folded]
        word_of = [n for n, _ in heard]
        steps = Levenshtein.opcodes(self._tokens.folded, [token for _, token in heard])
        found: list[_Heard] = []
        for same, run in groupby(steps, key=lambda step: step.tag == "equal"):
            changes = list(run)
            count = changes[-1].src_end - changes[0].src_start
            start, end = changes[0].dest_start, changes[-1].dest_end
            if start == end and count <= _MISSED_WORDS:  # their sound went to the words beside them
                found += [_Heard(word_of[max(start - 1, 0) : end + 1], same)] * count
            else:
                found += (_Heard(part, same) for part in _shared_out(word_of[start:end], count))
        return found


def _shared_out(words: list[int], count: int) -> Iterator[list[int]]:
    """In order, and with one for each at least."""
    for n in range(count):
        yield words[n * len(words) // count : ceil((n + 1) * len(words) / count)]
