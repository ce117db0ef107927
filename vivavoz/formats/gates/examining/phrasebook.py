"""The shape of content/gate_feedback.yaml."""

from dataclasses import dataclass

from vivavoz.examiner.phrasebook import Line


@dataclass(frozen=True)
class GatePhrasebook:
    reasons: dict[str, tuple[Line, Line, Line]]  # for each rubric line, by score
    notes: dict[str, Line]  # on the answer that cost most, by its grasp
    part_questions: tuple[Line, ...]
    decision_questions: tuple[Line, ...]
    technologies: tuple[str, ...]
