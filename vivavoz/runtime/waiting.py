"""Waiting without `asyncio.wait_for`, which in Python 3.11 can swallow a cancellation."""

import asyncio
from contextlib import suppress


async def is_set_within(event: asyncio.Event, limit_s: float) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(limit_s):
            await event.wait()
    return event.is_set()
