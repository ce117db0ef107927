"""Has the local model read while the student thinks, so that little is left when they finish."""

import asyncio
from contextlib import suppress

from vivavoz.core.record import Record
from vivavoz.examiner.unavailable import Unavailable
from vivavoz.formats.gates.panel import Panel, sitting_so_far
from vivavoz.formats.gates.rules.setup import GateRecord, GateSetup


class ReadingAhead:
    def __init__(self, panel: Panel) -> None:
        self._panel = panel
        self._tasks: dict[str, tuple[int, asyncio.Task[None]]] = {}  # by interview, with its turn

    async def follow(self, record: Record) -> None:
        turn, task = self._tasks.get(record.id, (None, None))
        if record.pending and record.pending.turn == turn:
            return
        if task:
            task.cancel()
            del self._tasks[record.id]
        is_open_gate = record.pending and isinstance(record.setup, GateSetup)
        if is_open_gate and self._panel.reader_for(record):
            reading = asyncio.create_task(self._read(record.of(GateSetup)))
            self._tasks[record.id] = len(record.turns), reading

    async def stop(self) -> None:
        while self._tasks:
            self._tasks.popitem()[1][1].cancel()

    async def _read(self, record: GateRecord) -> None:
        if sitting := sitting_so_far(record, ""):
            with suppress(Unavailable):
                await self._panel.builtin.read_ahead(sitting, self._panel.engine.reader)
