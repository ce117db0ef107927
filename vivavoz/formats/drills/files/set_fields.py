"""The fields of a question set. The checker and the published JSON Schema both come from here."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints

from vivavoz.core.locale import Locale
from vivavoz.core.moves import ClosureRule
from vivavoz.documents.fields import AnyCase, one_line, slug
from vivavoz.formats.drills.rules.question_set import Difficulty, Kind, Target
from vivavoz.languages.pack import LOCALES, KnownLanguageOrLocale, default_locale

MAX_QUESTIONS = 100
MAX_TIME_S = 600


def visible(value: Any) -> Any:
    """Without the controls and zero-width marks that pasting brings along."""
    if not isinstance(value, str):
        return value
    return one_line("".join(filter(str.isprintable, one_line(value))))


def _as_language(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    language, _, region = slug(value).partition("_")
    return f"{language}-{region.upper()}" if region else language


def locale_of(language: KnownLanguageOrLocale) -> Locale:
    return language if language in LOCALES else default_locale(language)


Id = Annotated[str, StringConstraints(min_length=1, max_length=200), BeforeValidator(visible)]
Version = Annotated[
    str, StringConstraints(min_length=1, max_length=40, to_lower=True), BeforeValidator(visible)
]
Text = Annotated[str, StringConstraints(min_length=1, max_length=1000)]
AnyLanguage = Annotated[KnownLanguageOrLocale, BeforeValidator(_as_language)]


class QuestionFields(BaseModel):
    model_config = ConfigDict(title="Question")

    question_id: Id = Field(description="Never reused for another text, in any version of the set.")
    text: Text = Field(description="Spoken exactly. One closed question that stands alone.")
    target: AnyCase[Target]
    type: AnyCase[Kind]
    objective: Text = Field(description="What it should expose. Not shown during the run.")
    closure_rule: AnyCase[ClosureRule] = Field(
        description="One sentence, two, or a yes or no and one sentence."
    )
    max_time_sec: Annotated[int, Field(ge=1, le=MAX_TIME_S)] = Field(
        description="Usually 30-45 for rrhh and 20-30 for tecnico."
    )
    difficulty: AnyCase[Difficulty]
    key: Annotated[str, StringConstraints(max_length=1000)] = Field(
        "", description="What a right answer says. Grades follow it, and it is never shown."
    )


class SetFields(BaseModel):
    """A fixed list of closed questions, asked against the clock. Schema v1.1."""

    model_config = ConfigDict(title="QuestionSet")

    questionset_id: Id
    version: Version = Field(description="Such as v1.0. Any change needs a new one.")
    target: AnyCase[Target]
    generated_from: Id | None = Field(None, description="The id of the context pack.")
    difficulty_profile: AnyCase[Difficulty] = Field(description="Used in generation only.")
    language: AnyLanguage = "es"
    questions: list[QuestionFields] = Field(min_length=1, max_length=MAX_QUESTIONS)


def json_schema() -> dict[str, Any]:
    dialect = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": dialect, **SetFields.model_json_schema()}
