"""How fast a call may send. Audio that comes faster costs the other calls their cores."""

from vivavoz.pipeline.audio import RATE

BURST_S = 60.0  # what a stalled network delivers at once, and more
EVENT_S = 0.02  # an event counts as so much audio


class Pace:
    def __init__(self, speed: float) -> None:
        self._speed = speed
        self._caught_up_at = 0.0

    def wait_s(self, pcm_bytes: int, now: float) -> float:
        """Counts a frame, and says how long it must wait. An event has no bytes."""
        length_s = pcm_bytes / 2 / RATE if pcm_bytes else EVENT_S
        self._caught_up_at = max(self._caught_up_at, now) + length_s / self._speed
        return max(self._caught_up_at - now - BURST_S / self._speed, 0.0)
