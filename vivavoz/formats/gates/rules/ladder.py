"""The mastery ladder. A level needs its written condition, its gate, and the levels below."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from vivavoz.formats.gates.rules.attempt import Attempt
from vivavoz.formats.gates.rules.rubric import Gate

WrittenKind = Literal["micro_test", "test", "project", "design_test"]

_MICRO_TESTS = 3
_TEST_MARK, _DESIGN_TEST_MARK = 60, 80


@dataclass(frozen=True)
class Written:
    kind: WrittenKind
    score: float | None = None  # per cent


@dataclass(frozen=True)
class Rung:
    gate: Gate
    written: bool
    attempts: tuple[Attempt, ...]  # the newest first
    passed_long_ago: bool = False  # in an attempt whose words have expired
    kept_wait: float | None = None  # until when; an erased attempt began it

    @property
    def opens_at(self) -> float | None:
        latest = self.attempts[0].opens_at if self.attempts else None
        return max(filter(None, (latest, self.kept_wait)), default=None)

    @property
    def passed(self) -> bool:
        return self.passed_long_ago or any(attempt.raises_level for attempt in self.attempts)


def is_written(gate: Gate, results: Sequence[Written]) -> bool:
    def scores(kind: WrittenKind) -> list[float]:
        return [result.score or 0 for result in results if result.kind == kind]

    match gate:
        case "quick_check":
            tested = any(score >= _TEST_MARK for score in scores("test"))
            return tested or len(scores("micro_test")) >= _MICRO_TESTS
        case "defense":
            return bool(scores("project"))
        case "socratic":
            return any(score >= _DESIGN_TEST_MARK for score in scores("design_test"))
        case "teach":
            return True


def level(rungs: Sequence[Rung]) -> int:
    return len(list(takewhile(lambda rung: rung.written and rung.passed, rungs)))
