"""A drill as a teacher marks it."""

from dataclasses import replace

from vivavoz.core import hearing
from vivavoz.core.entries import Decided
from vivavoz.core.grades import Rank, rank
from vivavoz.core.marks import DecisionRequest, Flag, Mark, Marks
from vivavoz.formats.drills.rules.grading import question_score, run_score
from vivavoz.formats.drills.rules.setup import DrillRecord
from vivavoz.runtime.errors import UserError

OVERALL = "overall"  # the one score in a decision
_BORDER = 5  # points, either side of the pass score


def marks(record: DrillRecord, pass_score: float) -> Marks:
    standing = _standing(record, pass_score)
    raised: dict[Flag, bool] = {
        "provisional": standing.provisional,
        "borderline": abs(standing.score - pass_score) <= _BORDER,
        "poorly_heard": any(map(hearing.is_poorly_heard, record.turns)),
        "edited": any(turn.source == "corrected" for turn in record.turns),
        "typed": hearing.has_typed_words(record),
    }
    flags = tuple(flag for flag, holds in raised.items() if holds)
    missed = tuple(
        question.text
        for topic, question in enumerate(record.setup.question_set.questions)
        if (question_score(record, topic) or 0) < pass_score
    )
    return Marks(standing, _examiners(record, pass_score), flags, missed)


def decision(record: DrillRecord, asked: DecisionRequest, pass_score: float) -> Decided:
    if asked.scores:
        raise UserError("invalid_request", "A drill takes a score, not dimension_scores.")
    new = standing = _standing(record, pass_score)
    if asked.score is not None and asked.score != standing.score:
        new = Mark.by_score(asked.score, pass_score)
    result = asked.result or new.result
    confirms = (new.score, result) == (standing.score, standing.result)
    return Decided(asked.by, confirms, {OVERALL: new.score}, result, asked.reason)


def _standing(record: DrillRecord, pass_score: float) -> Mark:
    if record.decision and record.decision.result:
        return Mark(record.decision.scores[OVERALL], record.decision.result)
    return _examiners(record, pass_score)


def _examiners(record: DrillRecord, pass_score: float) -> Mark:
    weakest = min((rank(each.grade.examiner) for each in record.grades.values()), default=Rank.LLM)
    provisional = weakest < Rank.LLM or record.end_reason != "answered"
    mark = Mark.by_score(run_score(record) or 0.0, pass_score, provisional)
    if weakest is Rank.QUICK and record.setup.with_reader and mark.result == "pass":
        return replace(mark, result="retry")  # the right terms prove nothing
    return mark
