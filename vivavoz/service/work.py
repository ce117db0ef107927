"""How each chore is done. `service.jobs` decides when."""

import asyncio

from vivavoz.examiner.llm import Spend, Unavailable
from vivavoz.interview import entries as e
from vivavoz.interview.chores import chores, may_change
from vivavoz.interview.entries import Chore, Entry
from vivavoz.interview.locale import language_of
from vivavoz.interview.record import Record
from vivavoz.pipeline.audio import decode
from vivavoz.pipeline.ears import Ears
from vivavoz.runtime.scheduler import Priority, Scheduler
from vivavoz.service.panel import Panel
from vivavoz.service.recordings import Recordings

# A second transcript with under this share of the first one's words has lost part of the answer.
_WORDS_KEPT = 0.6


class Work:
    def __init__(
        self, panel: Panel, ears: Ears, recordings: Recordings, scheduler: Scheduler
    ) -> None:
        self._panel = panel
        self._ears = ears
        self._recordings = recordings
        self._scheduler = scheduler
        self._one_recording = asyncio.Lock()  # decoded at a time, however many wait

    def todo(self, record: Record) -> set[Chore]:
        todo = chores(record, self._panel.llm is not None, self._ears.can_review)
        if record.pending and self._wants_fit(record, topic := record.pending.ask.topic + 1):
            todo.add(Chore("fit", topic))
        return todo - record.given_up

    async def do(self, record: Record, chore: Chore, spend: Spend) -> Entry | None:
        match chore.kind:
            case "grade" | "llm_grade":
                return await self._grade(record, chore, spend)
            case "review" | "llm_review":
                return await self._review(record, chore, spend)
            case "relisten":
                return await self._relisten(record, chore)
            case "fit":
                await self.fit(record, chore.index, spend)
                return None

    async def fit(self, record: Record, topic: int, spend: Spend) -> None:
        """Tried once: the bank's own wording is a good question already."""
        if not (self._panel.llm and self._wants_fit(record, topic)):
            return
        question = record.setup.questions[topic]
        try:
            text = await self._panel.llm.fit(self._panel.brief(record, topic), question, spend)
        except Unavailable:
            text = question.text
        self._panel.fitted.setdefault(record.id, {})[topic] = text

    def _wants_fit(self, record: Record, topic: int) -> bool:
        setup = record.setup
        return (
            bool(self._panel.llm_for(record) and setup.cv and not setup.retry_of)
            and topic < len(setup.questions)
            and setup.questions[topic].stage == "main"
            and topic not in self._panel.fitted.get(record.id, ())
        )

    async def _grade(self, record: Record, chore: Chore, spend: Spend) -> Entry:
        brief, topic = self._panel.grading_brief(record, chore.index), record.topic(chore.index)
        if chore.kind == "llm_grade" and self._panel.llm:
            unsettled = may_change(record, chore.index, self.todo(record))
            grade = await self._panel.llm.grade(brief, topic, spend, unsettled)
        else:
            grade = await self._panel.builtin.grade(brief, topic)
        return e.Graded(chore.index, chore.basis, grade)

    async def _review(self, record: Record, chore: Chore, spend: Spend) -> Entry:
        brief = self._panel.grading_brief(record, len(record.setup.questions))
        topics = [record.topic(n) for n in sorted(record.grades)]
        grades = [record.grades[n].grade for n in sorted(record.grades)]
        if chore.kind == "llm_review" and self._panel.llm:
            todo = self.todo(record)
            unsettled = any(may_change(record, topic, todo) for topic in record.grades)
            review = await self._panel.llm.review(brief, topics, grades, spend, unsettled)
        else:
            review = await self._panel.builtin.review(brief, topics, grades)
        return e.Reviewed(chore.basis, review)

    async def _relisten(self, record: Record, chore: Chore) -> Entry:
        turn, setup = record.turns[chore.index - 1], record.setup
        assert turn.answer and turn.answer.speech and turn.answer.recording
        first = turn.answer.speech
        async with self._one_recording:
            if not (flac := await self._recordings.flac(record, turn.answer.recording)):
                return e.GaveUp(chore)  # it was in memory only, and the server has restarted
            audio = await self._scheduler.run(Priority.BACKGROUND, lambda: decode(flac))
            second = await self._ears.review(audio, first, language_of(setup.locale), setup.terms)
        if len(second.words) < max(1, _WORDS_KEPT * len(first.words)):
            return e.GaveUp(chore)
        return e.Relistened(turn.number, turn.revision, second)
