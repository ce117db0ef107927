"""What the turn machine asks for."""

from dataclasses import dataclass
from enum import Enum, auto

from vivavoz.core.moves import CutReason
from vivavoz.pipeline.phrases import Request
from vivavoz.pipeline.take import Take


class Signal(Enum):
    HOLD = auto()  # pause the line
    RESUME = auto()
    CUT = auto()  # drop the line; the candidate is answering it
    WITHDRAW = auto()  # drop the line; the candidate is adding to the answer before it
    NUDGE = auto()
    UNCLEAR = auto()


@dataclass(frozen=True)
class Guess:
    """The answer may be over. Good until the machine's `generation` moves on."""

    generation: int
    text: str


@dataclass(frozen=True)
class Release:
    """The answer is over: reply."""

    generation: int
    take: Take
    latency_s: float | None
    silence_s: float = 0.0  # how long the candidate has been waiting
    wait_s: float = 0.0  # how long the rules asked for
    transcribed_s: float = 0.0  # how far into that silence the last words were ready
    cut: CutReason | None = None


@dataclass(frozen=True)
class CutIn:
    """Speak at once. The release follows when the last words are in."""

    reason: CutReason
    over_a_line: bool  # a repeat or a nudge was still playing


@dataclass(frozen=True)
class Obey:
    request: Request


Action = Signal | Guess | Release | CutIn | Obey
