"""Builds each operation's request from the templates. The numbers here are token budgets."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import jinja2

from vivavoz.examiner.llm import context
from vivavoz.examiner.llm.chat import Request
from vivavoz.examiner.llm.context import View, safe
from vivavoz.examiner.llm.replies import GradeReply, MarkReply, ReviewReply, tests_knowledge
from vivavoz.interview.assessment import Brief, Criterion, Exchange, Grade, Reading, Topic
from vivavoz.interview.locale import Language
from vivavoz.interview.questions import Question
from vivavoz.runtime.errors import UserError

Ratings = Sequence[Mapping[Criterion, int]]

_RECENT_EXCHANGES = 3


class Prompts:
    def __init__(self, own_dir: Path | None = None) -> None:
        shipped = jinja2.PackageLoader("vivavoz", "prompts")
        own = jinja2.FileSystemLoader([own_dir] if own_dir else [], encoding="utf-8-sig")
        self._templates = jinja2.Environment(
            loader=jinja2.ChoiceLoader([own, shipped]),
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
        )
        if own_dir:
            _check_names(own_dir, shipped.list_templates())
        for name in shipped.list_templates():
            self._compile(name)
        self.retry_note = self._render("retry")

    def follow_up(
        self, brief: Brief, topic: Topic, reading: Reading, prepared: str, ratings: Ratings
    ) -> Request:
        missed = topic.question.key_points[reading.key_point or 0 :][:1]
        task = self._render(
            "follow_up",
            **_history(brief, topic.exchanges, ratings),
            gap=reading.gap,
            key_point=safe(missed[0].point, 80) if missed and reading.gap == "key_point" else "",
            prepared=safe(prepared, 80),
        )
        return Request("follow_up", *self._interviewer(brief), task, max_tokens=100)

    def fit(self, brief: Brief, question: Question, ratings: Ratings) -> Request:
        task = self._render(
            "fit", **_history(brief, (), ratings), question=context.question(question)
        )
        return Request("fit", *self._interviewer(brief), task, max_tokens=250)

    def grade(self, brief: Brief, topic: Topic) -> Request:
        technical = tests_knowledge(topic.question)
        instructions = self._render("grader", locale=brief.locale, technical=technical)
        task = self._render(
            "grade",
            job=context.job(brief),
            question=context.question(topic.question),
            exchanges=context.exchanges(topic.exchanges, 2400),
        )
        # Technical questions come too far apart to find each other's instructions in a cache.
        schema = GradeReply.reply_schema()
        return Request("grade", instructions, "", task, 1000, schema, cache=not technical)

    def review(self, brief: Brief, topics: Sequence[Topic], grades: Sequence[Grade]) -> Request:
        task = self._render(
            "review",
            job=context.job(brief),
            posting=safe(brief.posting, 1500),
            topics=[
                {"exchanges": context.exchanges(topic.exchanges, 4000), "ratings": grade.ratings}
                for topic, grade in zip(topics, grades, strict=True)
            ],
        )
        instructions = self._render("reviewer", locale=brief.locale)
        schema = ReviewReply.reply_schema()
        return Request("review", instructions, "", task, 3000, schema, cache=False)

    def mark(self, question: str, reference: str, answer: str, language: Language) -> Request:
        task = self._render(
            "mark",
            language=language,
            reference=safe(reference, 1000),
            exchanges=context.exchanges([Exchange(question, answer)], 3000),
        )
        return Request("mark", self._render("marker"), "", task, 400, MarkReply.reply_schema())

    def _interviewer(self, brief: Brief) -> tuple[str, str]:
        """Follow-ups and fitted questions share these two parts, and so one cache entry."""
        background = self._render(
            "background",
            job=context.job(brief),
            cv=safe(brief.cv, 900),
            posting=safe(brief.posting, 400),
        )
        return self._render("interviewer", locale=brief.locale), background

    def _compile(self, name: str) -> None:
        try:
            self._templates.get_template(name)
        except jinja2.TemplateSyntaxError as error:
            raise _bad(f"{error.filename}, line {error.lineno}: {error.message}") from None
        except (OSError, UnicodeError) as error:
            raise _bad(f"Could not read the prompt {name} as UTF-8 text: {error}") from None

    def _render(self, name: str, **values: object) -> str:
        try:
            return self._templates.get_template(f"{name}.j2").render(values).strip()
        except jinja2.TemplateError as error:
            raise _bad(f"The prompt {name}.j2, or one that it includes: {error}") from None


def _history(brief: Brief, present: Sequence[Exchange], ratings: Ratings) -> View:
    said = [*(one for topic in brief.earlier for one in topic.exchanges), *present]
    recent = said[-_RECENT_EXCHANGES:]
    # The answer in hand gets the room; the ones before it only give the thread.
    latest = recent[-1:] if present else []
    before = recent[: len(recent) - len(latest)]
    return {
        "summary": context.summary(brief, ratings),
        "exchanges": context.exchanges(before, 500) + context.exchanges(latest, 1500),
    }


def _check_names(folder: Path, known: list[str]) -> None:
    if not folder.is_dir():
        raise _bad(f"VIVAVOZ_PROMPTS_DIR: {folder} is not a folder.")
    if strays := sorted({file.name for file in folder.glob("[!.]*.j2")} - set(known)):
        raise _bad(f"{folder / strays[0]} replaces no prompt. The names are {', '.join(known)}.")


def _bad(message: str) -> UserError:
    return UserError("bad_prompt", message)
