"""A gate as a teacher marks it."""

from statistics import fmean

from vivavoz.core.entries import Decided
from vivavoz.core.marks import DecisionRequest, Mark, Marks, Point
from vivavoz.formats.gates.rules.attempt import Attempt
from vivavoz.formats.gates.rules.rubric import RUBRICS, TOP_SCORE
from vivavoz.formats.gates.rules.thresholds import result_of
from vivavoz.formats.gates.rules.verdict import Verdict
from vivavoz.runtime.errors import UserError


def marks(attempt: Attempt) -> Marks:
    standing, examiners = _mark(attempt.verdict), _mark(attempt.examiners_verdict)
    return Marks(
        standing, examiners, tuple(attempt.flags), tuple(map(Point, attempt.missed_key_points))
    )


def decision(attempt: Attempt, asked: DecisionRequest) -> Decided:
    setup, verdict = attempt.record.setup, attempt.verdict
    assert verdict
    lines = RUBRICS[setup.gate]
    if asked.score is not None:
        raise UserError("invalid_request", "A gate takes dimension_scores, not a score.")
    if foreign := asked.scores.keys() - lines:
        raise UserError("invalid_request", f"{setup.gate} has no rubric line {min(foreign)}.")
    scores = verdict.scores | {line: asked.scores[line] for line in lines if line in asked.scores}
    # A mark is the mean of the lines, so one that is left out would count as the best of them.
    is_incomplete = asked.scores or verdict.partial or len(scores) < 2
    unrated = [line for line in lines if line not in scores]
    if setup.withheld and is_incomplete and unrated:
        message = f"The examiner did not rate {', '.join(unrated)}. Give dimension_scores for each."
        raise UserError("invalid_request", message)
    by_rule = result_of(setup.gate, scores, attempt.rules)
    standing = verdict.result or by_rule  # the quick reader leaves a pass to her
    earlier = attempt.record.decision
    stands = scores == verdict.scores and not (asked.by_rule and earlier and earlier.pins_result)
    result = asked.result or (standing if stands else by_rule)
    if not result:
        raise UserError("invalid_request", "There is no result to confirm. Give one.")
    confirms = (scores, result) == (verdict.scores, standing)
    pins = bool(asked.result or (stands and earlier and earlier.pins_result))
    whole = {str(line): float(score) for line, score in scores.items()}
    return Decided(asked.by, confirms, whole, result, asked.reason, pins)


def _mark(verdict: Verdict | None) -> Mark | None:
    if not (verdict and verdict.result and verdict.scores):
        return None
    score = round(100 * fmean(verdict.scores.values()) / TOP_SCORE, 1)
    return Mark(score, verdict.result, verdict.provisional)
