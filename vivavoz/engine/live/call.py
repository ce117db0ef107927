"""One connection to an interview: the client's events in, and how things stand out."""

import asyncio
import time
from collections.abc import Sequence

from vivavoz.core.record import Record
from vivavoz.engine.engine import Engine
from vivavoz.engine.live import events
from vivavoz.engine.live.interviewer import Interviewer
from vivavoz.engine.live.listener import Listener
from vivavoz.engine.live.speaker import Speaker
from vivavoz.engine.live.writer import OpenTurn
from vivavoz.pipeline.actions import Action, Release
from vivavoz.pipeline.voices import VOICE_RATE

_ENDING_S = 5.0  # for the request that ended the call to end the record too


class Call:
    def __init__(
        self, engine: Engine, record: Record, send: events.Send, ping: events.Ping
    ) -> None:
        self.id = record.id
        self.send = send
        self.wants_heartbeat = False
        self.frames = 0  # received, of any kind
        self._ping = ping
        self._active_at = time.monotonic()
        self._engine = engine
        self._interviews = engine.interviews
        self._journal = engine.journal
        self._tasks = asyncio.TaskGroup()
        self._listener = Listener(engine.stt, engine.scheduler, record.setup, self._act)
        self._machine = self._listener.machine
        self._speaker = Speaker(engine.tts, self._listener, send)
        self._interviewer = Interviewer(
            engine, record, self._listener, self._speaker, send, self._tasks
        )
        self._on_line = False  # not while it is queued, nor once it is over
        self._over = asyncio.Event()
        self._hung_up = asyncio.Event()
        self._shown: dict[str, str] = {}

    @property
    def idle_s(self) -> float:
        """For how long it has had its line, and has neither sent audio nor played any."""
        return time.monotonic() - self._active_at if self._on_line else 0.0

    def hear(self, pcm: bytes) -> None:
        self.frames, self._active_at = self.frames + 1, time.monotonic()
        if self._on_line:
            self._listener.hear(pcm)

    async def handle(self, event: events.Incoming) -> None:
        self.frames += 1
        await self._listener.catch_up()  # "done" must not overtake the last words
        match event:
            case events.Options():
                self.wants_heartbeat |= isinstance(event, events.Hello) and event.heartbeat
                self._machine.patience = event.patience or self._machine.patience
                if event.half_duplex is not None:
                    self._listener.half_duplex = event.half_duplex
            case events.Typing():
                self._machine.typing = event.active
            case events.Code():
                self._interviewer.turn.code = event.text or None
            case events.Played() if self._on_line and self._speaker.is_last(event.utterance_id):
                self._active_at = time.monotonic()
                self._listener.step(self._machine.played())
            case events.Button() if self._on_line and self._interviewer.turn.number:
                if event.turn in (None, self._interviewer.turn.number):
                    self._listener.step(self._press(event))

    async def run(self) -> None:
        """Until the interview ends or this is cancelled. Either way, what was said is kept."""
        self._interviews.hand_in[self.id] = self._hand_in
        try:
            with self._interviews.watch(self.id) as changes:
                await self._interviews.start_clock(self.id)
                record = await self._interviews.load(self.id)
                self.send({"type": "ready", "sample_rate": VOICE_RATE})
                if record.pending:
                    await self._converse(record, changes)
        finally:
            self._on_line = False
            try:
                await self._interviewer.hang_up()
            finally:
                self._interviews.hand_in.pop(self.id, None)
                self._hung_up.set()
            if self._engine.draining:  # it is we who hang up
                await self._interviews.stop_clock(self.id)
            else:
                await self._interviews.hang_up(self.id)
        await self._journal.wait(self.id, lambda record: not record.pending, _ENDING_S)
        self.send({"type": "ended"})

    async def _hand_in(self) -> None:
        await self._listener.catch_up()
        if self._machine.has_speech or self._interviewer.is_replying:
            self._over.set()
            await self._hung_up.wait()

    async def _converse(self, record: Record, changes: asyncio.Queue[Record]) -> None:
        draft = await self._interviews.draft(record)
        code = self._interviewer.turn.code or (draft.code if draft else None)
        try:
            async with self._tasks:
                self._on_line, self._active_at = True, time.monotonic()
                self._interviewer.ask(OpenTurn(record, draft, code))
                self._tasks.create_task(self._listener.keep_time(self._ping))
                self._tasks.create_task(self._follow(changes))
                try:
                    await self._over.wait()
                finally:
                    self._on_line = False
                    self._listener.close()
                raise _Over  # the way to make a task group cancel its tasks
        except* _Over:
            pass

    async def _follow(self, changes: asyncio.Queue[Record]) -> None:
        while True:
            await self._interviewer.follow(await changes.get())
            if changes.empty():
                self.send({"type": "updated"})

    def _press(self, button: events.Button) -> list[Action]:
        if button.type == "done":
            turn, answer = self._interviewer.turn, self._machine.answer
            if self._machine.listening and not answer.policy.scripted:
                turn.correction = (button.text or "").strip() or None
            answer.carries |= bool(turn.code or turn.correction)
            return self._machine.done()
        if self._machine.answer.cut:
            return []
        if button.type == "restart":
            self._interviewer.restart()
        elif not self._interviewer.is_replying:
            self._interviewer.obey(button.type)
        return []

    def _act(self, actions: Sequence[Action]) -> None:
        if not self._on_line:
            return
        for action in actions:
            if isinstance(action, Release):
                self._show_transcript(action.take.text)
            self._interviewer.act(action)
        self._interviewer.drop_stale_guess()
        self._interviewer.keep_clock()
        self._show("state", "state", self._machine.state)
        if not self._machine.listening:
            self._shown.pop("transcript", None)
        elif self._interviewer.said_goodbye:
            self._over.set()
        elif not self._machine.answer.take.wanted:
            self._show_transcript(self._machine.answer.take.shown)

    def _show_transcript(self, text: str) -> None:
        self._show("transcript", "text", self._interviewer.turn.whole(text))

    def _show(self, event: str, field: str, value: str) -> None:
        if self._shown.get(event) != value:
            self._shown[event] = value
            self.send({"type": event, field: value})


class _Over(Exception):
    pass
