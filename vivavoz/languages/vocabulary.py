"""Which words of a text carry its meaning."""

from collections.abc import Iterable
from functools import cache

from vivavoz.core.locale import Language
from vivavoz.core.text import tokens
from vivavoz.core.word_caches import word_cache
from vivavoz.languages.clauses import Clause
from vivavoz.languages.cues import Cue
from vivavoz.languages.pack import pack

_STEM_LETTERS = 5


def content_words(clause: Clause) -> list[str]:
    known = pack(clause.language).words
    grammar, empty = known.grammar, known.empty
    return [w for w in clause.words if w not in grammar and w not in empty and w.isalnum()]


@word_cache(2048)
def stems(clause: Clause) -> frozenset[str]:
    """The content words cut short, so that "evaporated" and "evaporation" are one."""
    return frozenset(_stem(word, clause.language) for word in content_words(clause))


def all_stems(clauses: Iterable[Clause]) -> frozenset[str]:
    return frozenset().union(*map(stems, clauses))


def details(clause: Clause) -> frozenset[str]:
    """The stems that could not be in just any answer."""
    return stems(clause) - _generic_stems(clause.language)


@cache
def _generic_stems(language: Language) -> frozenset[str]:
    return frozenset(_stem(word, language) for word in pack(language).words.generic)


def grammar_share(clauses: Iterable[Clause]) -> float:
    """About 0.4 in prose, and near 0 in a heap of keywords."""
    flags = [word in pack(one.language).words.grammar for one in clauses for word in one.words]
    return sum(flags) / max(len(flags), 1)


def _stem(word: str, language: Language) -> str:
    for ending in pack(language).words.endings:
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            return word.removesuffix(ending)[:_STEM_LETTERS]
    return word[:_STEM_LETTERS]


def has_figure(clause: Clause) -> bool:
    """A quantity in digits or words. A date is not one."""
    if not clause.has(Cue.FIGURE):
        return False
    undated = clause.pattern(Cue.NOT_A_FIGURE).sub("", clause.plain)
    return bool(clause.pattern(Cue.FIGURE).search(undated))


def is_dangling(word: str, language: Language) -> bool:
    """It cannot end a sentence."""
    return "".join(tokens(word)[-1:]) in pack(language).words.dangling
