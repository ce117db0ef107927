"""What clients send about a job interview."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints, model_validator

from vivavoz.core.moves import Patience
from vivavoz.core.questions import Level, QuestionType
from vivavoz.languages.pack import KnownLocale
from vivavoz.server.schemas.requests import MAX_MINUTES, MAX_QUESTIONS, Answer, Body, Document, Name

Stars = Annotated[int, Field(ge=1, le=5)]


class RetryOf(Body):
    session_id: Name
    question_id: Name


class NewInterview(Body):
    role: Name
    industry: Name
    level: Level = "mid"
    company_target: Annotated[str, StringConstraints(max_length=200)] | None = None
    duration_minutes: int = Field(30, ge=1, le=MAX_MINUTES)
    question_count: int = Field(8, ge=1, le=MAX_QUESTIONS)
    question_types: list[QuestionType] = Field(
        ["behavioral", "situational"], min_length=1, max_length=20
    )
    language: KnownLocale = "es-PE"
    mode: Literal["text", "audio", "phone"] = "text"
    consent: bool = False
    cv_text: Document | None = None
    job_posting: Document | None = None
    patience: Patience = "normal"
    spoken_feedback: bool = False
    retry_of: RetryOf | None = None
    user_id: Name | None = Field(None, description="With a key: whom it acts for.")


class Correction(Body):
    text: Annotated[Answer, StringConstraints(min_length=1)]


class NewRating(Body):
    relevance: Stars | None = None
    feedback: Stars | None = None

    @model_validator(mode="after")
    def _rates_something(self) -> "NewRating":
        if self.relevance is None and self.feedback is None:
            raise ValueError("give relevance, feedback or both")
        return self
