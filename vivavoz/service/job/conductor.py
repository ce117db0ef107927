"""Drives a job interview: reads each answer, fits questions to the CV, grades and reviews."""

from dataclasses import replace

from vivavoz.examiner.llm import Unavailable
from vivavoz.examiner.reader import Reader
from vivavoz.interview import entries as e
from vivavoz.interview.chores import GRADES, grading, may_change
from vivavoz.interview.entries import Chore, Entry
from vivavoz.interview.job import course, report
from vivavoz.interview.job.assessment import Reading
from vivavoz.interview.job.course import gradable_topic
from vivavoz.interview.job.setup import JobRecord, JobSetup
from vivavoz.interview.moves import Ask, Move
from vivavoz.interview.usage import Spend
from vivavoz.service.conductor import Conductor, Outcome
from vivavoz.service.job.panel import Panel, topic_so_far


class JobConductor(Conductor[JobSetup]):
    def __init__(self, panel: Panel) -> None:
        self._panel = panel

    async def plan(self, record: JobRecord, text: str | None, code: str | None, now: float) -> Move:
        format, reading = self._panel.format(record), Reading()
        if text is not None and format.may_follow_up(record, now):
            reading = await self._read(record, text, code)
        return format.next_move(record, reading, now)

    def lines_ahead(self, record: JobRecord, now: float) -> list[Ask]:
        return self._panel.format(record).lines_ahead(record, now)

    async def reword(
        self, record: JobRecord, text: str, code: str | None, ask: Ask, spend: Spend
    ) -> Ask:
        if not (llm := self._panel.llm_for(record)):
            return ask
        brief, topic = self._panel.brief(record, ask.topic), topic_so_far(record, text, code)
        reading = await self._read(record, text, code)
        line = await llm.follow_up(brief, topic, reading, ask.text, spend)
        return replace(ask, text=line, personal=True)

    def chores(self, record: JobRecord, relistening: set[Chore]) -> set[Chore]:
        todo = grading(record, self._panel.engine.graders(record), relistening)
        if record.pending and self._wants_fit(record, topic := record.pending.ask.topic + 1):
            todo.add(Chore("fit", topic))
        return todo

    async def do(
        self, record: JobRecord, chore: Chore, todo: set[Chore], spend: Spend
    ) -> Entry | None:
        if chore.kind in GRADES:
            return await self._grade(record, chore, todo, spend)
        if chore.kind in ("review", "local_review", "llm_review"):
            return await self._review(record, chore, todo, spend)
        await self.fit(record, chore.index, spend)
        return None

    def outcome(self, record: JobRecord) -> Outcome | None:
        if course.state(record) in ("questioning", "evaluating"):
            return None
        return Outcome(report.final_score(record).overall)

    async def fit(self, record: JobRecord, topic: int, spend: Spend) -> None:
        """Tried once: the bank's own wording is a good question already."""
        if not (self._panel.llm and self._wants_fit(record, topic)):
            return
        question = record.setup.questions[topic]
        try:
            text = await self._panel.llm.fit(self._panel.brief(record, topic), question, spend)
        except Unavailable:
            text = question.text
        self._panel.fitted.setdefault(record.id, {})[topic] = text

    def _wants_fit(self, record: JobRecord, topic: int) -> bool:
        setup = record.setup
        return (
            bool(self._panel.llm_for(record) and setup.cv and not setup.retry_of)
            and topic < len(setup.questions)
            and setup.questions[topic].stage == "main"
            and topic not in self._panel.fitted.get(record.id, ())
        )

    async def _grade(
        self, record: JobRecord, chore: Chore, todo: set[Chore], spend: Spend
    ) -> Entry:
        brief = self._panel.grading_brief(record, chore.index)
        if not (topic := gradable_topic(record, chore.index)):
            grade = self._panel.builtin.poorly_heard(record.setup.locale)
        elif chore.kind == "llm_grade" and self._panel.llm:
            unsettled = may_change(record, chore.index, todo)
            grade = await self._panel.llm.grade(brief, topic, spend, unsettled)
        else:
            grade = await self._panel.builtin.grade(brief, topic, self._reader_for(chore))
        return e.Graded(chore.index, chore.basis, grade)

    async def _review(
        self, record: JobRecord, chore: Chore, todo: set[Chore], spend: Spend
    ) -> Entry:
        brief = self._panel.grading_brief(record, len(record.setup.questions))
        heard = {n: topic for n in sorted(record.grades) if (topic := gradable_topic(record, n))}
        topics, grades = list(heard.values()), [record.grades[n].grade for n in heard]
        if chore.kind == "llm_review" and self._panel.llm:
            unsettled = any(may_change(record, topic, todo) for topic in record.grades)
            review = await self._panel.llm.review(brief, topics, grades, spend, unsettled)
        else:
            review = await self._panel.builtin.review(
                brief, topics, grades, self._reader_for(chore)
            )
        return e.Reviewed(chore.basis, review)

    def _reader_for(self, chore: Chore) -> Reader | None:
        return self._panel.engine.reader if chore.kind.startswith("local_") else None

    async def _read(self, record: JobRecord, text: str, code: str | None) -> Reading:
        brief = self._panel.brief(record, record.turns[-1].ask.topic)
        return await self._panel.builtin.read(brief, topic_so_far(record, text, code))
