"""Answers that come whole, typed or as a file, and wait for their grade."""

import asyncio
import time
from dataclasses import dataclass

from vivavoz.examiner.local.model import LocalModel
from vivavoz.interview import turns
from vivavoz.interview.entries import ChoreKind, Entry, Replied
from vivavoz.interview.locale import language_of
from vivavoz.interview.moves import Ask
from vivavoz.interview.record import Record
from vivavoz.pipeline.audio import decode
from vivavoz.pipeline.speech_to_text import SpeechToText
from vivavoz.runtime.errors import UserError
from vivavoz.runtime.settings import Settings
from vivavoz.service.interviews import Interviews, NewAnswer
from vivavoz.service.journal import Journal, refusals, unless_store_fails
from vivavoz.service.task_queue import TaskQueue

MAX_AUDIO_S = 1800


@dataclass(frozen=True)
class Responder:
    settings: Settings
    journal: Journal
    interviews: Interviews
    task_queue: TaskQueue
    stt: SpeechToText
    local_model: LocalModel

    def is_settled(self, record: Record, turn: int) -> bool:
        """Whether `turn` is over, so that naming it again only asks for its reply."""
        found = record.turn(turn)
        reopened = record.pending is not None and record.pending.turn == turn
        return found is not None and bool(found.answer or found.skipped) and not reopened

    def open_turn(self, record: Record, named: int | None) -> int:
        if named and turns.takes_late_answer(record, named, self.journal.now()):
            return named
        with refusals():
            turns.require_pending(record)
            return turns.require_pending(record, named).turn

    async def hear(self, record: Record, file: bytes, code: str | None) -> NewAnswer:
        audio = await asyncio.to_thread(decode, file, MAX_AUDIO_S)
        speech = await self.stt.hear(audio, language_of(record.setup.locale), record.setup.terms)
        if not speech.words:
            raise UserError("no_speech", "No words could be made out. Record the answer again.")
        return NewAnswer(speech.text, speech, audio, code)

    async def respond(
        self, record: Record, turn: int, answer: NewAnswer, patient: bool = True
    ) -> Record:
        """The record to reply from. Wording the follow-up and grading share one deadline."""
        began = time.monotonic()
        text = answer.correction or answer.text
        move = await self.interviews.plan(record, text, answer.code)
        if isinstance(move, Ask) and record.pending:
            move = await self.interviews.reword(record, text, move, answer.code)
        await self.interviews.answer(record.id, turn, answer, move)
        return await self.reply(record.id, turn, time.monotonic() - began, patient)

    async def reply(
        self, id: str, turn: int, waited_s: float = 0.0, patient: bool = True
    ) -> Record:
        """The record as it stood when `turn` was first replied to."""

        def note_first_reply(latest: Record) -> list[Entry]:
            first = self.is_settled(latest, turn) and not latest.turns[turn - 1].replied_seq
            return [Replied(turn)] if first else []

        record = await self.journal.load(id)
        if not record.turns[turn - 1].replied_seq:
            limit_s = 0.0 if record.setup.mode == "phone" else self.settings.grading_deadline_s
            better: list[ChoreKind] = ["llm_grade"]
            if patient and self.local_model.status.state == "ready":
                better.append("local_grade")
            topic = record.turns[turn - 1].ask.topic
            record = await self.task_queue.graded(id, topic, limit_s - waited_s, better)
            with unless_store_fails():
                record = await self.journal.update(id, note_first_reply)
        seq = record.turns[turn - 1].replied_seq
        return await self.journal.as_of(id, seq) if seq and seq != record.seq else record
