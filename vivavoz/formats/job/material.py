"""The questions, notes and fixed lines, read once at start."""

from dataclasses import dataclass

from vivavoz.core.grades import Gap
from vivavoz.core.locale import Language, Locale
from vivavoz.core.questions import Question
from vivavoz.documents.content import shipped
from vivavoz.formats.job.files.bank import load_bank
from vivavoz.formats.job.files.notes import Notes, load_notes
from vivavoz.formats.job.rules.roles import RoleRule
from vivavoz.languages import LANGUAGES
from vivavoz.languages.pack import LOCALES, lines
from vivavoz.runtime.settings import Settings


@dataclass(frozen=True)
class Exercise:
    area: str
    action: str
    title: str
    minutes: int
    steps: tuple[str, ...]


@dataclass(frozen=True)
class Material:
    bank: dict[Locale, tuple[Question, ...]]
    notes: Notes
    roles: tuple[RoleRule, ...]
    probes: dict[Locale, dict[Gap, tuple[str, ...]]]
    exercises: dict[Language, dict[str, Exercise]]  # one for each criterion, and "integrity"

    @classmethod
    def load(cls, settings: Settings) -> "Material":
        return cls(
            load_bank(settings.banks_dir),
            load_notes(settings.notes_dir),
            shipped("formats/job/content/roles", tuple[RoleRule, ...]),
            {each: lines(each, "probes", dict[Gap, tuple[str, ...]]) for each in LOCALES},
            {each: lines(each, "exercises", dict[str, Exercise]) for each in LANGUAGES},
        )
