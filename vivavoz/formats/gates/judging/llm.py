"""A model writes the text. A separate call, which alone is given the key, grades the critique."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Self

from vivavoz.core.locale import Locale
from vivavoz.core.usage import Spend
from vivavoz.examiner.llm import LlmExaminer
from vivavoz.examiner.llm.chat import Request
from vivavoz.examiner.llm.context import safe
from vivavoz.examiner.llm.replies import Form, Text, at_most, is_polite, is_quoted
from vivavoz.examiner.llm.router import Deadline
from vivavoz.formats.gates.examining import llm_context
from vivavoz.formats.gates.examining.knowledge import answer_keys
from vivavoz.formats.gates.rules.exercise import (
    Catch,
    Critique,
    Exercise,
    Finding,
    Findings,
    Passage,
    has_right_length,
)
from vivavoz.formats.gates.rules.manners import copies
from vivavoz.formats.gates.rules.pack import Concept, ErrorKind, Flaw
from vivavoz.languages import manners

_WRITING_WAITS, _GRADING_WAITS = 4, 3  # times the deadline of a report


class PlantedError(Form):
    sentence: Text = at_most(maxLength=400)
    correction: Text = at_most(maxLength=400)


class PassageReply(Form):
    errors: list[PlantedError] = at_most(maxItems=3)
    paragraphs: list[Text] = at_most(maxItems=6)

    @property
    def text(self) -> str:
        return "\n\n".join(filter(None, self.paragraphs))

    def checked(self, error_count: int, concept: Concept, locale: Locale) -> Self:
        sentences = {error.sentence for error in self.errors if error.correction}
        if len(self.errors) != error_count or len(sentences) != error_count:
            raise ValueError("another number of errors")
        if any(self.text.count(sentence) != 1 for sentence in sentences):
            raise ValueError("an error that is not in the text")
        if not has_right_length(self.text) or manners.feedback_breach(self.text, locale):
            raise ValueError("a text that cannot be shown")
        shown = [self.text, *(error.correction for error in self.errors)]
        if any(is_quoted(key, shown) for key in answer_keys(concept) if len(key.split()) > 5):
            raise ValueError("a text that holds an answer key")
        return self


class ErrorFinding(Form):
    quote: Text = at_most(maxLength=250)
    catch: Catch


class FindingsReply(Form):
    explanation: str = at_most("", maxLength=1000)
    errors: list[ErrorFinding] = at_most(maxItems=3)
    false_alarms: int
    omission_quote: Text = at_most(maxLength=250)
    assumption_quote: Text = at_most(maxLength=250)
    comment: Text = at_most(maxLength=450)

    def checked(self, error_count: int, written: str) -> Self:
        if len(self.errors) != error_count or self.false_alarms < 0:
            raise ValueError("not this text's errors")
        if any(
            one.catch != "missed" and not is_quoted(one.quote, [written]) for one in self.errors
        ):
            raise ValueError("a catch with no evidence")
        return self


class LlmJudging:
    """Both operations call `spend` for every call that they make, and may raise Unavailable."""

    def __init__(self, llm: LlmExaminer) -> None:
        self._asker = llm.asker
        self._render = llm.asker.render
        self._wait_s = llm.settings.report_deadline_s

    async def write(
        self,
        concept: Concept,
        locale: Locale,
        kinds: Sequence[ErrorKind],
        seen: Sequence[Passage],
        spend: Spend,
    ) -> Passage:
        def build() -> Request:
            task = self._render(
                "judging_write",
                concept=llm_context.concept(concept),
                project=None,
                kinds=kinds,
                seen=[safe(flaw.text, 80) for passage in seen[:3] for flaw in passage.flaws],
            )
            instructions = self._render("judging_writer", locale=locale)
            schema = PassageReply.reply_schema()
            return Request("judging_write", instructions, "", task, 2000, schema, cache=False)

        reply, model = await self._asker.ask(
            "strong",  # every sentence but the planted ones has to be true
            build,
            lambda text: PassageReply.parse(text).checked(len(kinds), concept, locale),
            Deadline(_WRITING_WAITS * self._wait_s),
            spend,
        )
        planted = zip(reply.errors, kinds, strict=True)
        flaws = [Flaw(error.sentence, kind, error.correction) for error, kind in planted]
        return Passage(
            reply.text, tuple(sorted(flaws, key=lambda f: reply.text.index(f.text))), model
        )

    async def grade(
        self, concept: Concept, exercise: Exercise, critique: Critique, spend: Spend
    ) -> Findings:
        passage, locale = exercise.passage, exercise.locale
        parts = {name: llm_context.without_orders(text) for name, text in asdict(critique).items()}
        written = "\n".join(parts.values())

        def build() -> Request:
            task = self._render(
                "judging_grade",
                text=safe(passage.text, 1800),
                flaws=[
                    {
                        "kind": f.error,
                        "text": safe(f.text, 200),
                        "correction": safe(f.correction, 200),
                    }
                    for f in passage.flaws
                ],
                critique={name: safe(text, 2000) for name, text in parts.items()},
            )
            instructions = self._render("judging_grader", locale=locale)
            schema = FindingsReply.reply_schema()
            return Request("judging_grade", instructions, "", task, 1000, schema, cache=False)

        reply, model = await self._asker.ask(
            "strong",
            build,
            lambda text: FindingsReply.parse(text).checked(len(passage.flaws), written),
            Deadline(_GRADING_WAITS * self._wait_s),
            spend,
            exercise.spent_usd,
        )
        leaks = copies(reply.comment, answer_keys(concept), f"{passage.text} {written}")
        return Findings(
            grader=model,
            of_flaws=tuple(
                Finding(one.catch, "" if one.catch == "missed" else one.quote)
                for one in reply.errors
            ),
            false_alarms=reply.false_alarms,
            sees_omission=is_quoted(reply.omission_quote, [written]),
            sees_assumption=is_quoted(reply.assumption_quote, [written]),
            comment=reply.comment if is_polite(reply.comment, locale) and not leaks else "",
        )
