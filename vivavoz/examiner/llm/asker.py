"""The configured models, for any feature that wants a templated and validated reply from one."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from vivavoz.core.usage import Spend
from vivavoz.examiner.llm import probes
from vivavoz.examiner.llm.chat import Cause, Request, connect
from vivavoz.examiner.llm.router import Deadline, Route, Router, Unavailable
from vivavoz.examiner.llm.templates import Templates
from vivavoz.runtime.errors import UserError
from vivavoz.runtime.llm_settings import LlmSettings, Tier
from vivavoz.runtime.prices import load_prices
from vivavoz.runtime.providers import is_elsewhere

log = logging.getLogger(__name__)

T = TypeVar("T")

TIERS: tuple[Tier, ...] = ("fast", "strong")
# A grade or a review that is cut off is paid for twice, so it may go on after its caller has left.
PATIENCE = 5


class Asker:
    """One is shared by every feature, and so are its connections and what it knows of outages."""

    def __init__(self, llm_settings: LlmSettings) -> None:
        self._cap_usd = llm_settings.cost_cap_usd
        self._prices = load_prices(llm_settings.prices_file)
        self.render = Templates(llm_settings.prompts_dir).render
        self._router = Router(self._prices, self.render("retry"))
        chosen = {tier: llm_settings.endpoints(tier) for tier in TIERS}
        endpoints = dict.fromkeys(chosen["fast"] + chosen["strong"])
        self._routes = {endpoint: Route(endpoint, connect(endpoint)) for endpoint in endpoints}
        self._tiers = {tier: [self._routes[one] for one in chosen[tier]] for tier in TIERS}
        self.has_two_tiers = chosen["fast"][:1] != chosen["strong"][:1]
        self.endpoints = tuple(endpoints)
        self._calls = 0
        self._call_ended = asyncio.Event()

    @property
    def name(self) -> str:
        """The first-choice models."""
        return ", ".join(dict.fromkeys(routes[0].endpoint.model for routes in self._tiers.values()))

    @property
    def notices(self) -> list[str]:
        """What leaves this machine. A key left in a shell must not go unnoticed."""
        remote = [one for one in self._routes if is_elsewhere(one.url)]
        hosts = " and ".join(dict.fromkeys(str(one.url.host) for one in remote))
        sent = (
            f"Answers, the job posting and the CV are sent as text to {hosts}, without ID numbers "
            "or contact details. So are a project's README and file names. "
            "Set VIVAVOZ_LLM=off to keep them on this machine."
        )
        unpriced = [
            f"{one.model} has no price, so the cost cap does not count it. "
            "Add one in VIVAVOZ_PRICES_FILE."
            for one in remote
            if one.model not in self._prices.by_model
        ]
        return [sent, *unpriced] if remote else []

    async def ask(
        self,
        tier: Tier,
        build: Callable[[], Request],
        parse: Callable[[str], T],
        deadline: Deadline,
        spend: Spend,
        spent_usd: float = 0.0,
    ) -> tuple[T, str]:
        """The parsed reply and the model that gave it, or Unavailable.

        `parse` raises ValueError to have a reply asked for again. `spend` hears of every call.
        """
        if spent_usd >= self._cap_usd:
            raise Unavailable(f"the interview has reached its cost cap of ${self._cap_usd:g}")
        with self._busy():
            try:
                request = await asyncio.to_thread(build)  # redacting a long record takes a while
            except UserError as error:  # a user's template must not end somebody's interview
                log.error("%s", error.message)
                raise Unavailable(error.message) from None
            return await self._router.ask(self._tiers[tier], request, parse, deadline, spend)

    async def try_each(
        self, request: Request, parse: Callable[[str], object], wait_s: float
    ) -> list[tuple[str, Cause | None]]:
        """Each model with its fault, or None."""

        async def fault_of(route: Route) -> Cause | None:
            is_compatible = route.endpoint.provider == "compatible"
            # Loading is not held against the deadline. A quick fault is found again below.
            if is_compatible and await probes.warm(route.chat) is Cause.HUNG:
                return Cause.HUNG
            afresh = Route(route.endpoint, route.chat)  # a model that is resting is tried too
            try:
                await self._router.ask([afresh], request, parse, Deadline(wait_s), lambda _: None)
            except Unavailable as error:
                return error.cause or Cause.TOO_SLOW
            route.breaker.succeeded()
            lacks_context = is_compatible and await probes.lacks_context(route.chat)
            return Cause.SMALL_CONTEXT if lacks_context else None

        with self._busy():
            faults = await asyncio.gather(*map(fault_of, self._routes.values()))
        return list(zip(map(str, self._routes), faults, strict=True))

    async def warm(self) -> None:
        """Has compatible servers load their models, so that no turn waits for that."""
        with self._busy():
            for endpoint, route in self._routes.items():
                if endpoint.provider == "compatible" and (cause := await probes.warm(route.chat)):
                    log.warning("warm_up: %s %s", endpoint, cause.value)

    async def idle(self) -> None:
        """Returns once no call is under way."""
        while self._calls:
            self._call_ended.clear()
            await self._call_ended.wait()

    async def aclose(self) -> None:
        for route in self._routes.values():
            await route.chat.aclose()

    @contextmanager
    def _busy(self) -> Iterator[None]:
        self._calls += 1
        try:
            yield
        finally:
            self._calls -= 1
            self._call_ended.set()
