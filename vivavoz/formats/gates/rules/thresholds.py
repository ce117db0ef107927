"""From rubric scores to pass, retry or fail."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from vivavoz.core.marks import Result
from vivavoz.formats.gates.rules.examining import Signal
from vivavoz.formats.gates.rules.rubric import RUBRICS, Gate, RubricLine

PASS_MARK: dict[Gate, int] = {"quick_check": 4, "defense": 4, "socratic": 6, "teach": 6}

_FEWEST_LINES = 2
_QUICK_FAIL = 1
_RETRY_WITHIN = 2
_CAPPING: tuple[RubricLine, ...] = ("ownership", "misconception_correction")
_OF_CONTENT: set[Signal] = {"register_shift", "disconnected", "no_elaboration"}


@dataclass(frozen=True)
class Rules:
    """What the owner may choose."""

    retry_wait_s: float = 24 * 60 * 60
    resume_wait_s: float = 24 * 60 * 60
    away_s: float = 10 * 60
    zero_caps: bool = True  # a 0 in ownership or in misconception correction rules out a pass
    trust_builtin: bool = False


def total(gate: Gate, scores: Mapping[RubricLine, int]) -> float:
    """A line that could not be rated counts as the mean of the others."""
    return sum(scores.values()) * len(RUBRICS[gate]) / len(scores) if scores else 0.0


def result_of(gate: Gate, scores: Mapping[RubricLine, int], rules: Rules) -> Result | None:
    if len(scores) < _FEWEST_LINES:
        return None
    points = total(gate, scores)
    if gate == "quick_check":
        fails, capped = points <= _QUICK_FAIL, 0 in scores.values()
    else:
        fails = points < PASS_MARK[gate] - _RETRY_WITHIN or scores.get("error_detection") == 0
        capped = rules.zero_caps and any(scores.get(line) == 0 for line in _CAPPING)
    if fails:
        return "fail"
    return "pass" if points >= PASS_MARK[gate] and not capped else "retry"


def is_borderline(gate: Gate, scores: Mapping[RubricLine, int], rules: Rules) -> bool:
    """One point more or less on one line would change the result."""
    nearby = (
        {**scores, line: other}
        for line, score in scores.items()
        for other in (score - 1, score + 1)
        if 0 <= other <= 2
    )
    result = result_of(gate, scores, rules)
    return any(result_of(gate, each, rules) != result for each in nearby)


def weigh_against(signals: Collection[Signal]) -> bool:
    """Several together, and never the delivery alone."""
    return len(set(signals)) > 1 and not _OF_CONTENT.isdisjoint(signals)
