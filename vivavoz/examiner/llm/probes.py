"""Calls that hold nobody's words, for what a compatible server does not say of itself."""

import asyncio
from contextlib import aclosing

from vivavoz.examiner.llm.chat import Cause, ChatModel, Fault, Request

_LOADING_S = 90
_LONG_PROMPT_S = 60
# Enough tokens to see whether the model starts by thinking.
_GREETING = Request("warm_up", "Reply in one word.", "", "Hello.", 8, wants_reply=False)
# 6,000 words of one token each: as much as a long grade, over a 4k context and within an 8k one.
_LONG_TASK = "one two three four five six seven eight nine ten " * 600
_LONG = Request("context", "Reply in one word.", "", _LONG_TASK, 1, wants_reply=False)


async def warm(chat: ChatModel) -> Cause | None:
    """A local server loads its model at the first call, which takes longer than a turn may."""
    return await _fault_of(chat, _GREETING, _LOADING_S)


async def lacks_context(chat: ChatModel) -> bool:
    """For a model that takes short prompts. One too slow to tell is given the benefit."""
    return await _fault_of(chat, _LONG, _LONG_PROMPT_S) in (Cause.SMALL_CONTEXT, Cause.REJECTED)


async def _fault_of(chat: ChatModel, request: Request, wait_s: float) -> Cause | None:
    try:
        async with asyncio.timeout(wait_s), aclosing(chat.stream(request)) as pieces:
            async for _ in pieces:
                pass
    except Fault as fault:
        return fault.cause
    except TimeoutError:
        return Cause.HUNG
    except (ValueError, AttributeError, TypeError):  # the SDKs trust the server's frames
        return Cause.BROKE_OFF
    return None
