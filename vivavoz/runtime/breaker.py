"""Stops calling an outside service that keeps failing, and finds out when it is back."""

import time
from collections.abc import Callable


class CircuitBreaker:
    """Opens after `failures` in a row. Then it lets one call through each `cooldown_s`.

    A trial call holds no lock, so one that is cancelled cannot leave the breaker stuck.
    """

    def __init__(
        self,
        failures: int = 3,
        cooldown_s: float = 30.0,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._limit = failures
        self._cooldown_s = cooldown_s
        self._clock = clock
        self._failures = 0
        self._next_trial_s = 0.0

    @property
    def is_open(self) -> bool:
        """Whether a call would be refused now. Looking does not use up the trial."""
        return self._failures >= self._limit and self._clock() < self._next_trial_s

    def allow(self) -> bool:
        """Ask just before each call."""
        if self.is_open:
            return False
        self._next_trial_s = self._clock() + self._cooldown_s
        return True

    def succeeded(self) -> None:
        self._failures = 0

    def failed(self) -> None:
        self._failures += 1
        self._next_trial_s = self._clock() + self._cooldown_s
