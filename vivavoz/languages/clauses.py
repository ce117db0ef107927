"""Cuts an answer into short stretches that can be searched for cues and quoted word for word."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from vivavoz.core.locale import Language
from vivavoz.core.text import fold
from vivavoz.core.word_caches import word_cache
from vivavoz.languages.cues import Cue
from vivavoz.languages.pack import CAPITAL, in_any_language, pack

MAX_CHARACTERS = 20_000  # read of one answer: twice what ten minutes of speech hold
_MIN_WORDS = 4  # on either side of a cut inside a sentence
_MAX_WORDS = 36
_ENDINGS = tuple(".!?…:,")

_SENTENCE_END = re.compile(r"(?<=[.!?…;])(?<!\.\.\.)(?<![Ss]/\.)\s+|\n")
_WORD = re.compile(r"\d+(?:[.,]\d+)*|(?:[^\W\d_]|[\u0300-\u036f])+(?:['’][^\W\d_]+)?|[%$€£]")
# What must not move a score: hesitations, sure crutches, and the candidate's name.
_IGNORED = re.compile(
    rf"(?i:\b{in_any_language('sure_filler')}\b[,.…]*"
    rf"|\b{in_any_language('thinking_aloud')}[,.…]"
    rf"|\b{in_any_language('set_off_filler')}(?:,|\.{{3}}|…))"
    rf"|(?i:\b{in_any_language('giving_a_name')}\b)(?: {CAPITAL}[\w'’-]+){{1,4}}"
)


@dataclass(frozen=True, eq=False)
class Clause:
    text: str  # exactly as in the answer
    language: Language
    meaning: str  # the text without what must not move a score
    words: tuple[str, ...]  # of `meaning`, with no case, accents or apostrophes
    spans: tuple[tuple[int, int], ...]  # of each word in `text`
    plain: str  # the words joined by spaces, so punctuation never decides a match

    def pattern(self, cue: Cue) -> re.Pattern[str]:
        return pack(self.language).cues[cue]

    def has(self, cue: Cue) -> bool:
        return _search(self, cue) is not None

    def find(self, cue: Cue) -> str | None:
        """The first match, in the candidate's own spelling."""
        if not (match := _search(self, cue)):
            return None
        first = self.plain.count(" ", 0, match.start())
        return self.quote(first, first + match[0].count(" "))

    def starts(self, cue: Cue) -> list[int]:
        """The index of the first word of every match."""
        matches = self.pattern(cue).finditer(self.plain)
        return [self.plain.count(" ", 0, match.start()) for match in matches]

    def pieces(self, cuts: Iterable[int]) -> list[str]:
        """The text, cut before each of those words."""
        edges = [0, *(self.spans[index][0] for index in cuts), len(self.text)]
        return [self.text[start:stop].strip(" \t\r,;") for start, stop in pairwise(edges)]

    def quote(self, first: int, last: int) -> str:
        return self.text[self.spans[first][0] : self.spans[last][1]]


@word_cache(16384)
def _search(clause: Clause, cue: Cue) -> re.Match[str] | None:
    return clause.pattern(cue).search(clause.plain)


def split(text: str, language: Language) -> list[Clause]:
    """The clauses in order. Adding to the text changes only the last few."""
    sentences = _SENTENCE_END.split(text[:MAX_CHARACTERS])
    parts = (clause(part, language) for sentence in sentences for part in _cut(sentence, language))
    return [part for part in parts if part.words]


def meaning_of(clauses: Iterable[Clause]) -> str:
    """As running text, with a comma where a cut took the punctuation away."""
    ended = (c.meaning if c.meaning.endswith(_ENDINGS) else f"{c.meaning}," for c in clauses)
    return " ".join(ended).removesuffix(",")


@word_cache(2048)
def clause(text: str, language: Language) -> Clause:
    """`text` as one clause. The same text gives the same object, so what is found in it is kept."""
    return _parse(text, language)


def _parse(text: str, language: Language) -> Clause:
    kept = _IGNORED.sub(lambda match: " " * len(match[0]), text)
    found = [(w, m.span()) for m in _WORD.finditer(kept) if (w := _plain_word(m[0]))]
    words, spans = tuple(w for w, _ in found), tuple(span for _, span in found)
    meaning = " ".join(kept.split()).replace(" ,", "").lstrip(",. ")
    return Clause(text, language, meaning, words, spans, " ".join(words))


def _plain_word(word: str) -> str:
    return re.sub(r"['\s]", "", word.lower() if word.isascii() else fold(word))


def _cut(sentence: str, language: Language) -> list[str]:
    whole = _parse(sentence, language)
    return whole.pieces(_cuts(whole))


def _cuts(whole: Clause) -> Iterator[int]:
    """The indexes of the words that begin a new clause."""
    turns, joints = set(whole.starts(Cue.STORY_TURN)), set(whole.starts(Cue.JOINT))
    start, last = 0, len(whole.words) - _MIN_WORDS
    while True:
        room = range(start + _MIN_WORDS, min(start + _MAX_WORDS, last) + 1)
        cut = next((index for index in room if index in turns), None)
        if cut is None and start + _MAX_WORDS <= last:
            cut = next((index for index in room[_MIN_WORDS:] if index in joints), room[-1])
        if cut is None:
            return
        start = cut
        yield start
