"""How well an examiner's scores agree with people's marks, and with themselves."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import correlation, fmean, pvariance
from typing import Self

_HUNDREDTHS = 100  # nobody marks more finely


@dataclass(frozen=True)
class Scale:
    """The marks that people could give."""

    low: float
    high: float
    step: float

    @classmethod
    def of(cls, marks: Sequence[float], ends: tuple[float, float] | None = None) -> Self:
        """The coarsest scale that holds every mark: 0 and 100 alone mean fail and pass."""
        low, high = ends or (min(marks), max(marks))
        step = math.gcd(*(round((mark - low) * _HUNDREDTHS) for mark in [*marks, high]))
        return cls(low, high, (step or 1) / _HUNDREDTHS)

    def mark_for(self, score: float) -> float:
        """The mark nearest to a score of 0 to 100. A tie goes up."""
        steps = round((self.high - self.low) / self.step)
        return self.low + self.step * math.floor(score * steps / 100 + 0.5)


@dataclass(frozen=True)
class Agreement:
    """A measure is None where it is undefined: too few pairs, or one side never varies."""

    pearson: float | None
    pearson_95: tuple[float, float] | None
    spearman: float | None
    kappa: float | None
    bias: float  # the examiner's mean less people's, on their scale


@dataclass(frozen=True)
class Repeatability:
    identical_share: float
    mean_spread: float  # a row's highest score less its lowest
    widest_spread: float


def agreement(scores: Sequence[float], marks: Sequence[float], scale: Scale) -> Agreement:
    given = [scale.mark_for(score) for score in scores]
    pearson = _pearson(scores, marks)
    return Agreement(
        pearson=pearson,
        pearson_95=_fisher_interval(pearson, len(marks)),
        spearman=_pearson(_ranks(scores), _ranks(marks)),
        kappa=quadratic_kappa(given, marks),
        bias=fmean(given) - fmean(marks),
    )


def quadratic_kappa(ours: Sequence[float], theirs: Sequence[float]) -> float | None:
    """Cohen's kappa with squared weights, by its closed form, which needs no table of grades."""
    if len(set(theirs)) < 2:
        return None
    observed = fmean((one - other) ** 2 for one, other in zip(ours, theirs, strict=True))
    by_chance = pvariance(ours) + pvariance(theirs) + (fmean(ours) - fmean(theirs)) ** 2
    return 1 - observed / by_chance


def repeatability(scores_by_row: Sequence[Sequence[float]]) -> Repeatability | None:
    spreads = [max(scores) - min(scores) for scores in scores_by_row if len(scores) > 1]
    if not spreads:
        return None
    return Repeatability(spreads.count(0) / len(spreads), fmean(spreads), max(spreads))


def _pearson(xs: Sequence[float], ys: Sequence[float]) -> float | None:
    if len(xs) < 3 or len(set(xs)) < 2 or len(set(ys)) < 2:
        return None
    return correlation(xs, ys)


def _fisher_interval(r: float | None, count: int) -> tuple[float, float] | None:
    if r is None or count < 4 or abs(r) >= 1:
        return None
    centre, reach = math.atanh(r), 1.96 / math.sqrt(count - 3)
    return math.tanh(centre - reach), math.tanh(centre + reach)


def _ranks(values: Sequence[float]) -> list[float]:
    """Equal values share the mean of their places."""
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]
