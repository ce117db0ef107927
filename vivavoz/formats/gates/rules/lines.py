"""The shape of content/gates.yaml: what a gate says where a concept's pack has no line."""

from dataclasses import dataclass
from typing import Literal

from vivavoz.core.marks import Result
from vivavoz.formats.gates.rules.examining import Step
from vivavoz.formats.gates.rules.pack import Mistake, Scenario
from vivavoz.formats.gates.rules.rubric import RubricLine

Remark = Literal[
    "unrated", "terms_only", "contradiction", "review", "reread", "partial", "provisional",
    "signals", "weak_area", "try_again", "reread_only", "unheard",
]  # fmt: skip


@dataclass(frozen=True)
class Lines:
    """In one locale. "{concept}" stands for the concept's name."""

    prompts: dict[Step, tuple[str, ...]]
    mistakes: dict[Step, tuple[Mistake, ...]]
    failures: tuple[Scenario, ...]
    frames: dict[Step, str]  # the question round a "{text}" that asks nothing
    results: dict[Result, str]
    remarks: dict[Remark, str]
    skills: dict[RubricLine, str]  # what to work on, for each rubric line
