"""What is fixed when a job interview begins."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from vivavoz.core.questions import Level, Question, QuestionType
from vivavoz.core.record import Record
from vivavoz.core.setup import Setup
from vivavoz.core.text import folded_tokens
from vivavoz.languages.pack import CAPITAL, LETTERS

# A capital in mid-sentence marks a product, a firm or an acronym: what Whisper tends to misspell.
_NAME = re.compile(rf"(?<=[a-z{LETTERS},] ){CAPITAL}[^\W_]{{2,19}}\b")
_CV_TERMS = 6  # a long prompt makes Whisper lose text


@dataclass(frozen=True)
class Attempt:
    """One question of an earlier interview."""

    interview_id: str
    topic: int


@dataclass(frozen=True, kw_only=True)
class JobSetup(Setup):
    format = "job"
    audio_routes = "interviews"
    exported = ("question_types", "retry_of")

    role: str
    industry: str
    level: Level = "mid"
    question_types: tuple[QuestionType, ...] = ("behavioral", "situational")
    company: str | None = None
    posting: str | None = None
    cv: str | None = None  # redacted; stored only with consent
    retry_of: Attempt | None = None
    family: str | None = None  # of the role
    questions: tuple[Question, ...] = ()  # copied whole, since the bank may change

    @property
    def subject(self) -> str:
        return self.role

    @property
    def peer_group(self) -> str | None:
        """The same kind of role at the same level. A second attempt at a question has no peers."""
        if self.retry_of:
            return None
        return f"{self.format}/{self.family or ' '.join(folded_tokens(self.role))}/{self.level}"

    @cached_property
    def terms(self) -> tuple[str, ...]:
        names = Counter(_NAME.findall(self.cv or "")).most_common(_CV_TERMS)
        terms = (self.role, self.company, *(name for name, _ in names))
        return tuple(dict.fromkeys(term for term in terms if term))

    def to_keep(self) -> Self:
        return self if self.consent else replace(self, cv=None)


JobRecord = Record[JobSetup]
