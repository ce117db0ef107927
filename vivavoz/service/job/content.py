"""The questions, notes and fixed lines, read once at start."""

from dataclasses import dataclass

from vivavoz.documents.bank import load_bank
from vivavoz.documents.content import shipped
from vivavoz.documents.notes import Notes, load_notes
from vivavoz.interview.job.assessment import Gap
from vivavoz.interview.job.questions import Question
from vivavoz.interview.job.roles import RoleRule
from vivavoz.interview.locale import Language, Locale
from vivavoz.runtime.settings import Settings


@dataclass(frozen=True)
class Exercise:
    area: str
    action: str
    title: str
    minutes: int
    steps: tuple[str, ...]


@dataclass(frozen=True)
class Content:
    bank: dict[Locale, tuple[Question, ...]]
    notes: Notes
    roles: tuple[RoleRule, ...]
    probes: dict[Locale, dict[Gap, tuple[str, ...]]]
    exercises: dict[Language, dict[str, Exercise]]  # one for each criterion, and "integrity"

    @classmethod
    def load(cls, settings: Settings) -> "Content":
        return cls(
            load_bank(settings.banks_dir),
            load_notes(settings.notes_dir),
            shipped("roles", tuple[RoleRule, ...]),
            shipped("probes", dict[Locale, dict[Gap, tuple[str, ...]]]),
            shipped("exercises", dict[Language, dict[str, Exercise]]),
        )
