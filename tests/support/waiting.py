import asyncio
import inspect


async def eventually(check, limit_s=60):
    """What `check` gives, once that is true. It may be a coroutine function."""
    async with asyncio.timeout(limit_s):
        while True:
            found = check()
            if found := await found if inspect.isawaitable(found) else found:
                return found
            await asyncio.sleep(0.05)
