"""What clients send."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from vivavoz.interview.job.questions import Level, QuestionType
from vivavoz.interview.locale import Locale
from vivavoz.interview.moves import Patience

MAX_QUESTIONS = 10
MAX_MINUTES = 180
MAX_ANSWER_CHARS = 20_000
MAX_DOCUMENT_CHARS = 200_000

Name = Annotated[str, StringConstraints(min_length=1, max_length=200)]
Answer = Annotated[str, StringConstraints(max_length=MAX_ANSWER_CHARS)]
Code = Annotated[str, StringConstraints(strip_whitespace=False, max_length=MAX_ANSWER_CHARS)]
Document = Annotated[str, StringConstraints(max_length=MAX_DOCUMENT_CHARS)]
Stars = Annotated[int, Field(ge=1, le=5)]


class Body(BaseModel):
    model_config = ConfigDict(str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _null_means_absent(cls, data: Any) -> Any:
        if isinstance(data, dict):
            return {name: value for name, value in data.items() if value is not None}
        return data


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
    language: Locale = "es-PE"
    mode: Literal["text", "audio", "phone"] = "text"
    consent: bool = False
    cv_text: Document | None = None
    job_posting: Document | None = None
    patience: Patience = "normal"
    spoken_feedback: bool = False
    retry_of: RetryOf | None = None
    user_id: Name | None = Field(None, description="With a key: whom it acts for.")


class TurnChoice(Body):
    turn: int | None = Field(None, ge=1)


class Response(TurnChoice):
    """As JSON or as a form; a multipart form may carry an `audio` file."""

    response_text: Answer | None = None
    audio_url: Annotated[str, StringConstraints(max_length=2000)] | None = None
    code: Code | None = None
    wait_for_grade: bool = True  # for the local model's; a client that polls need not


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
