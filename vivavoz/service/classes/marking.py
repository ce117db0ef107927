"""Attempts as papers: read, decided on, released and appealed. Callers check who is asking."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import cast

from vivavoz.interview import entries as e
from vivavoz.interview.classes import papers
from vivavoz.interview.classes.enrolment import AssignedAttempt, Assignment, Student
from vivavoz.interview.classes.papers import OVERALL, Mark, Paper
from vivavoz.interview.drills.setup import DrillSetup
from vivavoz.interview.entries import Entry
from vivavoz.interview.gates.rubric import Result, RubricLine
from vivavoz.interview.gates.setup import GateSetup
from vivavoz.interview.record import Record
from vivavoz.runtime.errors import Conflict, UserError
from vivavoz.service.classes.found import missing, one
from vivavoz.service.drills.drills import Drills
from vivavoz.service.gates.gates import Gates
from vivavoz.service.journal import Journal, unless_erased
from vivavoz.store.classes import Classbook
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
class Ruling:
    by: str
    scores: Mapping[RubricLine, int] = field(default_factory=dict)  # of a gate
    score: float | None = None  # of a drill
    result: Result | None = None
    reason: str = ""


@dataclass(frozen=True)
class Marking:
    journal: Journal
    book: Classbook
    gates: Gates
    drills: Drills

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
        is_drill = submission.assignment.kind == "drill"
        await (self.drills.grade if is_drill else self.gates.verdicts.graded)(submission.id)
        return await self._again(submission)

    async def decide(self, submission: Submission, ruling: Ruling) -> Submission:
        submission = await self._gradable(submission)
        is_drill = submission.assignment.kind == "drill"
        if ruling.scores if is_drill else ruling.score is not None:
            raise UserError("invalid_request", "A gate takes dimension_scores, a drill a score.")
        if is_drill:
            return await self._write(
                submission, lambda paper: _on_drill(paper, submission.assignment, ruling)
            )
        given = (
            submission.record and self.gates.panel.attempt(submission.record.of(GateSetup)).verdict
        )
        if not ((given and len(given.scores) > 1) or ruling.scores):
            raise UserError("invalid_request", "The examiner gave no grade. Give dimension_scores.")
        verdicts = self.gates.verdicts
        await verdicts.decide(submission.id, ruling.by, ruling.scores, ruling.result, ruling.reason)
        return await self._again(submission)

    async def release(self, submission: Submission, by: str) -> Submission:
        submission = await self._gradable(submission)
        return await self._write(
            submission, lambda paper: [] if paper.released else [e.Released(by)]
        )

    async def release_all(
        self, assignment: Assignment, students: Sequence[Student], by: str, unreviewed_too: bool
    ) -> tuple[int, int]:
        """How many were released, and how many are held for review."""
        graded = await self.graded(assignment, students)
        found = [
            submission for theirs in graded for submission in theirs if submission.paper.counts
        ]
        due = [w for w in found if w.paper.state == "graded" and not w.paper.released]
        ready = [
            submission for submission in due if unreviewed_too or not submission.paper.needs_review
        ]
        for submission in ready:
            await self.release(submission, by)
        return len(ready), len(due) - len(ready)

    async def appeal(self, submission: Submission, reason: str) -> Submission:
        """One at a time: another changes nothing until the teacher has answered."""

        def appeal(paper: Paper) -> list[Entry]:
            if not paper.released:
                raise Conflict("no_verdict", "The result has not been released yet.")
            return [] if "appealed" in paper.flags else [e.Appealed(reason)]

        return await self._write(submission, appeal)

    async def excuse(self, submission: Submission, excused: bool) -> Submission:
        await self.journal.query(self.book.excuse, submission.id, excused)
        sitting = replace(submission.paper.sitting, excused=excused)
        return replace(submission, paper=replace(submission.paper, sitting=sitting))

    async def _gradable(self, submission: Submission) -> Submission:
        submission = await self.settle(submission)
        if submission.paper.state == "in_progress":
            raise Conflict("interview_open", "The student has not finished.")
        if submission.paper.state != "graded":
            raise Conflict("no_verdict", "This attempt has nothing to grade.")
        return submission

    async def _write(
        self, submission: Submission, decide: Callable[[Paper], list[Entry]]
    ) -> Submission:
        given = (submission.assignment, submission.student, submission.paper.sitting)
        await self.journal.update(submission.id, lambda record: decide(self._paper(*given, record)))
        return await self._again(submission)

    async def _again(self, submission: Submission) -> Submission:
        return await self._submission(
            submission.assignment, submission.student, submission.paper.sitting
        )

    async def _submission(
        self, assignment: Assignment, student: Student, sitting: AssignedAttempt
    ) -> Submission:
        with unless_erased():
            record = await self.journal.load(sitting.interview_id)
            if assignment.kind == "drill" and not (record.pending or record.grades_wanted):
                # A drill is graded only on request, and this is one.
                record = await self.journal.append(record.id, e.GradesWanted())
            return Submission(
                assignment, student, self._paper(assignment, student, sitting, record), record
            )
        return Submission(assignment, student, await self._expired(assignment, sitting), None)

    def _paper(
        self, assignment: Assignment, student: Student, sitting: AssignedAttempt, record: Record
    ) -> Paper:
        lets_type, pass_score = assignment.lets_type(student), assignment.terms.pass_score
        if assignment.kind == "drill":
            drill, is_grading = record.of(DrillSetup), self.drills.awaits_reading(record)
            return papers.of_drill(sitting, drill, pass_score, lets_type, is_grading)
        return papers.of_gate(sitting, self.gates.panel.attempt(record.of(GateSetup)), lets_type)

    async def _expired(self, assignment: Assignment, sitting: AssignedAttempt) -> Paper:
        kept = await self.journal.query(OldScores(self.journal.store.engine).of, sitting.owner)
        old = next((each for each in kept if each.id == sitting.interview_id), None)
        if not old or old.score is None:
            return Paper(sitting, "expired")
        result = cast(Result | None, old.result)
        by_score = papers.drill_mark(old.score, assignment.terms.pass_score)
        return Paper(
            sitting, "expired", Mark(old.score, result or by_score.result, old.provisional)
        )


def _on_drill(paper: Paper, assignment: Assignment, ruling: Ruling) -> list[Entry]:
    if not (standing := paper.mark):
        raise Conflict("no_verdict", "This attempt has nothing to grade.")
    new = standing
    if ruling.score is not None and ruling.score != standing.score:
        new = papers.drill_mark(ruling.score, assignment.terms.pass_score)
    result = ruling.result or new.result
    confirms = (new.score, result) == (standing.score, standing.result)
    if not (confirms or ruling.reason):
        raise UserError("invalid_request", "reason: an override needs one")
    decided = e.Decided(ruling.by, confirms, {OVERALL: new.score}, result, ruling.reason)
    return [] if decided == paper.decision and "appealed" not in paper.flags else [decided]
