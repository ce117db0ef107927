"""The view of a whole interview: what stood out, and what the posting asks for."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from vivavoz.core.grades import Claim, Criterion, Grade
from vivavoz.core.locale import Language
from vivavoz.examiner.embedder import Embedder
from vivavoz.examiner.matching import Match, best_match
from vivavoz.languages import LANGUAGES
from vivavoz.languages.clauses import Clause, clause
from vivavoz.languages.cues import Cue
from vivavoz.languages.pack import in_any_language, pack
from vivavoz.languages.vocabulary import stems

_MOST_CLAIMS = 3
_MOST_REQUIREMENTS = 10
_LONGEST_ITEM = 40  # words


_WANTS, _DUTIES, _OFFERS = Cue.POSTING_WANTS, Cue.POSTING_DUTIES, Cue.POSTING_OFFERS
_FRAME = re.compile(rf"(?i)\b(?:{in_any_language('requirement_frame')}|\d+\+?)\b")
_ITEM_END = re.compile(r"[\n•●▪·;]|(?<=[.:])(?<!\d\.)\s+")


def best_strengths(grades: Sequence[Grade]) -> tuple[Claim, ...]:
    return _leading([(g, g.strengths) for g in grades], lambda rating: rating)


def costliest_weaknesses(grades: Sequence[Grade]) -> tuple[Claim, ...]:
    return _leading([(g, g.weaknesses) for g in grades], lambda rating: 100 - rating)


def _leading(
    claimed: Sequence[tuple[Grade, Sequence[Claim]]], weigh: Callable[[int], int]
) -> tuple[Claim, ...]:
    """The criteria that weigh most over all the answers, each with its weightiest claim."""
    weighed = [
        (round(weigh(grade.ratings.get(claim.criterion, 50)) * 0.8**rank), claim)
        for grade, claims in claimed
        for rank, claim in enumerate(claims)
    ]
    weighed.sort(key=lambda pair: -pair[0])
    totals: Counter[Criterion] = Counter()
    for weight, claim in weighed:
        totals[claim.criterion] += weight
    chosen: dict[str, Claim] = {}  # by quote, so that no moment is shown twice
    for criterion, _ in totals.most_common():
        fresh = [c for _, c in weighed if c.criterion == criterion and c.quote not in chosen]
        chosen |= {claim.quote: claim for claim in fresh[:1]}
    return tuple(chosen.values())[:_MOST_CLAIMS]


def requirements(posting: str, language: Language) -> list[str]:
    """The items under a heading of requirements; else those worded like one; else the duties."""
    listed: dict[Cue | None, list[Clause]] = {_WANTS: [], None: [], _DUTIES: [], _OFFERS: []}
    section = None
    for item in _ITEM_END.split(posting):
        line = clause(re.sub(r"^\W*(?:\d+[.)]\s)?", "", item).rstrip(" \t\r.*"), language)
        heading = next((cue for cue in (_OFFERS, _DUTIES, _WANTS) if _has(line, cue)), None)
        if line.text.endswith(":") or (heading and _is_a_title(line)):
            section = heading if heading or section is not _WANTS else _WANTS
        elif stems(line) and len(line.words) <= _LONGEST_ITEM and heading is not _OFFERS:
            listed[section].append(line)
    worded = [line for line in listed[None] if _has(line, Cue.POSTING_DEMAND)]
    items = dict.fromkeys(line.text for line in listed[_WANTS] or worded or listed[_DUTIES])
    return list(items)[:_MOST_REQUIREMENTS]


def _has(line: Clause, cue: Cue) -> bool:
    """A posting need not be in the interview's language."""
    return any(pack(language).cues[cue].search(line.plain) for language in LANGUAGES)


def _is_a_title(line: Clause) -> bool:
    """True of "Conocimientos" and "Requisitos del puesto", and not of "Conocimientos de SQL"."""
    return len(stems(line)) <= 1 or (len(line.words) <= 4 and not _has(line, Cue.POSTING_DEMAND))


def nearest_clauses(
    embedder: Embedder, requirement: str, said: Sequence[Clause], language: Language, most: int
) -> list[Match]:
    """The nearest first. The nearest may speak of somebody else, or deny it."""
    core, left, found = clause(_FRAME.sub("", requirement), language), list(said), list[Match]()
    while left and len(found) < most:
        found.append(best_match(embedder, core, left, longest_run=1))
        left.remove(found[-1].clause)
    return found
