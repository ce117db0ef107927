"""Sets aside the words that answer nothing, before anything is given credit."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median
from typing import Literal

from vivavoz.examiner.gates import cues
from vivavoz.examiner.gates.knowledge import Knowledge
from vivavoz.interview.language.clauses import Clause, clause, split
from vivavoz.interview.language.evidence import DONT_KNOW, NEGATION, SMALL_TALK
from vivavoz.interview.language.vocabulary import all_stems, grammar_share, stems

Junk = Literal["plea", "dont_know", "keywords", "echo", "repeat", "small_talk"]

_MAX_CLAUSES = 40  # three minutes of speech have about thirty
_SAME_WORDS = 0.75
_LONG_LIST = 6
_NO_GRAMMAR = 0.08  # a terse sentence still has one such word in ten
_ITEM_END = re.compile(r"[,.;\n]|\b(?:y|and)\b")


@dataclass(frozen=True)
class Said:
    quote: str  # as the transcript has it
    clause: Clause  # with misheard terms put right
    junk: Junk | None


def sift(answer: str, asked: str, earlier: Sequence[str], known: Knowledge) -> list[Said]:
    language = known.language
    question = stems(clause(asked, language))
    before = [stems(clause(known.respell(text), language)) for text in earlier]
    is_heap = _is_heap(clause(answer, language))
    sifted: dict[str, Said] = {}  # by its words: saying it twice earns nothing
    for heard in split(answer, language)[:_MAX_CLAUSES]:
        one = clause(known.respell(heard.text), language)
        junk = _junk(one, question, before) or ("keywords" if is_heap else None)
        sifted.setdefault(one.plain, Said(heard.text, one, junk))
    return list(sifted.values())


def size(said: Sequence[Said]) -> int:
    return len(all_stems(one.clause for one in said))


def _junk(one: Clause, asked: frozenset[str], before: Sequence[frozenset[str]]) -> Junk | None:
    words = stems(one)
    new = len(words - asked)
    if cues.pleads(one):
        return "plea"
    if (one.has(DONT_KNOW) or one.has(cues.FORGETS)) and new < 6:
        return "dont_know"
    if one.has(SMALL_TALK) and new < 4:
        return "small_talk"
    if _is_heap(one):
        return "keywords"
    if len(words) > 2 and any(len(words & old) >= _SAME_WORDS * len(words) for old in before):
        return "repeat"
    objects = one.has(NEGATION) or one.has(cues.DISAGREES)
    return "echo" if len(words) > 1 and new <= len(words) / 5 and not objects else None


def _is_heap(one: Clause) -> bool:
    """Terms with no sentence round them, bare or strung together by commas and "and"."""
    if len(stems(one)) < _LONG_LIST:
        return False
    items = [len(stems(clause(item, one.language))) for item in _ITEM_END.split(one.text)]
    lengths = [len(item.split()) for item in _ITEM_END.split(one.text) if item.strip()]
    is_strung = sum(map(bool, items)) >= _LONG_LIST and median(lengths) <= 2 and max(lengths) < 7
    return is_strung or (len(one.words) >= 8 and grammar_share([one]) < _NO_GRAMMAR)
