"""Attempts as papers: read, decided on, released and appealed. Callers check who is asking."""

import asyncio
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from vivavoz.classroom.rules.enrolment import AssignedAttempt, Assignment, Student
from vivavoz.classroom.rules.papers import Paper, paper_of
from vivavoz.classroom.standings import Standing, Standings
from vivavoz.classroom.tables import Classbook
from vivavoz.core.marks import DecisionRequest, Mark
from vivavoz.core.record import Record
from vivavoz.engine.assignable import Assignable
from vivavoz.engine.journal import Journal, unless_erased
from vivavoz.engine.shelves import missing, one
from vivavoz.runtime.errors import Conflict, UserError


@dataclass(frozen=True)
class Submission:
    """One student's attempt at one assignment."""

    assignment: Assignment
    student: Student
    paper: Paper
    record: Record | None = None  # not in a list, nor once its words have expired

    @property
    def id(self) -> str:
        return self.paper.sitting.interview_id


@dataclass(frozen=True)
class Marking:
    journal: Journal
    book: Classbook
    standings: Standings
    formats: Mapping[str, Assignable[Any]]  # by kind

    def format_of(self, submission: Submission) -> Assignable[Any]:
        return self.formats[submission.assignment.kind]

    async def of(
        self,
        assignments: Sequence[Assignment],
        students: Sequence[Student],
        with_missed: bool = False,
    ) -> list[Submission]:
        """Each student's attempts in order, as they stand. Nothing is written or begun."""
        owner, ids = students[0].owner if len(students) == 1 else None, [a.id for a in assignments]
        now = self.journal.now()
        found = await asyncio.to_thread(self.standings.of, ids, owner, now, with_missed)
        found = [each if each.summary else await self._from_record(each) for each in found]
        return await asyncio.to_thread(_submissions, found, assignments, students)

    async def graded(
        self, assignments: Sequence[Assignment], students: Sequence[Student]
    ) -> list[Submission]:
        """The same, after a wait for the grades that are on their way."""
        found = await self.of(assignments, students)
        if not (grading := [each for each in found if each.paper.state == "grading"]):
            return found
        await asyncio.gather(*(self.format_of(each).await_grade(each.id) for each in grading))
        return await self.of(assignments, students)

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

    async def mark_if(self, submission: Submission, asked: DecisionRequest) -> Mark | None:
        record = (await self._require_graded(submission)).record
        assert record  # a graded one still has its words
        pass_score = submission.assignment.terms.pass_score
        return self.format_of(submission).mark_if(record, asked, pass_score)

    async def mark_questions(self, submission: Submission, asked: DecisionRequest) -> Submission:
        await self._require_graded(submission)
        pass_score = submission.assignment.terms.pass_score
        await self.format_of(submission).mark_questions(submission.id, asked, pass_score)
        return await self._again(submission)

    async def release(self, submission: Submission, by: str, seen: int | None) -> Submission:
        await self._require_graded(submission)
        pass_score = submission.assignment.terms.pass_score
        await self.format_of(submission).release(submission.id, by, seen, pass_score)
        return await self._again(submission)

    async def unrelease(self, submission: Submission, by: str) -> Submission:
        await self._require_graded(submission)
        await self.format_of(submission).unrelease(submission.id, by)
        return await self._again(submission)

    async def release_all(
        self, assignment: Assignment, students: Sequence[Student], by: str, unreviewed_too: bool
    ) -> tuple[int, int]:
        """How many were released, and how many are held for review."""
        counted = [each for each in await self.graded([assignment], students) if each.paper.counts]
        due = [each for each in counted if each.paper.state == "graded" and not each.paper.released]
        ready = [each for each in due if unreviewed_too or not each.paper.needs_review]
        released, pass_score = 0, assignment.terms.pass_score
        for submission in ready:
            try:
                await self.format_of(submission).release(submission.id, by, None, pass_score)
                released += 1
            except UserError as error:  # her marks are incomplete, or it is being read again
                if error.code not in ("scores_needed", "no_verdict"):
                    raise
        return released, len(due) - released

    async def appeal(self, submission: Submission, reason: str) -> Submission:
        await self.format_of(submission).appeal(submission.id, reason)
        return await self._again(submission)

    async def excuse(self, submission: Submission, excused: bool) -> Submission:
        await self.journal.query(self.book.excuse, submission.id, excused)
        sitting = replace(submission.paper.sitting, excused=excused)
        return replace(submission, paper=replace(submission.paper, sitting=sitting))

    async def _require_graded(self, submission: Submission) -> Submission:
        submission = await self.settle(submission)
        if submission.paper.state == "in_progress":
            raise Conflict("interview_open", "The student has not finished.")
        if submission.paper.state != "graded":
            raise Conflict("no_verdict", "This attempt has nothing to grade.")
        return submission

    async def _again(self, submission: Submission) -> Submission:
        return await self._submission(
            submission.assignment, submission.student, submission.paper.sitting
        )

    async def _submission(
        self, assignment: Assignment, student: Student, sitting: AssignedAttempt
    ) -> Submission:
        with unless_erased():
            record = await self.journal.load(sitting.interview_id)
            standing = Standing(sitting, self.journal.summary_of(record), is_expired=False)
            return replace(_submissions([standing], [assignment], [student])[0], record=record)
        kept = await self.of([assignment], [student])
        if not (found := next((each for each in kept if each.id == sitting.interview_id), None)):
            raise missing("attempt")
        return found

    async def _from_record(self, standing: Standing) -> Standing:
        with unless_erased():
            record = await self.journal.peek(standing.sitting.interview_id)
            return replace(standing, summary=self.journal.summary_of(record))
        return standing


def papers_by_seat(found: Sequence[Submission]) -> defaultdict[tuple[str, str], list[Paper]]:
    """By the ids of their assignment and their student."""
    papers = defaultdict(list)
    for each in found:
        papers[each.assignment.id, each.student.id].append(each.paper)
    return papers


def _submissions(
    found: Sequence[Standing], assignments: Sequence[Assignment], students: Sequence[Student]
) -> list[Submission]:
    by_id, by_owner = {a.id: a for a in assignments}, {s.owner: s for s in students}
    made = []
    for each in found:
        assignment, student = by_id[each.sitting.assignment_id], by_owner.get(each.sitting.owner)
        if student and each.summary:
            pass_score, lets_type = assignment.terms.pass_score, assignment.lets_type(student)
            paper = paper_of(each.sitting, each.summary, pass_score, lets_type, each.is_expired)
            made.append(Submission(assignment, student, paper))
    return made
