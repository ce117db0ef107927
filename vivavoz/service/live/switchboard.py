"""Gives calls their lines. Past capacity they wait in order, so those in progress do not suffer."""

import asyncio
from dataclasses import dataclass, field

from vivavoz.interview.record import Record
from vivavoz.runtime import hardware
from vivavoz.runtime.errors import UserError
from vivavoz.service.engine import Engine
from vivavoz.service.live.call import Call
from vivavoz.service.live.planner import line_for

MAX_WAITING = 500


@dataclass(eq=False)
class Place:
    """An interview's line, or its place in the queue. A newer connection inherits it."""

    call: Call
    running: asyncio.Task[None] | None = None
    has_line: asyncio.Event = field(default_factory=asyncio.Event)


class Switchboard:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._lines = hardware.max_calls(engine.settings)
        self._places: dict[str, Place] = {}  # by interview, in order of arrival
        engine.journal.listeners.append(self._expect_call)

    async def connect(self, call: Call) -> None:
        """Runs the call in its turn. Raises `taken_over` if the interview is opened again."""
        if call.id not in self._places and len(self._places) >= self._lines + MAX_WAITING:
            raise UserError("busy", "Too many calls are waiting. Try again in a few minutes.")
        place = self._places.setdefault(call.id, Place(call))
        older, place.call = place.running, call
        running = place.running = asyncio.create_task(self._run(place, call, older))
        try:
            await asyncio.wait([running])
        finally:
            await _stop(running)
            if place.call is call:
                del self._places[call.id]
                self._move_up()
        if place.call is not call:
            raise UserError("taken_over", "This interview was opened somewhere else.")
        running.result()

    async def _expect_call(self, record: Record) -> None:
        """A new interview's first question is made while its candidate checks the microphone."""
        is_new = record.clock.last_activity_at == record.created_at
        if is_new and record.pending and record.setup.mode != "text":
            self._engine.mouth.expect(line_for(record, record.pending.ask))

    async def _run(self, place: Place, call: Call, older: asyncio.Task[None] | None) -> None:
        if older:
            await _stop(older)  # it saves what was said, for this call to pick up
        self._move_up(tell=place)
        if not place.has_line.is_set():
            await self._engine.interviews.stop_clock(call.id)
            await place.has_line.wait()
        with self._engine.scheduler.live_call():
            await call.run()

    def _move_up(self, tell: Place | None = None) -> None:
        for position, place in enumerate(self._places.values(), start=1 - self._lines):
            if position <= 0:
                place.has_line.set()
            elif tell in (None, place):
                place.call.send({"type": "queued", "position": position})


async def _stop(task: asyncio.Task[None]) -> None:
    if not task.cancelling():  # a second cancel would cut its hanging up short
        task.cancel()
    await asyncio.wait([task])
