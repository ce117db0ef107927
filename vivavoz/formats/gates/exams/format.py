"""A teacher's own exams, put together."""

import asyncio
from collections.abc import Mapping
from dataclasses import replace

from vivavoz.core import turns
from vivavoz.core.chores import GRADES
from vivavoz.core.entries import Decided, Entry
from vivavoz.core.locale import language_of
from vivavoz.core.marked import MarkedQuestion
from vivavoz.core.marks import DecisionRequest, Marks
from vivavoz.engine.assignable import Assignable, Choices, Length, Subject, Task
from vivavoz.engine.engine import Engine
from vivavoz.engine.format import Outcome
from vivavoz.formats.gates.exams import views
from vivavoz.formats.gates.exams.conductor import ExamConductor, course_of, exam_lines
from vivavoz.formats.gates.exams.library import Library
from vivavoz.formats.gates.exams.rules import marks
from vivavoz.formats.gates.exams.rules.draw import draw
from vivavoz.formats.gates.exams.rules.exam import CORRECTNESS, OWN_LINES, Exam
from vivavoz.formats.gates.exams.rules.paper import Paper
from vivavoz.formats.gates.exams.rules.setup import ExamRecord, ExamSetup
from vivavoz.formats.gates.exams.schemas import ExamResult
from vivavoz.formats.gates.exams.tables import STORED
from vivavoz.formats.gates.format import Gates
from vivavoz.languages.naming import naming
from vivavoz.runtime.errors import Conflict
from vivavoz.server.schemas.assigned import Clip

_QUESTION_S = 90  # to say the longest one


class Exams(ExamConductor, Assignable[ExamSetup]):
    stored = STORED
    kinds = ("exam",)
    rubric_lines = (CORRECTNESS, *OWN_LINES)
    subject_field = "exam_id"
    review_shape = result_shape = ExamResult

    def __init__(self, engine: Engine) -> None:
        self._gates = gates = engine.formats[Gates]
        super().__init__(engine, gates.panel)
        self.library = Library(gates)

    async def prepare(self, exam: Exam, choices: Choices, seed: int) -> ExamSetup:
        design = exam.design
        sources = await self.library.sources(exam.owner, design)
        line, language = exam_lines(design.locale).question, language_of(design.locale)
        drawn = draw(
            sources, design.question_count, seed, lambda name: naming(line, name, language)
        )
        used = {each.concept_id for each in drawn}
        return ExamSetup(
            exam_id=exam.id,
            design=design,
            concepts=tuple(each.concept for each in sources if each.concept.id in used),
            questions=drawn,
            seed=seed,
            locale=design.locale,
            mode=choices.mode,
            consent=choices.consent,
            patience=choices.patience,
            warm_up=choices.warm_up,
        )

    async def begin(self, owner: str, setup: ExamSetup) -> ExamRecord:
        # Nobody is away while their time to answer still runs.
        longest_s = max(setup.design.answer_s, 60) * setup.time_scale * setup.typing_scale
        setup = replace(setup, idle_s=max(self._gates.panel.rules.away_s, longest_s + _QUESTION_S))
        return await self.engine.begin(owner, setup, course_of(setup).opening())

    async def remove(self, exam: Exam) -> None:
        if await self.is_assigned(exam.owner, exam.id):
            raise Conflict("in_use", "An assignment uses this exam, so it cannot be deleted.")
        await self.library.remove(exam)

    async def start_clock(self, id: str) -> ExamRecord:
        """For someone who types with no call open."""
        record = await self.engine.journal.update(id, lambda r: turns.wake(r) if r.pending else [])
        return record.of(ExamSetup)

    async def grade(self, id: str) -> ExamRecord:
        return await self.await_examiners(id)

    def is_graded(self, record: ExamRecord) -> bool:
        return Paper(record).is_read

    def outcome(self, record: ExamRecord) -> Outcome | None:
        if not self.is_graded(record):
            return None
        mark, decided = self.mark(record).standing, record.decision
        # Whether an undecided one passes is for its assignment's pass score to say.
        result = decided.result if decided else None
        return Outcome(mark.score, result, mark.provisional) if mark else Outcome(provisional=True)

    # In a class

    async def find_subject(self, teacher: str, wanted: Subject) -> tuple[Subject, str]:
        design = (await self.library.find(teacher, wanted.id)).design
        return replace(wanted, version=None, locale=design.locale), design.title

    async def length_of(self, teacher: str, subject_id: str) -> Length:
        design = (await self.library.find(teacher, subject_id)).design
        return Length(design.question_count * (1 + design.follow_ups), design.answer_s)

    async def start_task(self, task: Task) -> ExamRecord:
        exam = await self.library.find(task.teacher, task.subject.id)
        setup = await self.prepare(exam, task.choices, task.seed)
        setup = replace(setup, extra_time=task.extra_time, withheld=True)
        return await self.begin(task.student, setup)

    def mark(self, record: ExamRecord) -> Marks:
        return marks.marks(Paper(record))

    def questions(self, record: ExamRecord) -> list[MarkedQuestion]:
        return Paper(record).questions

    def total_with(self, record: ExamRecord, hers: Mapping[str, float]) -> float | None:
        return marks.total_with(Paper(record), hers)

    def decision_on(self, record: ExamRecord, asked: DecisionRequest, pass_score: float) -> Decided:
        return marks.decision(Paper(record), asked, pass_score)

    async def takes_keys_from(self, teacher: str, subject_id: str, source_id: str) -> bool:
        """Any may: she can have taken the concept out of the exam since it was sat."""
        return True

    async def new_key(self, record: ExamRecord, teacher: str) -> Entry | None:
        authoring = self._gates.authoring
        found = [await authoring.approved(teacher, each.id) for each in record.setup.concepts]
        return Paper(record).corrected_by([concept for concept, _ in filter(None, found)])

    async def review(self, record: ExamRecord) -> tuple[ExamResult, list[Clip]]:
        return await asyncio.to_thread(views.for_teacher, Paper(record)), []

    async def result(self, record: ExamRecord) -> ExamResult:
        is_pending = any(chore.kind in GRADES for chore in self.engine.work.todo(record))
        return await asyncio.to_thread(views.for_student, Paper(record), is_pending)


FORMAT = Exams
