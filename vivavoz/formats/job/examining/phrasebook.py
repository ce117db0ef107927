"""The shape of a language's lines/feedback.yaml."""

from dataclasses import dataclass

from vivavoz.core.locale import Locale
from vivavoz.languages.pack import lines


@dataclass(frozen=True)
class Fault:
    claim: str  # what was seen
    tip: str  # what to do about it


@dataclass(frozen=True)
class Phrasebook:
    strengths: dict[str, str]
    faults: dict[str, Fault]
    polish: dict[str, str]  # tips for an answer with no fault
    caveats: dict[str, str]
    units: dict[str, str]


def phrasebook(locale: Locale) -> Phrasebook:
    return lines(locale, "feedback", Phrasebook)
