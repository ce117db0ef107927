"""How far along the local model is."""

from dataclasses import dataclass
from typing import Literal

State = Literal["off", "starting", "downloading", "converting", "ready", "unavailable"]
Obstacle = Literal["memory", "disk", "download", "model", "crash"]


@dataclass(frozen=True)
class Status:
    state: State
    share: float | None = None  # of the download or the conversion that is done
    obstacle: Obstacle | None = None  # why it is unavailable
    detail: str = ""  # the same in words, with what to do about it

    @property
    def will_read(self) -> bool:
        """Now or soon, so a grade is worth waiting for."""
        return self.state not in ("off", "unavailable")

    def __str__(self) -> str:
        quick = "Grades show only structure and terms mentioned, and pass nobody."
        done = f"{self.share or 0:.0%}"
        return {
            "off": f"The local model is off. {quick}",
            "starting": "Loading the local model, which reads the answers.",
            "downloading": f"Downloading the local model: {done}. Grades wait for it.",
            "converting": f"Preparing the local model: {done}. Grades wait for it.",
            "ready": "The local model is ready.",
            "unavailable": f"The local model cannot run. {self.detail} {quick}",
        }[self.state]


class Unobtainable(Exception):
    def __init__(self, obstacle: Obstacle, detail: str) -> None:
        super().__init__(detail)
        self.status = Status("unavailable", obstacle=obstacle, detail=detail)
