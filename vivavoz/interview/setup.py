"""What is fixed when a job interview begins."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from vivavoz.interview.locale import Locale
from vivavoz.interview.moves import Patience
from vivavoz.interview.questions import Level, Question, QuestionType

Mode = Literal["text", "audio", "phone"]

# A capital in mid-sentence marks a product, a firm or an acronym: what Whisper tends to misspell.
_NAME = re.compile(r"(?<=[a-záéíóúñ,] )[A-ZÁÉÍÓÚÑ][^\W_]{2,19}\b")
_CV_TERMS = 6  # a long prompt makes Whisper lose text


@dataclass(frozen=True)
class Attempt:
    """One question of an earlier interview."""

    interview_id: str
    topic: int


@dataclass(frozen=True)
class Setup:
    role: str
    industry: str
    level: Level = "mid"
    locale: Locale = "es-PE"
    mode: Mode = "text"
    duration_s: int = 1800
    question_types: tuple[QuestionType, ...] = ("behavioral", "situational")
    company: str | None = None
    posting: str | None = None
    cv: str | None = None  # redacted; stored only with consent
    consent: bool = False
    patience: Patience = "normal"
    spoken_feedback: bool = False
    retry_of: Attempt | None = None
    family: str | None = None  # of the role
    questions: tuple[Question, ...] = ()  # copied whole, since the bank may change
    with_llm: bool = False  # so that an LLM configured later is not sent old answers

    @cached_property
    def terms(self) -> tuple[str, ...]:
        """A few words that help recognition."""
        names = Counter(_NAME.findall(self.cv or "")).most_common(_CV_TERMS)
        terms = (self.role, self.company, *(name for name, _ in names))
        return tuple(dict.fromkeys(term for term in terms if term))
