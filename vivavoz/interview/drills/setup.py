"""What is fixed when a drill begins."""

from dataclasses import dataclass

from vivavoz.interview.setup import Setup


@dataclass(frozen=True, kw_only=True)
class DrillSetup(Setup):
    format = "drill"
