"""An attempt question by question, with the key beside the answer, whatever the format."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from vivavoz.core import entries as e
from vivavoz.core.marks import SURE
from vivavoz.core.record import Record

_NEVER_SURE = 0.98 * SURE

PointStatus = Literal["stated", "partly", "contradicted", "absent"]


@dataclass(frozen=True)
class MarkedPoint:
    text: str  # of the key
    status: PointStatus | None  # None where the examiner did not say
    turn: int | None = None  # of the quote
    quote: str = ""
    start_s: float | None = None  # in the turn's recording
    end_s: float | None = None


@dataclass(frozen=True)
class MarkedQuestion:
    id: str  # the same for every student who was asked it
    text: str
    turns: tuple[int, ...]  # its own, and those of its follow-ups
    points: tuple[MarkedPoint, ...] = ()
    score: float | None = None  # the examiner's, of 100
    weight: float = 1


def her_scores(record: Record) -> dict[str, float]:
    """By question, the latest of each."""
    return {each.question: each.score for each in record.ruled(e.QuestionMarked)}


def her_decided_scores(record: Record) -> dict[str, float]:
    """As they were at her last decision."""
    decided: dict[str, float] = {}
    given: dict[str, float] = {}
    for entry in (each.entry for each in record.rulings):
        if isinstance(entry, e.QuestionMarked):
            given[entry.question] = entry.score
        elif isinstance(entry, e.Decided):
            decided = dict(given)
    return decided


def has_undecided_scores(record: Record) -> bool:
    steps = [d.entry for d in record.rulings if isinstance(d.entry, e.Decided | e.QuestionMarked)]
    return bool(steps) and isinstance(steps[-1], e.QuestionMarked)


def total_with(
    hers: Mapping[str, float], questions: Sequence[MarkedQuestion], examiners: float | None
) -> float | None:
    """The mark for the whole, given her marks for some questions. None if it cannot be told.

    The examiner's may come from a rubric, and not from its questions. So it is moved by as much
    as she has moved them, and she leaves it as it is by agreeing with each.
    """
    weight = sum(each.weight for each in questions)
    marked = [each for each in questions if each.id in hers]
    if not (marked and weight):
        return examiners
    changed = [each for each in marked if hers[each.id] != each.score]
    if len(marked) == len(questions) and (changed or examiners is None):
        return round(sum(hers[each.id] * each.weight for each in marked) / weight, 2)
    if examiners is None:
        return None
    # A question with no mark of its own is taken to have had that of the whole.
    was = {each.id: examiners if each.score is None else each.score for each in changed}
    steps = ((hers[each.id] - was[each.id]) * each.weight for each in changed)
    return moved(examiners, sum(steps) / weight)


def moved(score: float, by: float) -> float:
    return round(min(max(score + by, 0), 100), 2) if by else score


def sureness(questions: Sequence[MarkedQuestion], passes: bool) -> float:
    """How plainly the questions, read one by one, bear out the result: 0 to 1."""
    scored = [(each.score / 100, each.weight) for each in questions if each.score is not None]
    if not scored:
        return 0.0
    mean = sum(score * weight for score, weight in scored) / sum(weight for _, weight in scored)
    margin = max(2 * mean - 1 if passes else 1 - 2 * mean, 0)
    if passes and is_contradicted(questions):
        margin /= 10
    elif not passes and mean:  # a right answer that was misheard or misread looks just the same
        margin *= _NEVER_SURE
    return round(margin * len(scored) / len(questions), 3)


def is_contradicted(questions: Sequence[MarkedQuestion]) -> bool:
    return any(point.status == "contradicted" for each in questions for point in each.points)
