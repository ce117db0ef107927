"""A format that a teacher can set, and whose grade she has the last word on."""

import time
from abc import abstractmethod
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import ClassVar

from pydantic import BaseModel

from vivavoz.core import entries as e
from vivavoz.core import hearing, marked, turns
from vivavoz.core.chores import GRADES
from vivavoz.core.entries import Entry
from vivavoz.core.locale import Locale
from vivavoz.core.marked import MarkedQuestion
from vivavoz.core.marks import OVERALL, SURE, DecisionRequest, Mark, Marks, Result, Summary
from vivavoz.core.moves import Patience
from vivavoz.core.project import Project
from vivavoz.core.record import Record
from vivavoz.core.setup import Mode
from vivavoz.engine.format import Format, S
from vivavoz.engine.journal import unless_erased
from vivavoz.runtime.errors import Conflict, UserError

_RELISTENING_SHARE = 0.4  # of the deadline, the rest being the examiner's


@dataclass(frozen=True)
class Subject:
    """What is set: a concept, a question set."""

    kind: str
    id: str
    version: str | None
    locale: Locale


@dataclass(frozen=True)
class Length:
    answers: int
    answer_s: int


@dataclass(frozen=True)
class Choices:
    """What is left to whoever sits it."""

    mode: Mode
    consent: bool
    patience: Patience
    warm_up: bool
    project: Project | None


@dataclass(frozen=True)
class Task:
    """One student's attempt, before it begins."""

    teacher: str
    student: str
    subject: Subject
    choices: Choices
    seed: int  # of any draw of questions
    extra_time: float
    speech_signals: bool


class Assignable(Format[S]):
    kinds: ClassVar[tuple[str, ...]]  # of assignment
    rubric_lines: ClassVar[tuple[str, ...]] = ()
    subject_field: ClassVar[str]  # what the routes of classes call `Subject.id`
    review_shape: ClassVar[type[BaseModel]]
    result_shape: ClassVar[type[BaseModel]]
    # Given a teacher and a subject's id. The classroom sets it.
    is_assigned: Callable[[str, str], Awaitable[bool]]
    # Given a teacher and the id of something whose keys she may have corrected. Likewise.
    keys_changed: Callable[[str, str], Awaitable[None]]

    @abstractmethod
    async def find_subject(self, teacher: str, wanted: Subject) -> tuple[Subject, str]:
        """With its own version and locale, and its name."""

    @abstractmethod
    async def start_task(self, task: Task) -> Record[S]:
        """Its grade is withheld."""

    async def length_of(self, teacher: str, subject_id: str) -> Length | None:
        """None where the kind alone tells it."""
        return None

    def kind_of(self, record: Record[S]) -> str:
        return self.kinds[0]

    def check_resumed(self, record: Record[S], choices: Choices) -> None:
        """Raises if the attempt that is under way is not the one that these choices ask for."""

    @abstractmethod
    async def grade(self, id: str) -> Record[S]:
        """Waits for the best grade that the report's deadline allows."""

    @abstractmethod
    def is_graded(self, record: Record[S]) -> bool: ...

    @abstractmethod
    def mark(self, record: Record[S]) -> Marks:
        """Of a graded attempt."""

    @abstractmethod
    def decision_on(
        self, record: Record[S], asked: DecisionRequest, pass_score: float
    ) -> e.Decided:
        """The whole grade, as the teacher leaves it."""

    @abstractmethod
    async def review(self, record: Record[S]) -> tuple[BaseModel, Sequence[BaseModel]]:
        """For the teacher, with the answer key, and the clips that she can play."""

    @abstractmethod
    async def result(self, record: Record[S]) -> BaseModel:
        """For the student."""

    def questions(self, record: Record[S]) -> Sequence[MarkedQuestion]:
        """Of a graded attempt, for the teacher."""
        return ()

    def total_with(self, record: Record[S], hers: Mapping[str, float]) -> float | None:
        """The mark for the whole, given hers for some of the questions."""
        examiners = self.mark(record).examiners
        return marked.total_with(
            hers, self.questions(record), examiners.score if examiners else None
        )

    def score_by_question(self, record: Record[S]) -> float | None:
        """What her marks for questions would make of the grade. They move one that she gave."""
        total = self.total_with(record, marked.her_scores(record))
        if total is None or not record.decision:
            return total
        before = self.total_with(record, marked.her_decided_scores(record))
        standing = self.mark(record).standing
        if before is None or not standing or standing.score == before:
            return total
        return marked.moved(standing.score, total - before)

    async def takes_keys_from(self, teacher: str, subject_id: str, source_id: str) -> bool:
        return subject_id == source_id

    async def new_key(self, record: Record[S], teacher: str) -> Entry | None:
        """What has the attempt read again, if she has corrected a key that it was read by."""
        return None

    def summarise(self, record: Record[S]) -> Summary | None:
        if not record.setup.withheld:
            return None
        if record.pending:
            return Summary("in_progress")
        began = any(t.heard or t.played or t.answer or t.skipped for t in record.turns)
        if record.end_reason == "idle" and record.setup.mode != "text" and not began:
            return Summary("unheard")
        if not self.is_graded(record):
            return Summary("grading")
        marks = self.mark(record)
        if record.under_appeal:
            marks = replace(marks, flags=(*marks.flags, "appealed"))
        typed = hearing.has_typed_words(record)
        decided, released = record.decision, not record.is_withheld
        return Summary(
            "graded", marks, typed, bool(decided), released, bool(decided and decided.in_bulk)
        )

    # The one way to rule on a grade. Callers check who is asking.

    async def decide(
        self, id: str, asked: DecisionRequest, pass_score: float | None = None
    ) -> Record[S]:
        """Only an attempt's class knows its `pass_score`."""

        def decide(record: Record[S]) -> list[Entry]:
            if pass_score is None and _has_her_marks(record):
                raise Conflict("marked_in_class", "It has marks from its class. Decide it there.")
            scores = self._new_scores(record, asked)
            decided = self._decided(_with(record, scores), asked, pass_score or 0)
            is_repeat = record.decision and not (record.under_appeal or scores)
            if is_repeat and record.decision in (decided, replace(decided, confirms=False)):
                return []
            _require_seen(record, asked.revision)
            has_marks = marked.has_undecided_scores(_with(record, scores))
            by_question = has_marks and asked.score is None and not asked.result
            if not (decided.confirms or decided.reason or by_question):
                raise UserError("invalid_request", "reason: an override needs one")
            return [*scores, decided]

        await self.grade(id)
        return await self.rule(id, decide)

    def mark_if(self, record: Record[S], asked: DecisionRequest, pass_score: float) -> Mark | None:
        """The mark that `decide` would leave. Nothing is written."""
        record = _with(record, self._new_scores(record, asked))
        mark = self.mark(_with(record, [self._decided(record, asked, pass_score)])).standing
        return mark and mark.held_to(pass_score)

    async def mark_questions(self, id: str, asked: DecisionRequest, pass_score: float) -> Record[S]:
        """Her mark on the last of them decides the whole, as does any on a settled attempt."""

        def mark(record: Record[S]) -> list[Entry]:
            if not (scores := self._new_scores(record, asked)):
                return []
            _require_seen(record, asked.revision)
            record = _with(record, scores)
            left = {each.id for each in self.questions(record)} - marked.her_scores(record).keys()
            if record.under_appeal or (left and not record.is_settled):
                return scores  # an appeal is answered in words
            if self.score_by_question(record) is None:
                return scores  # a rubric line still waits for her
            return [*scores, self._decided(record, asked, pass_score)]

        return await self.rule(id, mark)

    async def confirm_unseen(self, id: str, by: str, pass_score: float) -> Record[S]:
        """Unless she has decided it meanwhile, or the examiner is no longer sure."""

        def confirm(record: Record[S]) -> list[Entry]:
            if record.decision or record.under_appeal or (self.mark(record).sureness or 0) < SURE:
                return []
            return [replace(self._decided(record, DecisionRequest(by), pass_score), in_bulk=True)]

        return await self.rule(id, confirm)

    async def read_again(self, id: str, teacher: str) -> None:
        """If she has corrected a key that it was read by, and has not settled its grade."""
        record = (await self.engine.journal.load(id)).of(self.stored.setup)
        if not record.is_settled and (entry := await self.new_key(record, teacher)):
            await self.engine.journal.update(
                id, lambda latest: [] if latest.is_settled else [entry]
            )

    async def release(
        self, id: str, by: str, seen: int | None = None, pass_score: float = 0
    ) -> Record[S]:
        def release(record: Record[S]) -> list[Entry]:
            if not record.is_withheld:
                return []
            _require_seen(record, seen)
            if not marked.has_undecided_scores(record):
                return [e.Released(by)]
            if not record.decision and self.score_by_question(record) is None:
                raise UserError("scores_needed", "Some marks are missing. Give them, or a score.")
            return [self._decided(record, DecisionRequest(by), pass_score), e.Released(by)]

        return await self.rule(id, release)

    async def unrelease(self, id: str, by: str) -> Record[S]:
        return await self.rule(id, lambda record: [] if record.is_withheld else [e.Unreleased(by)])

    async def appeal(self, id: str, reason: str) -> Record[S]:
        """One at a time: another changes nothing until a teacher has decided."""

        def appeal(record: Record[S]) -> list[Entry]:
            require_released(record)
            return [] if record.under_appeal else [e.Appealed(reason)]

        return await self.rule(id, appeal)

    async def rule(self, id: str, entries_for: Callable[[Record[S]], list[Entry]]) -> Record[S]:
        """Appends to a record that has a grade."""

        def on_graded(latest: Record) -> list[Entry]:
            record = latest.of(self.stored.setup)
            if not self.is_graded(record):
                raise Conflict("no_verdict", "The attempt has no grade yet.")
            return entries_for(record)

        return (await self.engine.journal.update(id, on_graded)).of(self.stored.setup)

    def _new_scores(self, record: Record[S], asked: DecisionRequest) -> list[Entry]:
        if not asked.question_scores:
            return []
        if foreign := asked.question_scores.keys() - {each.id for each in self.questions(record)}:
            raise UserError("invalid_request", f"The attempt has no question {min(foreign)}.")
        hers, scores = marked.her_scores(record), asked.question_scores.items()
        return [e.QuestionMarked(asked.by, id, new) for id, new in scores if hers.get(id) != new]

    def _decided(self, record: Record[S], asked: DecisionRequest, pass_score: float) -> e.Decided:
        if _goes_by_question(record, asked):
            kept = None if asked.by_rule else self._overturned_to(record, pass_score)
            score, result = self.score_by_question(record), asked.result or kept
            asked = replace(asked, score=score, result=result, by_question=True)
        return self.decision_on(record, asked, pass_score)

    def _overturned_to(self, record: Record[S], pass_score: float) -> Result | None:
        """The result that she chose in place of the examiner's."""
        decided, its = record.decision, self.mark(record).examiners
        if not (decided and decided.pins_result):
            return None
        return None if its and its.held_to(pass_score).result == decided.result else decided.result

    async def await_grade(self, id: str) -> None:
        """As long as `grade` would, but it asks for no work that is not due anyway."""
        with unless_erased():
            limit_s = self.engine.settings.report_deadline_s
            await self.engine.task_queue.wait(id, self.engine.can_do_now, limit_s)

    async def await_examiners(self, id: str) -> Record[S]:
        """The second transcript, then the better examiners until the deadline, then any grade."""
        wait, limit_s = self.engine.task_queue.wait, self.engine.settings.report_deadline_s
        deadline = time.monotonic() + limit_s
        record = await self.engine.journal.load(id)
        turns.require_over(record)
        if not record.grades_wanted:
            await wait(id, lambda chore: chore.kind == "relisten", limit_s * _RELISTENING_SHARE)
        await self.want_grades(id)
        can_do_now, left_s = self.engine.can_do_now, deadline - time.monotonic()
        await wait(id, lambda chore: chore.kind in GRADES and can_do_now(chore), left_s)
        return (await wait(id, lambda chore: chore.kind == "grade", None)).of(self.stored.setup)

    async def want_grades(self, id: str) -> Record[S]:
        def want(record: Record) -> list[Entry]:
            turns.require_over(record)
            return [] if record.grades_wanted else [e.GradesWanted()]

        return (await self.engine.journal.update(id, want)).of(self.stored.setup)


def require_released(record: Record) -> None:
    if record.is_withheld:
        raise Conflict("no_verdict", "The result has not been released yet.")


def _require_seen(record: Record, seen: int | None) -> None:
    if seen not in (None, record.grade_revision):
        message = "A new grade, a decision or an appeal has come since you looked. Look again."
        raise Conflict("grade_changed", message)


def _has_her_marks(record: Record) -> bool:
    has_her_own = record.decision is not None and OVERALL in record.decision.scores
    return has_her_own or marked.has_undecided_scores(record)


def _goes_by_question(record: Record, asked: DecisionRequest) -> bool:
    return asked.score is None and not asked.scores and marked.has_undecided_scores(record)


def _with(record: Record[S], entries: Sequence[Entry]) -> Record[S]:
    return reduce(lambda so_far, entry: so_far.after(entry, so_far.created_at), entries, record)
