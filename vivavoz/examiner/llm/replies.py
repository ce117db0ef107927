"""The forms that a model's reply must take.

The explanation comes first, so it precedes any rating. Anthropic may refuse, and bill, a request
for a field named "reasoning".
"""

import logging
import re
from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, RootModel
from pydantic.json_schema import GenerateJsonSchema

from vivavoz.core.grades import (
    Claim,
    Criterion,
    Grade,
    Requirement,
    Review,
    StarMark,
    StarPart,
    Topic,
)
from vivavoz.core.locale import Locale
from vivavoz.core.questions import Question
from vivavoz.core.text import folded_tokens
from vivavoz.examiner.llm.context import unescape
from vivavoz.languages import manners
from vivavoz.languages.redaction import redact

log = logging.getLogger(__name__)

# Providers enforce a list of values but not a range. It also catches a mark out of ten.
_Steps = Literal[0, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 90, 95, 100]
Text = Annotated[str, AfterValidator(lambda text: unescape(text).strip())]
_TECHNICAL = {"precision", "depth", "currency"}
_MAX_CLAIMS = 3
_MAX_REQUIREMENTS = 8


def at_most(default: Any = ..., **limit: int) -> Any:
    """Lets a local server stop a small model that loops. Going over is not worth a retry."""
    return Field(default, json_schema_extra={**limit})


def _all_asked_for(schema: dict[str, Any]) -> None:
    """A field with a default is asked for like the rest, and forgiven when it is left out."""
    schema |= {"additionalProperties": False, "required": list(schema["properties"])}
    for field in schema["properties"].values():
        field.pop("default", None)


def _without_thinking(reply: str) -> str:
    """Some local models think aloud before they answer."""
    return re.sub(r"^\s*<think>.*?</think>", "", reply, flags=re.DOTALL).strip()


def spoken_line(reply: str) -> str:
    line = _without_thinking(reply)
    if quoted := re.fullmatch(r'["“«]([^"“”«»]*)["”»]', line):
        line = quoted[1].strip()
    if not line:
        raise ValueError("empty reply")
    return line


class _Untitled(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False  # they repeat the names, and are paid for on every call


class Form(BaseModel):
    model_config = ConfigDict(json_schema_extra=_all_asked_for)

    @classmethod
    @cache
    def reply_schema(cls) -> dict[str, Any]:
        return cls.model_json_schema(schema_generator=_Untitled)

    @classmethod
    def parse(cls, reply: str) -> Self:
        """A server that enforces no schema may let the model wrap its JSON in a code fence."""
        text = _without_thinking(reply)
        return cls.model_validate_json(text[text.index("{") : text.rindex("}") + 1])


# As classes, these two are spelt out once in a schema and not at every field.
class Rating(RootModel[_Steps]):
    pass


class Seen(RootModel[Rating | None]):
    pass


class Point(Form):
    criterion: Criterion
    quote: Text = at_most(maxLength=160)
    text: Text = at_most(maxLength=350)


class Weakness(Point):
    exercise: Criterion | Literal["integrity"] | None = None


class Part(Form):
    part: StarPart
    quote: Text = at_most(maxLength=160)


class Need(Form):
    text: Text = at_most(maxLength=160)
    quote: Text | None


class Ratings(Form):
    relevance: Rating
    specificity: Rating
    structure: Seen
    impact: Seen
    clarity: Rating
    concision: Seen
    professionalism: Seen
    precision: Seen
    depth: Seen
    currency: Seen
    self_awareness: Seen
    adaptability: Seen
    collaboration: Seen


class GradeReply(Form):
    explanation: str = at_most("", maxLength=500)
    misconduct_quote: Text = at_most("", maxLength=250)
    contradiction_quote: Text = at_most("", maxLength=250)
    ratings: Ratings
    strengths: list[Point] = at_most(maxItems=2)
    weaknesses: list[Weakness] = at_most(maxItems=2)
    star: list[Part] = at_most(maxItems=4)
    tip: Text = at_most(maxLength=250)

    def grade(self, model: str, question: Question, locale: Locale) -> Grade:
        unasked = set() if tests_knowledge(question) else _TECHNICAL
        given = self.ratings.model_dump(exclude=unasked).items()
        ratings: dict[Any, int] = {name: rating for name, rating in given if rating is not None}
        # Misconduct is the first thing to mend, wherever the model has put it.
        ordered = sorted(self.weaknesses, key=lambda point: point.exercise != "integrity")
        weaknesses = _claims(ordered, locale)
        tip = self.tip if is_polite(self.tip, locale) else ""
        return Grade(
            examiner=model,
            ratings=ratings,
            tip=tip or (weaknesses[0].text if weaknesses else ""),
            strengths=_claims(self.strengths, locale),
            weaknesses=weaknesses,
            star=tuple(StarMark(p.part, p.quote) for p in self.star if question.wants_story),
            misconduct=self.misconduct_quote or None,
            contradiction=self.contradiction_quote
            if self.contradiction_quote and tests_knowledge(question)
            else None,
        )

    def checked(self, topic: Topic) -> Self:
        """No score is capped for words that the candidate never said."""
        said = [f"{redact(each.answer)} {each.code or ''}" for each in topic.exchanges]
        for quote in filter(None, (self.misconduct_quote, self.contradiction_quote)):
            if not is_quoted(quote, said):
                raise ValueError("a charge with no evidence")
        return self


class ReviewReply(Form):
    explanation: str = at_most("", maxLength=800)
    strengths: list[Point] = at_most(maxItems=_MAX_CLAIMS)
    weaknesses: list[Weakness] = at_most(maxItems=_MAX_CLAIMS)
    requirements: list[Need] = at_most(maxItems=_MAX_REQUIREMENTS)
    summary: Text = at_most(maxLength=700)

    def review(self, model: str, locale: Locale, has_posting: bool) -> Review:
        needs = self.requirements[:_MAX_REQUIREMENTS] if has_posting else []
        return Review(
            examiner=model,
            strengths=_claims(self.strengths, locale),
            weaknesses=_claims(self.weaknesses, locale),
            requirements=tuple(Requirement(need.text, need.quote or None) for need in needs),
            summary=self.summary if is_polite(self.summary, locale) else None,
        )


class MarkReply(Form):
    explanation: str = at_most("", maxLength=400)
    score: Rating


def tests_knowledge(question: Question) -> bool:
    return question.type in ("technical", "coding") or bool(question.key_points)


def is_quoted(quote: str, texts: Sequence[str]) -> bool:
    words = " ".join(folded_tokens(quote))
    return bool(words) and any(f" {words} " in f" {' '.join(folded_tokens(t))} " for t in texts)


def _claims(points: Sequence[Point], locale: Locale) -> tuple[Claim, ...]:
    kept = [point for point in points if point.quote and is_polite(point.text, locale)]
    return tuple(
        Claim(
            one.criterion, one.text, one.quote, one.exercise if isinstance(one, Weakness) else None
        )
        for one in kept[:_MAX_CLAIMS]
    )


def is_polite(feedback: str, locale: Locale) -> bool:
    if rule := manners.feedback_breach(feedback, locale):
        log.warning("Dropped a model's feedback that broke the rule %s", rule)
    return bool(feedback) and not rule
