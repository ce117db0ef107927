"""What a format decides: the next thing to say, and how to listen to the answer."""

from dataclasses import dataclass
from typing import Literal

Patience = Literal["brisk", "normal", "patient", "manual"]


@dataclass(frozen=True)
class TurnPolicy:
    limit_s: float = 600.0  # the answer is taken as it stands after this long


@dataclass(frozen=True)
class Ask:
    text: str
    topic: int  # index of the question that it opens or follows up
    follow_up: bool = False
    personal: bool = False  # made from a person's words or CV, so never cached on disk
    policy: TurnPolicy = TurnPolicy()


@dataclass(frozen=True)
class Finish:
    reason: Literal["answered", "early", "time"]


Move = Ask | Finish
