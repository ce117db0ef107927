"""Keeps a call's writes in order, and tells them from changes made elsewhere."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from vivavoz.core.record import Record
from vivavoz.runtime.errors import UserError

Written = TypeVar("Written", bound=Record | None)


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
                if isinstance(record := await write(), Record):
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
