"""A closed question set. The names are the file's own, and the hash covers them all."""

import hashlib
import json
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any, Literal

from vivavoz.core.locale import Locale
from vivavoz.core.moves import ClosureRule

Target = Literal["rrhh", "tecnico"]
Kind = Literal["definicion", "decision", "tradeoff", "limite", "fallo"]
Difficulty = Literal["bajo", "medio", "alto"]

USUAL_TIME_S: dict[Target, tuple[int, int]] = {"rrhh": (30, 45), "tecnico": (20, 30)}


@dataclass(frozen=True)
class ClosedQuestion:
    question_id: str
    text: str
    target: Target
    type: Kind
    objective: str  # not for the candidate's eyes until the run is over
    closure_rule: ClosureRule
    max_time_sec: int
    difficulty: Difficulty
    key: str = ""  # what a right answer says; never shown to the candidate


@dataclass(frozen=True)
class QuestionSet:
    questionset_id: str
    version: str
    target: Target
    generated_from: str | None
    difficulty_profile: Difficulty
    language: Locale
    questions: tuple[ClosedQuestion, ...]

    @property
    def fields(self) -> dict[str, Any]:
        """As in its file. A key that is not given is left out, so a set keeps its hash."""
        return asdict(self, dict_factory=lambda pairs: dict(p for p in pairs if p != ("key", "")))

    @property
    def canonical(self) -> bytes:
        """The same bytes however the file was laid out. Stored and hashed, so fixed for good."""
        compact = (",", ":")
        return json.dumps(
            self.fields, sort_keys=True, separators=compact, ensure_ascii=False
        ).encode()

    @cached_property
    def content_hash(self) -> str:
        return hashlib.sha256(self.canonical).hexdigest()
