"""The bodies of the /api/oral/judging routes, in camelCase. docs/judging.md lists the routes."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import StringConstraints

from vivavoz.formats.gates.rules.exercise import Catch, JudgingLine
from vivavoz.formats.gates.rules.pack import ErrorKind
from vivavoz.languages.pack import KnownLocale
from vivavoz.server.schemas.assigned import In, Out
from vivavoz.server.schemas.requests import Name

MAX_CRITIQUE_CHARACTERS = 5000  # in each part, which is more than the passage itself has

Part = Annotated[str, StringConstraints(max_length=MAX_CRITIQUE_CHARACTERS)]


class NewExercise(In):
    concept_id: Name
    user_id: Name | None = None
    language: KnownLocale = "es-AR"
    error_count: Literal[2, 3] = 2


class Critique(In):
    """What the student finds right, wrong, missing and assumed. At least one must be filled."""

    right: Part = ""
    wrong: Part = ""
    missing: Part = ""
    assumed: Part = ""


class PlantedError(Out):
    text: str  # a sentence of the exercise's text, word for word
    kind: ErrorKind
    outcome: Catch
    quote: str | None  # where the critique deals with it
    correction: str | None  # what is true instead


class CritiqueGrade(Out):
    dimension_scores: dict[JudgingLine, int]
    feedback: str
    errors: list[PlantedError]
    false_alarms: int
    grader: str
    provisional: bool  # the built-in grader's
    pending: bool = False  # the local model's grade will replace this one


class JudgingExercise(Out):
    exercise_id: str
    concept_id: str
    concept_name: str
    language: KnownLocale
    created_at: datetime
    text: str  # paragraphs are separated by a blank line
    error_count: int
    writer: str
    critique: Critique | None
    grade: CritiqueGrade | None
    cost_usd: float  # of its LLM calls so far, by the price list
