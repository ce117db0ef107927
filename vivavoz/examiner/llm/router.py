"""Gets one valid reply within a deadline, from the first model that can give it."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field, replace
from typing import TypeVar

from vivavoz.core.usage import Spend, Usage
from vivavoz.examiner.llm.budget import count_tokens, prompt_tokens
from vivavoz.examiner.llm.chat import Cause, ChatModel, Fault, Request, Tokens
from vivavoz.examiner.unavailable import Unavailable as Unavailable
from vivavoz.runtime.breaker import CircuitBreaker
from vivavoz.runtime.llm_settings import Endpoint
from vivavoz.runtime.prices import Prices

log = logging.getLogger(__name__)

T = TypeVar("T")

# A model that is silent for this share of the deadline has hung. It is under half, so that a
# fallback has as long as the first choice had.
_SILENCE_SHARE = 0.45
_WORTH_A_RETRY = {Cause.INVALID, Cause.TRUNCATED, Cause.BROKE_OFF}
# These say nothing against the provider, so one odd answer cannot lock everybody out.
_NOT_AN_OUTAGE = {
    Cause.INVALID,
    Cause.TRUNCATED,
    Cause.REFUSED,
    Cause.TOO_SLOW,
    Cause.SMALL_CONTEXT,
}


@dataclass(frozen=True)
class Route:
    endpoint: Endpoint
    chat: ChatModel
    breaker: CircuitBreaker = field(default_factory=CircuitBreaker)


@dataclass(frozen=True)
class Deadline:
    """`wait_s` is how long somebody waits. Work that is worth finishing has `patience` times it."""

    wait_s: float
    patience: float = 1
    start_s: float = field(default_factory=time.monotonic)

    @property
    def left_s(self) -> float:
        return self.start_s + self.wait_s * self.patience - time.monotonic()

    def silence_s(self, has_begun: bool) -> float:
        """A reply that has begun is being paid for, and the model may be thinking."""
        return _SILENCE_SHARE * self.wait_s * (self.patience if has_begun else 1)


@dataclass
class _Reply:
    """What has come so far. It outlives a failed or cancelled call, which is charged too."""

    text: str = ""
    tokens: Tokens | None = None
    has_begun: bool = False
    heard_s: float = field(default_factory=time.monotonic)

    def take(self, piece: str | Tokens) -> None:
        self.has_begun, self.heard_s = True, time.monotonic()
        if isinstance(piece, Tokens):
            self.tokens = piece
        else:
            self.text += piece

    def billed(self, request: Request) -> Tokens:
        """The provider's count, with an estimate for what it did not get to report."""
        tokens = self.tokens or Tokens(prompt_tokens(request), 0)
        return tokens if tokens.output > 1 else replace(tokens, output=count_tokens(self.text))


class Router:
    def __init__(self, prices: Prices, retry_note: str) -> None:
        self._prices = prices
        self._retry_note = retry_note

    async def ask(
        self,
        routes: Sequence[Route],
        request: Request,
        parse: Callable[[str], T],
        deadline: Deadline,
        spend: Spend,
    ) -> tuple[T, str]:
        """The parsed reply, and the model that gave it. `parse` raises ValueError on a bad one."""
        faults, cause = [], None
        for index, route in enumerate(routes):
            has_fallback = any(not later.breaker.is_open for later in routes[index + 1 :])
            attempt = request
            for _ in range(2):
                if deadline.left_s <= 0 or not route.breaker.allow():
                    break
                try:
                    text = await self._call(route, attempt, deadline, has_fallback, spend)
                    return parse(text), route.endpoint.model
                except Fault as fault:
                    cause, words = fault.cause, str(fault)
                except ValueError:
                    cause, words = Cause.INVALID, Cause.INVALID.value
                log.warning("%s: %s %s", request.operation, route.endpoint, words)
                faults.append(f"{route.endpoint} {words}")
                if cause not in _WORTH_A_RETRY:
                    break
                if cause in (Cause.INVALID, Cause.TRUNCATED):
                    attempt = replace(request, task=f"{request.task}\n{self._retry_note}")
        message = "; ".join(dict.fromkeys(faults)) or "resting after repeated failures"
        raise Unavailable(message, cause)

    async def _call(
        self, route: Route, request: Request, deadline: Deadline, has_fallback: bool, spend: Spend
    ) -> str:
        reply, cause, detail = _Reply(), None, None

        def has_hung() -> bool:
            limit_s = deadline.silence_s(reply.has_begun) * 0.95  # timers can fire early
            return time.monotonic() - reply.heard_s >= limit_s

        try:
            await _listen(route.chat, request, reply, deadline, has_fallback)
        except Fault as fault:
            cause, detail = fault.cause, fault.detail
        except TimeoutError:
            cause = Cause.HUNG if has_hung() else Cause.TOO_SLOW
        except asyncio.CancelledError:
            # A live turn gives up before this deadline does, and a hang must still count.
            if has_hung():
                route.breaker.failed()
            raise
        except (ValueError, AttributeError, TypeError):  # the SDKs trust the server's frames
            cause = Cause.BROKE_OFF
        finally:
            billed = reply.text or reply.tokens or cause in (None, Cause.HUNG, Cause.TOO_SLOW)
            spend(self._usage(route, request, reply.billed(request) if billed else Tokens(0, 0)))

        if cause is None:
            route.breaker.succeeded()
            return reply.text
        if cause not in _NOT_AN_OUTAGE:
            route.breaker.failed()
        raise Fault(cause, detail)

    def _usage(self, route: Route, request: Request, tokens: Tokens) -> Usage:
        model = route.endpoint.model
        cost_usd = self._prices.cost_usd(
            model,
            input_tokens=tokens.input,
            cached_tokens=tokens.cache_read,
            cache_write_tokens=tokens.cache_write,
            output_tokens=tokens.output,
        )
        return Usage(
            request.operation,
            model,
            input_tokens=tokens.input,
            cached_tokens=tokens.cache_read,
            output_tokens=tokens.output,
            cost_usd=cost_usd,
        )


async def _listen(
    chat: ChatModel, request: Request, reply: _Reply, deadline: Deadline, has_fallback: bool
) -> None:
    async def collect() -> None:
        async with aclosing(chat.stream(request)) as pieces:
            while True:
                silence_s = deadline.silence_s(reply.has_begun) if has_fallback else None
                async with asyncio.timeout(silence_s):
                    piece = await anext(pieces, None)
                if piece is None:
                    return
                reply.take(piece)

    async with asyncio.timeout(deadline.left_s):
        try:
            await collect()
        except Fault as fault:
            if fault.cause is not Cause.UNREACHABLE:
                raise
            # Most often the server had just closed a kept connection, which is no fault of its own.
            await collect()
