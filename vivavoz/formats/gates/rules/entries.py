"""The kinds of entry that only a gate has. Stored for good, like those of `core.entries`."""

from dataclasses import dataclass

from vivavoz.core.entries import Ruling
from vivavoz.formats.gates.rules.verdict import Verdict


@dataclass(frozen=True)
class Judged(Ruling):
    outlasts_reopening = False  # it was of the gate as it had ended

    verdict: Verdict


@dataclass(frozen=True)
class Reread(Ruling):
    """The student has marked as read the section that a fail named."""
