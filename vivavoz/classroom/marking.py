"""Attempts as papers: read, decided on, released and appealed. Callers check who is asking."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

from vivavoz.classroom.rules.enrolment import AssignedAttempt, Assignment, Student
from vivavoz.classroom.rules.papers import Paper, paper_of
from vivavoz.classroom.tables import Classbook
from vivavoz.core.marks import DecisionRequest, Mark, Result
from vivavoz.core.record import Record
from vivavoz.engine.assignable import Assignable
from vivavoz.engine.journal import Journal, unless_erased
from vivavoz.engine.shelves import missing, one
from vivavoz.runtime.errors import Conflict
from vivavoz.store.old_scores import OldScores


@dataclass(frozen=True)
class Submission:
    """One student's attempt at one assignment."""

    assignment: Assignment
    student: Student
    paper: Paper
    record: Record | None  # None once its words have expired

    @property
    def id(self) -> str:
        return self.paper.sitting.interview_id


@dataclass(frozen=True)
class Marking:
    journal: Journal
    book: Classbook
    formats: Mapping[str, Assignable[Any]]  # by kind

    def format_of(self, submission: Submission) -> Assignable[Any]:
        return self.formats[submission.assignment.kind]

    async def of(
        self, assignment: Assignment, students: Sequence[Student]
    ) -> list[list[Submission]]:
        """Each student's attempts in order, as they stand."""
        theirs: dict[str, list[AssignedAttempt]] = {student.owner: [] for student in students}
        for sitting in await self.journal.query(self.book.sittings, assignment.id):
            theirs.get(sitting.owner, []).append(sitting)
        return [
            [await self._submission(assignment, student, each) for each in theirs[student.owner]]
            for student in students
        ]

    async def graded(
        self, assignment: Assignment, students: Sequence[Student]
    ) -> list[list[Submission]]:
        """The same, once those that are over have their grades."""
        found = await self.of(assignment, students)
        return await asyncio.gather(*(asyncio.gather(*map(self.settle, each)) for each in found))

    async def find(self, class_id: str, id: str) -> Submission:
        if not (sitting := await self.journal.query(self.book.sitting, id)):
            raise missing("attempt")
        book, wanted = self.book, {"class_id": class_id}
        assignment = await one(self.journal, book.assignments, id=sitting.assignment_id, **wanted)
        student = await one(self.journal, book.students, owner=sitting.owner, **wanted)
        return await self._submission(assignment, student, sitting)

    async def settle(self, submission: Submission) -> Submission:
        if submission.paper.state != "grading":
            return submission
        await self.format_of(submission).grade(submission.id)
        return await self._again(submission)

    async def decide(self, submission: Submission, asked: DecisionRequest) -> Submission:
        await self._require_graded(submission)
        pass_score = submission.assignment.terms.pass_score
        await self.format_of(submission).decide(submission.id, asked, pass_score)
        return await self._again(submission)

    async def release(self, submission: Submission, by: str) -> Submission:
        await self._require_graded(submission)
        await self.format_of(submission).release(submission.id, by)
        return await self._again(submission)

    async def release_all(
        self, assignment: Assignment, students: Sequence[Student], by: str, unreviewed_too: bool
    ) -> tuple[int, int]:
        """How many were released, and how many are held for review."""
        graded = await self.graded(assignment, students)
        counted = [each for theirs in graded for each in theirs if each.paper.counts]
        due = [each for each in counted if each.paper.state == "graded" and not each.paper.released]
        ready = [each for each in due if unreviewed_too or not each.paper.needs_review]
        for submission in ready:
            await self.release(submission, by)
        return len(ready), len(due) - len(ready)

    async def appeal(self, submission: Submission, reason: str) -> Submission:
        await self.format_of(submission).appeal(submission.id, reason)
        return await self._again(submission)

    async def excuse(self, submission: Submission, excused: bool) -> Submission:
        await self.journal.query(self.book.excuse, submission.id, excused)
        sitting = replace(submission.paper.sitting, excused=excused)
        return replace(submission, paper=replace(submission.paper, sitting=sitting))

    async def _require_graded(self, submission: Submission) -> None:
        submission = await self.settle(submission)
        if submission.paper.state == "in_progress":
            raise Conflict("interview_open", "The student has not finished.")
        if submission.paper.state != "graded":
            raise Conflict("no_verdict", "This attempt has nothing to grade.")

    async def _again(self, submission: Submission) -> Submission:
        return await self._submission(
            submission.assignment, submission.student, submission.paper.sitting
        )

    async def _submission(
        self, assignment: Assignment, student: Student, sitting: AssignedAttempt
    ) -> Submission:
        with unless_erased():
            record = await self.journal.load(sitting.interview_id)
            format, marks = self.formats[assignment.kind], None
            if not record.pending:
                record = await format.handed_in(record)
            if format.is_graded(record):
                marks = format.mark(record, assignment.terms.pass_score)
            paper = paper_of(sitting, record, marks, assignment.lets_type(student))
            return Submission(assignment, student, paper, record)
        return Submission(assignment, student, await self._expired(assignment, sitting), None)

    async def _expired(self, assignment: Assignment, sitting: AssignedAttempt) -> Paper:
        kept = await self.journal.query(OldScores(self.journal.store.engine).of, sitting.owner)
        old = next((each for each in kept if each.id == sitting.interview_id), None)
        if not old or old.score is None:
            return Paper(sitting, "expired")
        result = cast(Result | None, old.result)
        by_score = Mark.by_score(old.score, assignment.terms.pass_score)
        return Paper(
            sitting, "expired", Mark(old.score, result or by_score.result, old.provisional)
        )
