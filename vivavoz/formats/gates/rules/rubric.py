"""The gates, and what each one is marked on. Every line is worth 0, 1 or 2."""

from typing import Literal

Gate = Literal["quick_check", "defense", "socratic", "teach"]
RubricLine = Literal[
    "coherence", "reactivity", "depth",
    "ownership", "debugging", "tradeoffs",
    "error_detection", "tradeoff_defense", "cross_concept", "metacognition",
    "misconception_correction", "adaptation", "uncertainty", "summary_errors",
]  # fmt: skip

TOP_SCORE = 2
RUBRICS: dict[Gate, tuple[RubricLine, ...]] = {  # in the ladder's order
    "quick_check": ("coherence", "reactivity", "depth"),
    "defense": ("ownership", "debugging", "tradeoffs"),
    "socratic": ("error_detection", "tradeoff_defense", "cross_concept", "metacognition"),
    "teach": ("misconception_correction", "adaptation", "uncertainty", "summary_errors"),
}
