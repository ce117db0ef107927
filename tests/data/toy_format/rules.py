from dataclasses import dataclass

from vivavoz.core.entries import Ruling
from vivavoz.core.moves import Ask, TurnPolicy
from vivavoz.core.record import Record
from vivavoz.core.setup import Setup


@dataclass(frozen=True, kw_only=True)
class PitchSetup(Setup):
    format = "pitch"

    product: str

    @property
    def subject(self):
        return "pitch"  # stored in the clear


@dataclass(frozen=True)
class Counted(Ruling):
    words: int


def opening(setup: PitchSetup):
    return Ask(f"Sell me {setup.product}.", 0, personal=True, policy=TurnPolicy(deadline_s=60))


def score(record: Record):
    return next((min(each.words, 100) for each in record.ruled(Counted)), None)
