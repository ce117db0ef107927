"""Answers that come whole: typed, or as a recording that may first be checked and corrected."""

from dataclasses import dataclass, replace

from vivavoz.interview import entries as e
from vivavoz.interview import turns
from vivavoz.interview.gates import hearing
from vivavoz.interview.gates.setup import GateRecord, GateSetup
from vivavoz.interview.moves import Ask
from vivavoz.runtime.errors import Conflict, UserError
from vivavoz.service.engine import Engine
from vivavoz.service.gates.conductor import GateConductor
from vivavoz.service.interviews import NewAnswer


@dataclass(frozen=True)
class Given:
    """With a recording, sent now or held as a draft, the text corrects its transcript."""

    text: str | None = None
    file: bytes | None = None
    skip: bool = False


@dataclass(frozen=True)
class Answers:
    engine: Engine
    conductor: GateConductor

    async def respond(
        self, record: GateRecord, named: int | None, given: Given
    ) -> tuple[GateRecord, int]:
        """The record once the turn is over, and the turn's number.

        A request is bound to the turn that was open when it came, so one that its own repeat
        overtakes gets that repeat's reply, and answers nothing else.
        """
        responder, interviews = self.engine.responder, self.engine.interviews
        if named and responder.is_settled(record, named):
            return record, named
        turn = responder.open_turn(record, named)
        try:
            await (self._skip(record, turn) if given.skip else self._answer(record, turn, given))
        except UserError as error:
            overtaken = error.code in ("turn_taken", "interview_over")
            if not (overtaken and responder.is_settled(await interviews.load(record.id), turn)):
                raise
        return (await interviews.load(record.id)).of(GateSetup), turn

    async def transcribe(self, record: GateRecord, named: int | None, file: bytes) -> GateRecord:
        """Holds the recording as the turn's draft, for the student to check."""
        turn = self.engine.responder.open_turn(record, named)
        await self.engine.interviews.keep_draft(record.id, turn, await self._hear(record, file))
        return (await self.engine.interviews.load(record.id)).of(GateSetup)

    async def _skip(self, record: GateRecord, turn: int) -> None:
        interviews = self.engine.interviews
        await interviews.skip(record.id, turn, await interviews.plan(record, None))

    async def _answer(self, record: GateRecord, turn: int, given: Given) -> None:
        interviews = self.engine.interviews
        took_s = record.waited_s(self.engine.journal.now())  # before any time of ours
        spoken = await (
            interviews.draft(record) if given.file is None else self._hear(record, given.file)
        )
        if spoken and spoken.speech and spoken.speech.spans:
            spans = spoken.speech.spans
            answer, took_s = replace(spoken, correction=given.text), spans[-1].end - spans[0].start
        elif given.text:
            answer = NewAnswer(given.text)
        else:
            raise UserError(
                "empty_answer", "The answer is empty. Send transcriptText or audioBlob."
            )
        text = answer.correction or answer.text
        move = await self.conductor.move_after(record, text, took_s)
        if isinstance(move, Ask):
            move = await interviews.reword(record, text, move)
        await interviews.answer(record.id, turn, answer, move)

    async def _hear(self, record: GateRecord, file: bytes) -> NewAnswer:
        """A recording that replaces a draft is the re-recording, unless it can't be made out."""
        pending = record.turns[-1]
        if record.draft and not turns.may_retake(pending):
            raise Conflict("no_retake", "This answer has been recorded twice. Hand it in, or type.")
        heard = await self.engine.responder.hear(record, file, None)
        if not heard.speech or hearing.is_lost(heard.speech):
            raise UserError("no_speech", "The words could not be made out. Record it again.")
        if record.draft:
            await self.engine.interviews.note(record.id, e.Retaken(pending.number))
        return heard
