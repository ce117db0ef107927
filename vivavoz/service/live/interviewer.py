"""Conducts a live interview: says what comes next, and saves each turn as its reply is released."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from itertools import cycle
from typing import Any

from vivavoz.interview.assessment import Usage
from vivavoz.interview.entries import Cut
from vivavoz.interview.locale import language_of
from vivavoz.interview.moves import TurnPolicy
from vivavoz.interview.record import Record
from vivavoz.pipeline.actions import Action, Guess, Obey, Release, Signal
from vivavoz.pipeline.mouth import Line
from vivavoz.pipeline.phrases import Request
from vivavoz.runtime.errors import UserError
from vivavoz.service.engine import Engine
from vivavoz.service.interviews import NewAnswer
from vivavoz.service.live import events
from vivavoz.service.live.answers import answer_event, new_answer
from vivavoz.service.live.listener import Listener
from vivavoz.service.live.planner import Plan, Planner, best_move, line_for
from vivavoz.service.live.script import fixed_lines, script_for
from vivavoz.service.live.speaker import Kind, Speaker

ACK_AFTER_SPEECH_S, ACK_AFTER_RELEASE_S = 1.2, 0.3  # when a late reply is covered by a "ya"


@dataclass
class OpenTurn:
    """The turn being answered, and what it holds besides the speech of this call."""

    record: Record
    draft: NewAnswer | None = None  # said before a reconnect
    code: str | None = None
    times_asked: int = 0

    @property
    def number(self) -> int | None:
        return self.record.pending.turn if self.record.pending else None

    def whole(self, text: str) -> str:
        return f"{self.draft.text} {text}".strip() if self.draft else text


class Interviewer:
    def __init__(
        self,
        engine: Engine,
        record: Record,
        listener: Listener,
        speaker: Speaker,
        send: events.Send,
        tasks: asyncio.TaskGroup,
    ) -> None:
        self.turn = OpenTurn(record)
        self.said_goodbye = False
        self._id = record.id
        self._interviews = engine.interviews
        self._mouth = engine.mouth
        self._deadline_s = engine.settings.question_deadline_s
        self._cost_cap_usd = engine.cost_cap_usd
        self._listener = listener
        self._machine = listener.machine
        self._speaker = speaker
        self._send = send
        self._tasks = tasks
        self._planner = Planner(engine.interviews, engine.mouth)
        self._language = language_of(record.setup.locale)
        self._script = script_for(record.setup.locale)
        self._acks = cycle(self._script.acks)

        self._speaking: asyncio.Task[None] | None = None
        self._preparing: asyncio.Task[None] | None = None
        self._writing = asyncio.Lock()  # keeps this call's writes in order
        self._written_seq = record.seq
        self._released: OpenTurn | None = None  # the candidate may still go on with it
        self._unsaved: tuple[int, NewAnswer] | None = None

    @property
    def is_replying(self) -> bool:
        return self._unsaved is not None

    def ask(self, turn: OpenTurn) -> None:
        """Begins a turn that no spoken answer led to."""
        self._stop_speaking()
        self.turn, self._released, self._unsaved = turn, None, None
        pending = turn.record.pending
        self._machine.begin_turn(pending.ask.policy if pending else TurnPolicy(), bool(turn.draft))
        self._speak(self._present())

    def act(self, action: Action) -> None:
        match action:
            case Signal.HOLD:
                self._speaker.hold()
            case Signal.RESUME:
                self._speaker.resume()
            case Signal.WITHDRAW:
                self._withdraw()
            case Signal.CUT:
                self._cut()
            case _ if self.turn.number:
                self._act_in_turn(action)

    def _act_in_turn(self, action: Action) -> None:
        match action:
            case Signal.NUDGE:
                self._speak(self._say_fixed(self._script.nudge, "nudge"))
            case Signal.UNCLEAR:
                self._speak(self._say_fixed(self._script.unclear, "nudge"))
            case Obey(request):
                self.obey(request)
            case Guess(generation, text):
                turn = self.turn
                self._planner.guess(generation, turn.record, turn.whole(text), turn.code)
            case Release():
                self._release(action)

    def drop_stale_guess(self) -> None:
        self._planner.keep_only(self._machine.generation)

    def obey(self, request: Request) -> None:
        self._stop_speaking()
        self._machine.take_floor()
        if request == "repeat":
            self._speak(self._present())
        elif request == "wait":
            self._speak(self._say_fixed(self._script.take_your_time, "nudge"))
        else:
            self._speak(self._skip())

    def restart(self) -> None:
        self._machine.restart()
        self.turn.draft = None
        if number := self.turn.number:
            self._write_beside(lambda: self._interviews.drop_draft(self._id, number))

    async def follow(self, record: Record) -> None:
        """Takes up a change made elsewhere: a typed answer, a second take, an early end."""
        async with self._writing:
            if record.seq > self._written_seq:
                if OpenTurn(record).number == self.turn.number:
                    self.turn.record = record
                else:
                    self.ask(OpenTurn(record))

    async def hang_up(self) -> None:
        """Keeps what was said of an unfinished answer."""
        self._planner.keep_only(None)
        went_on = Signal.WITHDRAW in await self._listener.hang_up()
        async with self._writing:
            turn, said = self.turn, self._machine.answer
            if went_on and self._released and self._released.number:
                turn, self._unsaved = self._released, None
                await self._interviews.withdraw(self._id, self._released.number)
            if self._unsaved:
                await self._interviews.keep_draft(self._id, *self._unsaved)
            elif turn.number and said.has_words and not said.request:
                speech, audio = self._listener.recording(said.take, said.latency_s)
                answer = new_answer(turn.draft, speech, audio, turn.code)
                await self._interviews.keep_draft(self._id, turn.number, answer)

    # Replying

    def _release(self, release: Release) -> None:
        turn = self._released = self.turn
        speech, audio = self._listener.recording(release.take, release.latency_s)
        answer = new_answer(turn.draft, speech, audio, turn.code)
        assert turn.number
        self._unsaved = (turn.number, answer)
        plan = self._planner.settle(release.generation, turn.record, answer.text, turn.code)
        self._send(answer_event(turn.number, answer, self._language))
        self._speak(self._reply(turn.number, answer, plan, release))

    async def _reply(self, number: int, answer: NewAnswer, plan: Plan, release: Release) -> None:
        released_at = time.monotonic()
        ended_at = released_at - release.silence_s
        covering = self._tasks.create_task(self._cover_the_wait(ended_at))
        try:
            if plan.worded and not plan.worded.done():  # a crash while waiting loses nothing
                self._write_beside(lambda: self._interviews.keep_draft(self._id, number, answer))
            move = await best_move(plan, ended_at + self._deadline_s - time.monotonic())
            try:
                record = await self._write(
                    lambda: self._interviews.answer(self._id, number, answer, move)
                )
            except UserError as error:
                await self._recover(error, unsaved=answer)
                return
            topic = self.turn.record.turns[-1].ask.topic
            self.turn, self._unsaved = OpenTurn(record), None
            if record.setup.spoken_feedback and record.progress > topic:
                await self._say_feedback(topic)
            decided_at = time.monotonic()
            await self._present()
        finally:
            covering.cancel()
        if record.pending:
            stages = {
                "wait_s": release.wait_s,
                "transcription_s": release.transcribed_s,
                "examiner_s": decided_at - released_at,
                "speech_s": self._speaker.question_began_at - decided_at,
            }
            self._send(
                {"type": "timing", "turn": number} | {k: round(s, 3) for k, s in stages.items()}
            )

    async def _cover_the_wait(self, ended_at: float) -> None:
        due_s = ended_at + ACK_AFTER_SPEECH_S - time.monotonic()
        await asyncio.sleep(max(due_s, ACK_AFTER_RELEASE_S))
        await self._say_fixed(next(self._acks), "ack", last=False)

    async def _say_feedback(self, topic: int) -> None:
        if tip := await self._interviews.spoken_feedback(self._id, topic):
            await self._say(Line(tip, self._language, personal=True), "feedback", last=False)

    async def _present(self) -> None:
        record = self.turn.record
        if not record.pending:
            self.said_goodbye = True
            await self._say_fixed(self._script.closing, "closing")
            return
        self.said_goodbye = False
        self.turn.times_asked += 1
        self._machine.answer.policy = record.pending.ask.policy
        self._send({"type": "turn", "turn": record.pending.turn})
        await self._say(line_for(record, record.pending.ask), "question")
        if self._preparing:
            self._preparing.cancel()
        self._preparing = self._tasks.create_task(self._prepare_ahead(record))

    async def _prepare_ahead(self, record: Record) -> None:
        asks = await self._interviews.lines_ahead(record)
        await self._mouth.prepare([line_for(record, ask) for ask in asks])
        await self._mouth.prepare(fixed_lines(record.setup.locale))

    async def _skip(self) -> None:
        record, number = self.turn.record, self.turn.number
        assert number
        try:
            move = await self._interviews.plan(record, None)
            record = await self._write(lambda: self._interviews.skip(self._id, number, move))
        except UserError as error:
            await self._recover(error)
        else:
            self.ask(OpenTurn(record))

    # Giving way

    def _withdraw(self) -> None:
        self._stop_speaking()
        assert self._released and self._released.number
        number = self._released.number
        self.turn, self._unsaved, self.said_goodbye = self._released, None, False
        self._send({"type": "turn", "turn": number})
        self._write_beside(lambda: self._interviews.withdraw(self._id, number))

    def _cut(self) -> None:
        played = self._stop_speaking()
        if played is not None and self.turn.times_asked == 1 and (number := self.turn.number):
            self._write_beside(lambda: self._interviews.note(self._id, Cut(number, played)))

    # Plumbing

    def _speak(self, speech: Coroutine[Any, Any, None]) -> None:
        self._speaking = self._tasks.create_task(speech)

    def _stop_speaking(self) -> str | None:
        if self._speaking and self._speaking is not asyncio.current_task():
            self._speaking.cancel()
        return self._speaker.clear()

    async def _say_fixed(self, text: str, kind: Kind, last: bool = True) -> None:
        await self._say(Line(text, self._language), kind, last)

    async def _say(self, line: Line, kind: Kind, last: bool = True) -> None:
        def spend(usage: Usage) -> None:
            self._tasks.create_task(self._interviews.spend(self._id, usage))

        may_pay = self.turn.record.spent_usd < self._cost_cap_usd
        await self._speaker.say(line, kind, spend if may_pay else None, last)

    async def _write(self, write: Callable[[], Awaitable[Any]]) -> Any:
        async def in_order() -> Any:
            async with self._writing:
                if record := await write():
                    self._written_seq = record.seq
                return record

        return await asyncio.shield(in_order())

    def _write_beside(self, write: Callable[[], Awaitable[Any]]) -> None:
        async def run() -> None:
            try:
                await self._write(write)
            except UserError as error:
                await self._recover(error)

        self._tasks.create_task(run())

    async def _recover(self, error: UserError, unsaved: NewAnswer | None = None) -> None:
        """A write was refused. The record says where the interview stands."""
        if error.code == "storage_full":
            self._send(events.error(error.code, error.message))
        found = OpenTurn(await self._interviews.load(self._id))
        if found.number != self.turn.number:
            self.ask(found)
        elif unsaved:  # held in memory, and offered again when the candidate next finishes
            self.ask(OpenTurn(found.record, unsaved, unsaved.code))
        elif asyncio.current_task() is self._speaking:
            self.ask(self.turn)
