"""An attempt as a teacher marks it, whether it was a gate or a drill."""

from dataclasses import dataclass, replace
from statistics import fmean
from typing import Literal

from vivavoz.interview import entries as e
from vivavoz.interview.classes.enrolment import AssignedAttempt
from vivavoz.interview.drills.grading import question_score, run_score
from vivavoz.interview.drills.setup import DrillRecord
from vivavoz.interview.examiners import Rank, rank
from vivavoz.interview.gates import hearing
from vivavoz.interview.gates.attempt import Attempt, Flag
from vivavoz.interview.gates.rubric import TOP_SCORE, Result
from vivavoz.interview.gates.verdict import Verdict
from vivavoz.interview.record import Record

# "unheard": it lapsed before its first question was played. "expired": only its mark is left.
State = Literal["in_progress", "grading", "graded", "unheard", "expired"]

OVERALL = "overall"  # the one score in a decision on a drill
_FIRST: tuple[Flag, ...] = ("provisional", "borderline", "poorly_heard", "edited", "appealed")
_BORDER = 5  # points of a drill, either side of its pass score


@dataclass(frozen=True)
class Mark:
    score: float  # of 100
    result: Result
    provisional: bool = False


@dataclass(frozen=True)
class Paper:
    sitting: AssignedAttempt
    state: State
    mark: Mark | None = None  # None where too little could be rated
    examiners_mark: Mark | None = None  # before any override
    flags: tuple[Flag, ...] = ()
    missed: tuple[str, ...] = ()  # a gate's key points, or a drill's questions
    typed_in_vain: bool = False  # where typing does not count, until the teacher accepts it
    decision: e.Decided | None = None
    released: bool = False

    @property
    def counts(self) -> bool:
        """As one of the attempts that the student is allowed."""
        return self.state != "unheard" and not self.sitting.excused

    @property
    def needs_review(self) -> bool:
        if self.state != "graded" or not self.counts:
            return False
        doubtful = self.typed_in_vain or not set(self.flags).isdisjoint(_FIRST)
        return "appealed" in self.flags or (doubtful and not self.decision)

    @property
    def place_in_queue(self) -> tuple[object, ...]:
        urgent = [self.needs_review and flag in self.flags for flag in _FIRST]
        first = (self.needs_review, *urgent, self.counts, self.state == "graded", not self.released)
        return (*(not each for each in first), self.sitting.started_at)


def of_gate(sitting: AssignedAttempt, attempt: Attempt, lets_type: bool) -> Paper:
    record = attempt.record
    if state := _ungraded(record, attempt.verdict is not None):
        return Paper(sitting, state)
    return Paper(
        sitting,
        "graded",
        _gate_mark(attempt.verdict),
        _gate_mark(attempt.examiners_verdict),
        tuple(attempt.flags),
        tuple(attempt.missed_key_points),
        typed_in_vain=_in_vain(record, lets_type),
        decision=record.decision,
        released=not attempt.is_withheld,
    )


def of_drill(
    sitting: AssignedAttempt,
    record: DrillRecord,
    pass_score: float,
    lets_type: bool,
    is_grading: bool,
) -> Paper:
    score, decision, questions = run_score(record), record.decision, record.setup.question_set
    if (state := _ungraded(record, not is_grading)) or score is None:
        return Paper(sitting, state or "grading")
    weakest = min((rank(each.grade.examiner) for each in record.grades.values()), default=Rank.LLM)
    given = drill_mark(score, pass_score, weakest < Rank.LLM or record.end_reason != "answered")
    if weakest is Rank.QUICK and record.setup.with_reader and given.result == "pass":
        given = replace(given, result="retry")  # the right terms prove nothing
    mark = given
    if decision and decision.result:
        mark = Mark(decision.scores[OVERALL], decision.result)
    raised: dict[Flag, bool] = {
        "provisional": mark.provisional,
        "borderline": abs(mark.score - pass_score) <= _BORDER,
        "poorly_heard": any(map(hearing.is_poorly_heard, record.turns)),
        "edited": any(turn.source == "corrected" for turn in record.turns),
        "typed": _is_typed(record),
        "appealed": record.under_appeal,
    }
    scores = ((q.text, question_score(record, n)) for n, q in enumerate(questions.questions))
    return Paper(
        sitting,
        "graded",
        mark,
        given,
        tuple(flag for flag, holds in raised.items() if holds),
        tuple(text for text, each in scores if (each or 0) < pass_score),
        typed_in_vain=_in_vain(record, lets_type),
        decision=decision,
        released=bool(record.ruled(e.Released)),
    )


def drill_mark(score: float, pass_score: float, provisional: bool = False) -> Mark:
    return Mark(score, "pass" if score >= pass_score else "fail", provisional)


def _gate_mark(verdict: Verdict | None) -> Mark | None:
    if not (verdict and verdict.result and verdict.scores):
        return None
    score = round(100 * fmean(verdict.scores.values()) / TOP_SCORE, 1)
    return Mark(score, verdict.result, verdict.provisional)


def _ungraded(record: Record, has_grade: bool) -> State | None:
    if record.pending:
        return "in_progress"
    began = any(turn.heard or turn.played or turn.answer or turn.skipped for turn in record.turns)
    if record.end_reason == "idle" and record.setup.mode != "text" and not began:
        return "unheard"
    return None if has_grade else "grading"


def _is_typed(record: Record) -> bool:
    """An answer that was cut before its first word has no speech either."""
    return any(hearing.is_typed(turn) for turn in record.turns if turn.answer and turn.answer.text)


def _in_vain(record: Record, lets_type: bool) -> bool:
    return not (lets_type or record.decision) and _is_typed(record)
