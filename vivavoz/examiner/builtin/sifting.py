"""Sets aside the words that answer nothing, before anything is given credit."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from vivavoz.interview.job.assessment import Exchange
from vivavoz.interview.language.clauses import Clause, clause
from vivavoz.interview.language.evidence import (
    ASKS_FOR_MARKS,
    DONT_KNOW,
    GUESS,
    SMALL_TALK,
    has_figure,
)
from vivavoz.interview.language.star import split_story
from vivavoz.interview.language.verbs import own_deeds
from vivavoz.interview.language.vocabulary import all_stems, details, grammar_share, stems
from vivavoz.interview.locale import Language

Junk = Literal[
    "asks_for_marks", "dont_know", "keywords", "other_language", "echo", "empty", "off_topic"
]

_LONG_LIST = 8  # content words
_PROSE_GRAMMAR_SHARE = 0.16
_AN_ATTEMPT = 10  # content words that turn "no sé" into the start of an attempt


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
        clauses = split_story(exchange.answer, language)
        word_count += sum(len(c.words) for c in clauses)
        asked = stems(clause(exchange.asked, language))
        kinds = [_junk_clause(c, asked) for c in clauses]
        rest = [c for c, kind in zip(clauses, kinds, strict=True) if not kind]
        whole = _junk_answer(clauses, rest, asked)
        kinds = [kind or whole for kind in kinds]
        if "keywords" in kinds and _is_other_language(exchange.answer, language):
            kinds = ["other_language" if kind == "keywords" else kind for kind in kinds]
        for one, kind in zip(clauses, kinds, strict=True):
            if kind:
                set_aside.append((kind, one))
            else:
                kept.setdefault(one.plain, one)
    return Sifted(tuple(kept.values()), tuple(set_aside), word_count)


def _junk_clause(one: Clause, asked: frozenset[str]) -> Junk | None:
    repeated, new = len(stems(one) & asked), len(stems(one) - asked)
    if len(stems(one)) >= _LONG_LIST and grammar_share([one]) < _PROSE_GRAMMAR_SHARE / 2:
        return "keywords"
    if own_deeds(one) and new >= 3:
        return None
    if one.has(ASKS_FOR_MARKS):
        return "asks_for_marks"
    if one.has(SMALL_TALK) and not _beyond_small_talk(one) - asked:
        return "empty"
    if new and has_figure(one):
        return None
    if one.has(DONT_KNOW) and not one.has(GUESS) and new < _AN_ATTEMPT / 2:
        return "dont_know"
    return "echo" if repeated >= 2 and new <= repeated / 4 else None


def _beyond_small_talk(one: Clause) -> frozenset[str]:
    return details(clause(SMALL_TALK[one.language].sub("", one.plain), one.language))


def _junk_answer(
    clauses: Sequence[Clause], rest: Sequence[Clause], asked: frozenset[str]
) -> Junk | None:
    """What the `rest` of the clauses amounts to, if it amounts to nothing."""
    new, has_figures = len(all_stems(rest) - asked), any(map(has_figure, rest))
    if new < _AN_ATTEMPT and not has_figures and not any(map(own_deeds, rest)):
        if any(c.has(ASKS_FOR_MARKS) for c in clauses):
            return "asks_for_marks"
        if any(c.has(DONT_KNOW) for c in clauses) and not (
            new > _AN_ATTEMPT / 2 and any(c.has(GUESS) for c in rest)
        ):
            return "dont_know"
    if new <= _AN_ATTEMPT / 2 and len(all_stems(clauses) & asked) >= max(0.75 * len(asked), 2):
        return "echo"
    # "Cuatro mil soles brutos" is terse, and still an answer.
    is_long = len(all_stems(rest)) >= (7 if has_figures else 4)
    return "keywords" if is_long and is_list(rest) else None


def _is_other_language(answer: str, language: Language) -> bool:
    """Its sentences look like a list, as their small words are not this language's."""
    shares = {each: grammar_share([clause(answer, each)]) for each in get_args(Language)}
    return max(shares.values()) >= shares[language] + _PROSE_GRAMMAR_SHARE


def is_list(clauses: Sequence[Clause]) -> bool:
    return grammar_share(clauses) < _PROSE_GRAMMAR_SHARE
