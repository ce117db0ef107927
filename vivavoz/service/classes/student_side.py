"""A student's side: what their link opens, and sitting an assignment."""

import asyncio
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from weakref import WeakValueDictionary

from vivavoz.documents.drafts import concept_of
from vivavoz.interview.classes.drafts import Draft
from vivavoz.interview.classes.enrolment import AssignedAttempt, Assignment, Class, Student
from vivavoz.interview.gates.pack import Concept, Project
from vivavoz.interview.gates.rubric import Gate
from vivavoz.interview.gates.setup import Accommodations, GateSetup
from vivavoz.interview.locale import Locale
from vivavoz.interview.moves import Patience
from vivavoz.interview.record import Record
from vivavoz.interview.setup import Mode
from vivavoz.runtime.errors import Conflict, UserError
from vivavoz.service.classes.assignments import Assignments
from vivavoz.service.classes.found import missing, one
from vivavoz.service.classes.marking import Marking, Submission
from vivavoz.service.drills.drills import Drills
from vivavoz.service.gates.gates import Gates
from vivavoz.service.journal import Journal
from vivavoz.store.classes import Classbook


@dataclass(frozen=True)
class Choices:
    """What is left to whoever sits it."""

    mode: Mode
    consent: bool
    patience: Patience
    warm_up: bool
    project: Project | None

    def setup(self, gate: Gate, concept: Concept, locale: Locale, seed: int) -> GateSetup:
        """Off the ladder, whose waits are not a teacher's. A stop is final: no shopping."""
        fixed = GateSetup(gate=gate, concept=concept, locale=locale, seed=seed)
        return replace(fixed, on_ladder=False, resumable=False, **vars(self))


@dataclass(frozen=True)
class StudentSide:
    journal: Journal
    book: Classbook
    gates: Gates
    drills: Drills
    assignments: Assignments
    marking: Marking
    # A double click waits here. Between servers, the sitting's number decides.
    _starting: WeakValueDictionary[str, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    async def holder(self, secret: str) -> Student:
        if not (student := await self.journal.query(self.book.holder, secret)):
            raise UserError("bad_link", "This link is wrong, or has been revoked. Ask the teacher.")
        return student

    async def class_of(self, student: Student) -> Class:
        return await one(self.journal, self.book.classes, id=student.class_id)

    async def attempts(self, student: Student, assignment: Assignment) -> list[Submission]:
        return (await self.marking.of(assignment, [student]))[0]

    async def attempt(self, student: Student, id: str) -> Submission:
        sitting = await self.journal.query(self.book.sitting, id)
        if not sitting or sitting.owner != student.owner:
            raise missing("attempt")
        return await self.marking.find(student.class_id, id)

    async def start(
        self, student: Student, assignment_id: str, choices: Choices
    ) -> tuple[Record, bool]:
        """The attempt to sit, and whether it was in progress: that may end past the window."""
        async with self._starting.setdefault(student.id, asyncio.Lock()):
            while True:
                assignment = await self.assignments.find(student.class_id, assignment_id)
                earlier = await self.attempts(student, assignment)
                if record := in_progress(earlier):
                    return record, True
                if refusal := bar(assignment, earlier, self.journal.now()):
                    raise refusal
                record = await self._begin(student, assignment, earlier, choices)
                number, at = len(earlier) + 1, record.created_at
                sitting = AssignedAttempt(record.id, student.owner, assignment.id, number, at)
                if await self.journal.query(self.book.seat, sitting):
                    await self.journal.query(self.book.touch, student.class_id, at)
                    return record, False

    async def trial(self, draft: Draft, gate: Gate, choices: Choices) -> Record:
        """The teacher's own, of the wording as it stands, approved or not."""
        setup = choices.setup(gate, concept_of(draft), draft.locale, secrets.randbits(31))
        return await self.gates.starter.begin(draft.owner, setup)

    async def _begin(
        self,
        student: Student,
        assignment: Assignment,
        earlier: Sequence[Submission],
        choices: Choices,
    ) -> Record:
        teacher, subject, granted = assignment.owner, assignment.subject_id, student.allowance
        if assignment.kind == "drill":
            questions = await self.drills.library.find(teacher, subject, assignment.version)
            how = (choices.mode, choices.consent, granted.extra_time)
            return await self.drills.start(student.owner, questions, *how, withheld=True)
        # One that lapsed unheard costs nothing, so it draws no other question.
        seed = assignment.seed(
            student, sum(submission.paper.state != "unheard" for submission in earlier)
        )
        concept, locale = await self.assignments.concept(teacher, subject, assignment.locale)
        setup = replace(
            choices.setup(assignment.kind, concept, locale, seed),
            accommodations=Accommodations(granted.extra_time, granted.speech_signals),
            withheld=True,
        )
        return await self.gates.starter.begin(student.owner, setup)


def in_progress(attempts: Sequence[Submission]) -> Record | None:
    return next(
        (submission.record for submission in attempts if submission.paper.state == "in_progress"),
        None,
    )


def attempts_left(assignment: Assignment, attempts: Sequence[Submission]) -> int:
    return max(
        assignment.terms.attempts - sum(submission.paper.counts for submission in attempts), 0
    )


def bar(assignment: Assignment, attempts: Sequence[Submission], now: float) -> Conflict | None:
    """What stops a new attempt."""
    if (window := assignment.terms.window(now)) != "open":
        return Conflict("not_open", f"This assignment is {window}.")
    if not attempts_left(assignment, attempts):
        return Conflict("no_attempts_left", "You have used all your attempts.")
    return None
