"""A whole attempt's mark, and a teacher's word on it, whatever the format."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, Self

Result = Literal["pass", "retry", "fail"]
Flag = Literal["provisional", "borderline", "poorly_heard", "edited", "typed", "late", "appealed"]


@dataclass(frozen=True)
class Mark:
    score: float  # of 100
    result: Result
    provisional: bool = False

    @classmethod
    def by_score(cls, score: float, pass_score: float, provisional: bool = False) -> Self:
        return cls(score, "pass" if score >= pass_score else "fail", provisional)


@dataclass(frozen=True)
class Marks:
    standing: Mark | None = None  # None where too little could be rated
    examiners: Mark | None = None  # before any override
    flags: tuple[Flag, ...] = ()  # reasons for a teacher to look at it
    missed: tuple[str, ...] = ()  # key points, or questions


@dataclass(frozen=True)
class DecisionRequest:
    """With no score and no result, it confirms the grade that stands."""

    by: str
    scores: Mapping[str, int] = field(default_factory=dict)  # where there is a rubric
    score: float | None = None  # where there is none
    result: Result | None = None
    reason: str = ""
