"""The arithmetic from an examiner's ratings to scores, all 0-100."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal, TypeVar, get_args

from vivavoz.core.grades import Criterion, Grade
from vivavoz.core.questions import Level, QuestionType

Dimension = Literal["content", "communication", "technical", "soft_skills"]
Dimensions = Mapping[Dimension, float | None]  # None: not observed
Key = TypeVar("Key")

SHARES: Mapping[Dimension, Mapping[Criterion, int]] = {
    "content": {"relevance": 10, "specificity": 10, "structure": 10, "impact": 5},
    "communication": {"clarity": 10, "concision": 8, "professionalism": 7},
    "technical": {"precision": 10, "depth": 5, "currency": 5},
    "soft_skills": {"self_awareness": 7, "adaptability": 7, "collaboration": 6},
}
_DEFAULT = (35, 25, 20, 20)
_TABLE: Mapping[str, Mapping[Level | None, tuple[int, int, int, int]]] = {
    "engineer": {"junior": (30, 20, 35, 15), "senior": (25, 20, 40, 15)},
    "product_manager": {"mid": (35, 30, 15, 20), "senior": (30, 30, 15, 25)},
    "sales": {None: (25, 40, 5, 30)},
    "leadership": {None: (25, 30, 10, 35)},
}
_OFF_TOPIC_BELOW = 25
_MISCONDUCT_CAP, _CONTRADICTION_CAP = 20, 40


@dataclass(frozen=True)
class Weights:
    row: str
    dimensions: Mapping[Dimension, int]


@dataclass(frozen=True)
class Score:
    overall: float | None
    dimensions: Dimensions


def weights_for(family: str | None, level: Level) -> Weights:
    """The family's row for the nearest level; the lower one on a tie."""
    if not family or family not in _TABLE:
        return Weights("default", dict(zip(SHARES, _DEFAULT, strict=True)))
    rank = get_args(Level).index
    nearest = min(_TABLE[family], key=lambda row: abs(rank(row or level) - rank(level)))
    row = f"{family}/{nearest}" if nearest else family
    return Weights(row, dict(zip(SHARES, _TABLE[family][nearest], strict=True)))


def is_off_topic(ratings: Mapping[Criterion, int]) -> bool:
    return ratings.get("relevance", 100) < _OFF_TOPIC_BELOW


def earns_praise(grade: Grade) -> bool:
    return not (is_off_topic(grade.ratings) or grade.misconduct)


def score_answer(grade: Grade, kind: QuestionType, weights: Weights) -> Score:
    # Capping each dimension, and not only the total, keeps polished junk out of the radar too.
    cap = min(
        grade.ratings["relevance"] if is_off_topic(grade.ratings) else 100,
        _MISCONDUCT_CAP if grade.misconduct else 100,
        _CONTRADICTION_CAP if grade.contradiction else 100,
    )
    dimensions: dict[Dimension, float | None] = {}
    for dimension, shares in SHARES.items():
        mean = _weighted_mean(grade.ratings, shares) if _applies(dimension, kind) else None
        dimensions[dimension] = None if mean is None else min(mean, cap)
    return total(dimensions, weights)


def score_interview(answers: Sequence[tuple[Score, QuestionType]]) -> Score:
    """Each answer weighs the same. Where it showed nothing of a dimension, its score stands in.

    Otherwise a poor answer, which shows little, would drop out of most of the dimensions.
    """
    scored = [(s.overall, s.dimensions, kind) for s, kind in answers if s.overall is not None]
    dimensions: dict[Dimension, float | None] = dict.fromkeys(SHARES)
    for name in SHARES:
        asked = [(overall, each[name]) for overall, each, kind in scored if _applies(name, kind)]
        if any(value is not None for _, value in asked):
            values = (overall if value is None else value for overall, value in asked)
            dimensions[name] = round(fmean(values), 2)
    return Score(round(fmean(each[0] for each in scored), 2) if scored else None, dimensions)


def _applies(dimension: Dimension, kind: QuestionType) -> bool:
    return dimension != "technical" or kind in ("technical", "case", "coding")


def total(dimensions: Dimensions, weights: Weights) -> Score:
    return Score(_weighted_mean(dimensions, weights.dimensions), dimensions)


def change(now: float | None, before: float | None) -> float | None:
    return None if now is None or before is None else round(now - before, 2)


def _weighted_mean(values: Mapping[Key, float | None], weights: Mapping[Key, int]) -> float | None:
    """Over what was observed, with the weights scaled to it."""
    seen = {key: value for key in weights if (value := values.get(key)) is not None}
    return round(fmean(seen.values(), [weights[key] for key in seen]), 2) if seen else None
