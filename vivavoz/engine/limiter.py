"""Rate limits: one budget for all servers while there is a Redis, and else one for each."""

import hashlib
import time
from collections.abc import Callable
from math import ceil
from typing import TYPE_CHECKING

from vivavoz.engine.background import Background
from vivavoz.runtime.errors import TooMany

if TYPE_CHECKING:
    from vivavoz.store.shared import Shared


class Limiter(Background):
    def __init__(self, shared: "Shared | None", now: Callable[[], float] = time.monotonic) -> None:
        self._shared = shared
        self._now = now
        self._full_at: dict[str, float] = {}

    async def take(self, key: str, limit: int, per_s: float = 60) -> None:
        """A token bucket: `limit` at once, and then one more each `per_s / limit`."""
        name = hashlib.sha256(key.encode(errors="replace")).hexdigest()[:32]
        wait_s = await self._shared.take_token(name, limit, per_s) if self._shared else None
        if wait_s is None:
            wait_s = self._take_here(name, limit, per_s)
        if wait_s:
            message = f"Too many requests. Try again in {ceil(wait_s)} s."
            raise TooMany("rate_limited", message, wait_s)

    async def sweep(self) -> None:
        now = self._now()
        self._full_at = {name: at for name, at in self._full_at.items() if at > now}

    def _take_here(self, name: str, limit: int, per_s: float) -> float:
        now = self._now()
        owed_s = max(self._full_at.get(name, now) - now, 0.0) + per_s / limit
        wait_s = round(owed_s - per_s, 3)
        if wait_s > 0:
            return wait_s
        self._full_at[name] = now + owed_s
        return 0.0
