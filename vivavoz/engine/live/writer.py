"""The turn that a call is on, and how the call writes to the record."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from vivavoz.core.record import Record
from vivavoz.engine.interviews import NewAnswer
from vivavoz.runtime.errors import UserError

Written = TypeVar("Written", bound=Record | None)


@dataclass
class OpenTurn:
    record: Record
    draft: NewAnswer | None = None  # said before a reconnect
    code: str | None = None
    correction: str | None = None
    times_asked: int = 0
    retakes: int = 0  # counted here too, since a second request may come before the first is saved

    @property
    def number(self) -> int | None:
        return self.record.pending.turn if self.record.pending else None

    def whole(self, text: str) -> str:
        return f"{self.draft.text} {text}".strip() if self.draft else text


class CallWriter:
    def __init__(
        self, seq: int, tasks: asyncio.TaskGroup, recover: Callable[[UserError], Awaitable[None]]
    ) -> None:
        self.idle = asyncio.Lock()  # while it is held, no write is under way
        self._written_seq = seq
        self._tasks = tasks
        self._recover = recover

    def is_news(self, record: Record) -> bool:
        return record.seq > self._written_seq

    async def write(self, write: Callable[[], Awaitable[Written]]) -> Written:
        """Finished even if the caller is cancelled."""

        async def in_order() -> Written:
            async with self.idle:
                record = await write()
                if isinstance(record, Record):
                    self._written_seq = record.seq
                return record

        return await asyncio.shield(in_order())

    def write_beside(self, write: Callable[[], Awaitable[Record | None]]) -> None:
        async def run() -> None:
            try:
                await self.write(write)
            except UserError as error:
                await self._recover(error)

        self._tasks.create_task(run())
