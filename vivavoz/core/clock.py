"""Active time. Moments are seconds since the epoch, given by the caller."""

from dataclasses import dataclass, replace
from typing import Literal

LONGEST_TURN_S = 10 * 60  # past this, the candidate has walked away and the time is not counted


@dataclass(frozen=True)
class Clock:
    last_activity_at: float
    state: Literal["stopped", "running", "on_call"] = "stopped"
    banked_s: float = 0.0
    idle_s: float = 30 * 60  # left alone for this long, the interview ends

    def active_s(self, now: float) -> float:
        if self.state == "stopped":
            return self.banked_s
        return self.banked_s + min(max(now - self.last_activity_at, 0.0), LONGEST_TURN_S)

    def touched(self, now: float) -> "Clock":
        latest = max(now, self.last_activity_at)
        return replace(self, last_activity_at=latest, banked_s=self.active_s(now))

    def lapse(self, duration_s: float) -> tuple[float, Literal["time", "idle"]]:
        """When and why the interview ends if nothing more happens.

        A call is never cut in mid-answer: it learns that the time is up from the next move.
        """
        left_s = duration_s - self.banked_s
        if self.state == "running" and left_s <= LONGEST_TURN_S:
            return self.last_activity_at + max(left_s, 0.0), "time"
        return self.last_activity_at + self.idle_s, "idle"
