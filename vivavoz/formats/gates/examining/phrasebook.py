"""The shape of a language's lines/gate_feedback.yaml."""

from dataclasses import dataclass

from vivavoz.core.locale import Locale
from vivavoz.languages.pack import lines


@dataclass(frozen=True)
class GatePhrasebook:
    reasons: dict[str, tuple[str, str, str]]  # for each rubric line, by score
    notes: dict[str, str]  # on the answer that cost most, by its grasp
    part_questions: tuple[str, ...]
    decision_questions: tuple[str, ...]


def phrasebook(locale: Locale) -> GatePhrasebook:
    return lines(locale, "gate_feedback", GatePhrasebook)
