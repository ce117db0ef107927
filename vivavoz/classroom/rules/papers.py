"""An attempt as a teacher marks it, whatever its format."""

from dataclasses import dataclass
from typing import Literal, get_args

from vivavoz.classroom.rules.enrolment import AssignedAttempt
from vivavoz.core import entries as e
from vivavoz.core import hearing
from vivavoz.core.marks import Flag, Mark, Marks
from vivavoz.core.record import Record

# "unheard": it lapsed before its first question was played. "expired": only its mark is left.
State = Literal["in_progress", "grading", "graded", "unheard", "expired"]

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


def paper_of(
    sitting: AssignedAttempt, record: Record, marks: Marks | None, lets_type: bool
) -> Paper:
    if record.pending:
        return Paper(sitting, "in_progress")
    began = any(turn.heard or turn.played or turn.answer or turn.skipped for turn in record.turns)
    if record.end_reason == "idle" and record.setup.mode != "text" and not began:
        return Paper(sitting, "unheard")
    if not marks:
        return Paper(sitting, "grading")
    flags = {*marks.flags, "appealed"} if record.under_appeal else set(marks.flags)
    return Paper(
        sitting,
        "graded",
        marks.standing,
        marks.examiners,
        tuple(flag for flag in get_args(Flag) if flag in flags),
        marks.missed,
        typed_in_vain=not (lets_type or record.decision) and hearing.has_typed_words(record),
        decision=record.decision,
        released=not record.is_withheld,
    )
