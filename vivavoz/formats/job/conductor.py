"""Drives a job interview: reads each answer, fits questions to the CV, grades and reviews."""

from dataclasses import replace

from vivavoz.core import entries as e
from vivavoz.core.chores import GRADES, grading, may_change
from vivavoz.core.entries import Chore, Entry
from vivavoz.core.grades import Reading
from vivavoz.core.moves import Ask, Given, Move
from vivavoz.core.usage import Spend
from vivavoz.engine.engine import Engine
from vivavoz.engine.format import Format, Outcome
from vivavoz.examiner.llm import Unavailable
from vivavoz.examiner.reader import Reader
from vivavoz.formats.job.examining.llm import JobLlm
from vivavoz.formats.job.panel import Panel, topic_so_far
from vivavoz.formats.job.rules import flow, report
from vivavoz.formats.job.rules.flow import gradable_topic
from vivavoz.formats.job.rules.setup import JobRecord, JobSetup


class JobConductor(Format[JobSetup]):
    def __init__(self, engine: Engine, panel: Panel) -> None:
        super().__init__(engine)
        self.panel = panel

    async def plan(self, record: JobRecord, given: Given) -> Move:
        turn_flow, reading = self.panel.flow(record), Reading()
        if given.text is not None and turn_flow.may_follow_up(record, given.now):
            reading = await self._read(record, given.text, given.code)
        return turn_flow.next_move(record, reading, given.now)

    def lines_ahead(self, record: JobRecord, now: float) -> list[Ask]:
        return self.panel.flow(record).lines_ahead(record, now)

    async def reword(self, record: JobRecord, given: Given, ask: Ask, spend: Spend) -> Ask:
        text, code = given.text or "", given.code
        if not (llm := self.panel.llm_for(record)):
            return ask
        brief, topic = self.panel.brief(record, ask.topic), topic_so_far(record, text, code)
        reading = await self._read(record, text, code)
        line = await llm.follow_up(brief, topic, reading, ask.text, spend)
        return replace(ask, text=line, personal=True)

    def chores(self, record: JobRecord, relistening: set[Chore]) -> set[Chore]:
        todo = grading(record, self.engine.graders(record), relistening)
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
        if flow.state(record) in ("questioning", "evaluating"):
            return None
        return Outcome(report.final_score(record).overall)

    async def fit(self, record: JobRecord, topic: int, spend: Spend) -> None:
        """Tried once: the bank's own wording is a good question already."""
        llm = self.panel.llm_for(record)
        if not (llm and self._wants_fit(record, topic)):
            return
        question = record.setup.questions[topic]
        try:
            text = await llm.fit(self.panel.brief(record, topic), question, spend)
        except Unavailable:
            text = question.text
        self.panel.fitted.setdefault(record.id, {})[topic] = text

    def _wants_fit(self, record: JobRecord, topic: int) -> bool:
        setup = record.setup
        return (
            bool(self.panel.llm_for(record) and setup.cv and not setup.retry_of)
            and topic < len(setup.questions)
            and setup.questions[topic].stage == "main"
            and topic not in self.panel.fitted.get(record.id, ())
        )

    async def _grade(
        self, record: JobRecord, chore: Chore, todo: set[Chore], spend: Spend
    ) -> Entry:
        brief = self.panel.grading_brief(record, chore.index)
        if not (topic := gradable_topic(record, chore.index)):
            grade = self.panel.builtin.poorly_heard(record.setup.locale)
        elif chore.kind == "llm_grade" and self.engine.llm:
            unsettled = may_change(record, chore.index, todo)
            grade = await self.engine.llm.grade(brief, topic, spend, unsettled)
        else:
            grade = await self.panel.builtin.grade(brief, topic, self._reader_for(chore))
        return e.Graded(chore.index, chore.basis, grade)

    async def _review(
        self, record: JobRecord, chore: Chore, todo: set[Chore], spend: Spend
    ) -> Entry:
        brief = self.panel.grading_brief(record, len(record.setup.questions))
        heard = {n: topic for n in sorted(record.grades) if (topic := gradable_topic(record, n))}
        topics, grades = list(heard.values()), [record.grades[n].grade for n in heard]
        if chore.kind == "llm_review" and self.engine.llm:
            unsettled = any(may_change(record, topic, todo) for topic in record.grades)
            review = await JobLlm(self.engine.llm).review(brief, topics, grades, spend, unsettled)
        else:
            review = await self.panel.builtin.review(brief, topics, grades, self._reader_for(chore))
        return e.Reviewed(chore.basis, review)

    def _reader_for(self, chore: Chore) -> Reader | None:
        return self.engine.reader if chore.kind.startswith("local_") else None

    async def _read(self, record: JobRecord, text: str, code: str | None) -> Reading:
        brief = self.panel.brief(record, record.turns[-1].ask.topic)
        return await self.panel.builtin.read(brief, topic_so_far(record, text, code))
