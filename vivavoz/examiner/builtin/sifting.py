"""Sets aside the words that answer nothing, before anything is given credit."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from vivavoz.interview.assessment import Exchange
from vivavoz.interview.clauses import Clause, clause, split
from vivavoz.interview.evidence import ASKS_FOR_MARKS, DONT_KNOW, has_figure
from vivavoz.interview.locale import Language
from vivavoz.interview.verbs import own_deeds
from vivavoz.interview.vocabulary import all_stems, content_words, grammar_share, stems

Junk = Literal["asks_for_marks", "dont_know", "keywords", "echo", "empty", "off_topic"]

_MAX_CHARACTERS = 20_000  # of one answer: twice what ten minutes of speech hold
_PROSE_GRAMMAR_SHARE = 0.16
_ENOUGH_AFTER_DOUBT = 10  # content words that turn "no sé" into the start of an attempt


@dataclass(frozen=True)
class Sifted:
    kept: tuple[Clause, ...]
    set_aside: tuple[tuple[Junk, Clause], ...]
    word_count: int  # of everything said


def sift(exchanges: Sequence[Exchange], language: Language) -> Sifted:
    """Each answer is judged by itself, so a good follow-up mends a bad start."""
    kept: dict[str, Clause] = {}  # by its words: saying it twice earns nothing
    set_aside: list[tuple[Junk, Clause]] = []
    word_count = 0
    for exchange in exchanges:
        clauses = split(exchange.answer[:_MAX_CHARACTERS], language)
        word_count += sum(len(c.words) for c in clauses)
        asked = stems(clause(exchange.asked, language))
        kinds = [_junk_clause(c, asked) for c in clauses]
        rest = [c for c, kind in zip(clauses, kinds, strict=True) if not kind]
        whole = _junk_answer(rest, kinds, asked)
        for one, kind in zip(clauses, kinds, strict=True):
            if junk := kind or whole:
                set_aside.append((junk, one))
            else:
                kept.setdefault(one.plain, one)
    return Sifted(tuple(kept.values()), tuple(set_aside), word_count)


def _junk_clause(one: Clause, asked: frozenset[str]) -> Junk | None:
    if own_deeds(one) and len(stems(one) - asked) >= 3:
        return None
    if one.has(ASKS_FOR_MARKS):
        return "asks_for_marks"
    if one.has(DONT_KNOW) and len(stems(one) - asked) < _ENOUGH_AFTER_DOUBT:
        return "dont_know"
    repeated, new = len(stems(one) & asked), len(stems(one) - asked)
    if repeated >= 2 and new <= repeated / 4 and not (new and has_figure(one)):
        return "echo"
    return None


def _junk_answer(
    rest: Sequence[Clause], kinds: Sequence[Junk | None], asked: frozenset[str]
) -> Junk | None:
    """What the remaining clauses amount to, if they amount to nothing."""
    new = len(all_stems(rest) - asked)
    if not any(own_deeds(c) or has_figure(c) for c in rest):
        for kind in ("asks_for_marks", "dont_know"):
            if kind in kinds and new < _ENOUGH_AFTER_DOUBT:
                return kind
        if "echo" in kinds and new < 4:
            return "echo"
    if sum(len(content_words(c)) for c in rest) >= 4 and grammar_share(rest) < _PROSE_GRAMMAR_SHARE:
        return "keywords"
    return None
