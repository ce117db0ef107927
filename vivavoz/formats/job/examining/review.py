"""The view of a whole interview: what stood out, and what the posting asks for."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from vivavoz.core.grades import Claim, Criterion, Grade
from vivavoz.core.locale import Language
from vivavoz.examiner.embedder import Embedder
from vivavoz.examiner.matching import Match, best_match
from vivavoz.languages.clauses import Clause, clause
from vivavoz.languages.pack import in_any_language
from vivavoz.languages.vocabulary import stems

_MOST_CLAIMS = 3
_FRAME = re.compile(rf"(?i)\b(?:{in_any_language('requirement_frame')}|\d+\+?)\b")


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


def nearest_clauses(
    embedder: Embedder, requirement: str, said: Sequence[Clause], language: Language, most: int
) -> list[Match]:
    """The nearest first. The nearest may speak of somebody else, or deny it."""
    core, left, found = _core(requirement, language), list(said), list[Match]()
    while left and len(found) < most:
        found.append(best_match(embedder, core, left, longest_run=1))
        left.remove(found[-1].clause)
    return found


def rests_on_one_word(requirement: str, said: Clause, is_own: bool) -> bool:
    """One word will do only if it is all that is asked for, and they tell of their own work."""
    wanted = stems(_core(requirement, said.language))
    return len(wanted & stems(said)) < 2 and not (is_own and len(wanted) == 1)


def _core(requirement: str, language: Language) -> Clause:
    return clause(_FRAME.sub("", requirement), language)
