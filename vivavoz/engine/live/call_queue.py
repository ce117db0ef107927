"""Gives calls their lines. Past capacity they wait in order, so those in progress do not suffer."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from itertools import islice

from vivavoz.core.entries import ClockSet, Entry
from vivavoz.core.record import Record
from vivavoz.engine.background import Background
from vivavoz.engine.engine import Engine
from vivavoz.engine.journal import unless_store_fails
from vivavoz.engine.live.call import Call
from vivavoz.engine.live.planner import line_for
from vivavoz.engine.upkeep import call_lease
from vivavoz.runtime.errors import UserError
from vivavoz.runtime.waiting import is_set_within

MAX_WAITING = 500
IDLE_S = 20.0  # with no audio for this long, a call gives its line to one that waits
_POLL_S = 0.1
_STILL_HERE_S = 4 * 60

_ENDINGS = {
    "taken_over": "This interview was opened somewhere else.",
    "line_idle": "No audio was coming, and others were waiting for a line. Reconnect to go on.",
    "not_found": "This interview was erased.",
    "bad_token": "This link has been revoked.",
    "unavailable": "This server is stopping. Reconnect to go on.",
}


@dataclass(eq=False)
class Connection:
    call: Call
    running: asyncio.Task[None] = field(init=False)
    ending: str | None = None  # why the server hung up

    def end(self, why: str | None = None) -> None:
        if not (self.running.done() or self.running.cancelling()):  # twice would cut it short
            self.ending = why
            self.running.cancel()


@dataclass(eq=False)
class Place:
    """An interview's line, or its place in the queue. A newer connection inherits it."""

    connection: Connection
    has_line: asyncio.Event = field(default_factory=asyncio.Event)


class CallQueue(Background):
    def __init__(self, engine: Engine) -> None:
        self.lines = engine.settings.max_calls or engine.stt.calls_carried
        self._engine = engine
        self._places: dict[str, Place] = {}  # by interview, in order of arrival
        engine.journal.listeners.append(self._expect_call)
        engine.journal.forgetters.append(self._end_if_erased)

    @property
    def calls(self) -> int:
        """With those that wait."""
        return len(self._places)

    async def connect(self, call: Call) -> None:
        """Runs the call in its turn. Raises if the server ends it: see `_ENDINGS`."""
        if call.id not in self._places and self.calls >= self.lines + MAX_WAITING:
            raise UserError("busy", "Too many calls are waiting. Try again in a few minutes.")
        mine = Connection(call)
        place = self._places.setdefault(call.id, Place(mine))
        older, place.connection = place.connection, mine
        mine.running = asyncio.create_task(self._run(place, mine, older))
        try:
            await asyncio.wait([mine.running])
        finally:
            await _stop(mine)
            if place.connection is mine:
                del self._places[call.id]
                self._move_up()
        if ending := mine.ending:
            with suppress(asyncio.CancelledError, UserError):  # an erased record takes no draft
                mine.running.result()
            raise UserError(ending, _ENDINGS[ending])
        mine.running.result()

    async def hang_up(self, id: str) -> None:
        """Ends the call of someone whose access was revoked, on whichever server it is."""
        if place := self._places.get(id):
            await _stop(place.connection, "bad_token")
        elif shared := self._engine.shared:
            await shared.seize(f"caller/{id}", "revoked")

    async def run(self) -> None:
        while True:
            await asyncio.sleep(1)
            connections = (place.connection for place in self._places.values())
            idle = (each for each in connections if each.call.idle_s >= IDLE_S)
            for connection in islice(idle, max(self.calls - self.lines, 0)):
                connection.end("line_idle")

    async def close(self) -> None:
        connections = [place.connection for place in self._places.values()]
        await asyncio.gather(*(_stop(each, "unavailable") for each in connections))

    def _end_if_erased(self, id: str, erased: bool) -> None:
        if erased and id in self._places:
            self._places[id].connection.end("not_found")

    async def _expect_call(self, record: Record) -> None:
        """A new interview's first question is made while its candidate checks the microphone."""
        is_new = record.clock.last_activity_at == record.created_at
        if is_new and record.pending and record.setup.mode != "text":
            self._engine.tts.expect(line_for(record, record.pending.ask))

    async def _run(self, place: Place, mine: Connection, older: Connection) -> None:
        if older is not mine:
            await _stop(older, "taken_over")  # it saves what was said, for this call to pick up
        async with self._only_call(mine):
            self._move_up(tell=place)
            if not place.has_line.is_set():
                await self._wait_in_line(place, mine.call.id)
            with self._engine.scheduler.live_call():
                await mine.call.run()

    async def _wait_in_line(self, place: Place, id: str) -> None:
        await self._engine.interviews.stop_clock(id)
        while not await is_set_within(place.has_line, _STILL_HERE_S):
            with unless_store_fails():  # it counts no time, and keeps the interview from lapsing
                await self._engine.journal.update(id, _sign_of_life)

    @asynccontextmanager
    async def _only_call(self, mine: Connection) -> AsyncIterator[None]:
        """Among servers, the newest caller makes the last one hang up, and waits until it has."""
        if not (shared := self._engine.shared):
            yield
            return
        id, me = mine.call.id, secrets.token_hex(8)
        await shared.seize(f"caller/{id}", me)
        async with shared.keeping(f"caller/{id}", me, lost=lambda: mine.end("taken_over")):
            while not await shared.lease(call_lease(id), me):  # noqa: ASYNC110 (another process)
                await asyncio.sleep(_POLL_S)
            async with shared.keeping(call_lease(id), me):
                await self._engine.upkeep.stop_clock(id, "on_call")  # if its server was killed
                yield

    def _move_up(self, tell: Place | None = None) -> None:
        for position, place in enumerate(self._places.values(), start=1 - self.lines):
            if position <= 0:
                place.has_line.set()
            elif tell in (None, place):
                place.connection.call.send({"type": "queued", "position": position})


def _sign_of_life(record: Record) -> list[Entry]:
    return [ClockSet("stopped")] if record.pending else []


async def _stop(connection: Connection, why: str | None = None) -> None:
    connection.end(why)
    await asyncio.wait([connection.running])
