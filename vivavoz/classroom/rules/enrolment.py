"""A class, its students and what they are set. Stored for good: add only fields with a default."""

import zlib
from dataclasses import dataclass, field, replace
from typing import Literal

from vivavoz.core.locale import Locale

Window = Literal["upcoming", "open", "closed"]

# A rubric's share is kept to one decimal, which would make one point of six 3.34 of 20.
_SIXTHS = {round(100 * n / 6, 1): 100 * n / 6 for n in range(6)}


@dataclass(frozen=True)
class Class:
    id: str
    owner: str  # the teacher
    created_at: float
    name: str


@dataclass(frozen=True)
class Allowance:
    """A student's accommodations, in every assignment of the class."""

    extra_time: float = 1.0
    speech_signals: bool = True
    may_type: bool = False  # even where typing does not count


@dataclass(frozen=True)
class Account:
    """How a learning platform's export named a student, which its import will want back."""

    canvas_id: str = ""
    sis_id: str = ""
    login: str = ""

    def updated_by(self, newer: "Account") -> "Account":
        return replace(self, **{name: id for name, id in vars(newer).items() if id})


@dataclass(frozen=True)
class Reopening:
    """What one student has of an assignment, beyond the rest of the class."""

    assignment_id: str
    closes_at: float | None = None
    extra_attempts: int = 0


@dataclass(frozen=True)
class Student:
    id: str
    owner: str  # their own, under the teacher's: erasing either one erases their attempts
    class_id: str
    position: int  # on the roster
    student_id: str  # the teacher's
    name: str
    allowance: Allowance = Allowance()
    secret: str | None = field(default=None, repr=False)  # of their link, unless it is revoked
    email: str = ""
    account: Account = Account()
    reopenings: tuple[Reopening, ...] = ()

    def reopened(self, assignment_id: str, new: Reopening | None) -> "Student":
        others = [each for each in self.reopenings if each.assignment_id != assignment_id]
        return replace(self, reopenings=(*others, new) if new else tuple(others))


@dataclass(frozen=True)
class Terms:
    opens_at: float | None = None
    closes_at: float | None = None
    attempts: int = 1
    typing_counts: bool = True
    pass_score: float = 60  # unless the format has thresholds of its own
    out_of: float = 100  # the top mark of the teacher's own scale. Scores are kept out of 100

    def on_scale(self, score: float) -> float:
        exact = _SIXTHS.get(score, score) if self.out_of < 100 else score
        return round(exact * self.out_of / 100, 2)

    def window(self, now: float) -> Window:
        if self.opens_at is not None and now < self.opens_at:
            return "upcoming"
        return "closed" if self.closes_at is not None and now >= self.closes_at else "open"


@dataclass(frozen=True, kw_only=True)
class Assignment:
    id: str
    owner: str
    class_id: str
    created_at: float
    title: str
    kind: str  # one of an `Assignable` format's
    subject_id: str  # a concept's or a question set's
    version: str | None = None  # of the set
    locale: Locale
    terms: Terms

    def as_set_to(self, student: Student) -> "Assignment":
        """A reopening never leaves a student with less than the class has."""
        own = next((each for each in student.reopenings if each.assignment_id == self.id), None)
        if not own:
            return self
        terms = self.terms
        closes_at = terms.closes_at and max(terms.closes_at, own.closes_at or 0)
        attempts = terms.attempts + own.extra_attempts
        return replace(self, terms=replace(terms, closes_at=closes_at, attempts=attempts))

    def lets_type(self, student: Student) -> bool:
        return self.terms.typing_counts or student.allowance.may_type

    def seed(self, student: Student, earlier: int) -> int:
        """Questions are dealt round the roster, so neighbours differ, and so does a retry."""
        return zlib.crc32(self.id.encode()) + student.position + earlier


@dataclass(frozen=True)
class AssignedAttempt:
    """Ties an interview to its assignment, and outlasts the interview's words."""

    interview_id: str
    owner: str  # the student's
    assignment_id: str
    number: int
    started_at: float
    excused: bool = False
