"""An attempt as a teacher marks it, whatever its format."""

from dataclasses import dataclass
from typing import Literal, get_args

from vivavoz.classroom.rules.enrolment import AssignedAttempt
from vivavoz.core.marks import Flag, Mark, Summary

# "unheard": it lapsed before its first question was played. "expired": only its mark is left.
State = Literal["in_progress", "grading", "graded", "unheard", "expired"]

_BORDER = 5  # points, either side of a pass score
_FLAGS: tuple[Flag, ...] = get_args(Flag)
_FIRST: tuple[Flag, ...] = ("provisional", "borderline", "poorly_heard", "edited", "appealed")


@dataclass(frozen=True)
class Paper:
    sitting: AssignedAttempt
    state: State
    mark: Mark | None = None  # None where too little could be rated
    examiners_mark: Mark | None = None  # before any override
    flags: tuple[Flag, ...] = ()
    missed: tuple[str, ...] = ()  # key points, or questions
    typed_in_vain: bool = False  # where typing does not count, until the teacher accepts it
    reviewed: bool = False  # she has confirmed or overridden it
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
        return "appealed" in self.flags or (doubtful and not self.reviewed)

    @property
    def place_in_queue(self) -> tuple[object, ...]:
        urgent = [self.needs_review and flag in self.flags for flag in _FIRST]
        first = (self.needs_review, *urgent, self.counts, self.state == "graded", not self.released)
        return (*(not each for each in first), self.sitting.started_at)


def paper_of(
    sitting: AssignedAttempt, summary: Summary, pass_score: float, lets_type: bool, is_expired: bool
) -> Paper:
    """The terms are applied here, and not in what is stored, since a teacher can change them."""
    state: State = "expired" if is_expired and summary.state != "unheard" else summary.state
    marks = summary.marks
    standing, examiners, flags = marks.standing, marks.examiners, set(marks.flags)
    goes_by_score = examiners and examiners.needs_pass_score
    if standing and goes_by_score and abs(standing.score - pass_score) <= _BORDER:
        flags.add("borderline")
    return Paper(
        sitting,
        state,
        standing and standing.held_to(pass_score),
        examiners and examiners.held_to(pass_score),
        tuple(flag for flag in _FLAGS if flag in flags),
        tuple(each.text for each in marks.points if each.score is None or each.score < pass_score),
        typed_in_vain=summary.has_typed_words and not (lets_type or summary.reviewed),
        reviewed=summary.reviewed,
        released=summary.released,
    )
