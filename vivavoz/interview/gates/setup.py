"""What is fixed when an oral gate begins."""

from dataclasses import dataclass

from vivavoz.interview.setup import Setup


@dataclass(frozen=True, kw_only=True)
class GateSetup(Setup):
    format = "gate"
