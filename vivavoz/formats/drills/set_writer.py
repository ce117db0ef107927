"""Has a language model write closed questions for a context, and keeps those that are sound."""

import hashlib
from typing import Annotated

from pydantic import AfterValidator

from vivavoz.core.locale import Locale
from vivavoz.core.moves import ClosureRule
from vivavoz.core.text import folded_tokens
from vivavoz.core.usage import Spend
from vivavoz.examiner.llm.asker import Asker
from vivavoz.examiner.llm.chat import Request
from vivavoz.examiner.llm.context import safe
from vivavoz.examiner.llm.replies import Form, Text
from vivavoz.examiner.llm.router import Deadline
from vivavoz.formats.drills.rules import wording
from vivavoz.formats.drills.rules.making import Context, Draft
from vivavoz.formats.drills.rules.question_set import Difficulty, Kind
from vivavoz.languages import manners

_SPARE = 3  # asked for beyond the count, since some may break a rule
_MOST_CHARACTERS = 300
_CONTEXT_TOKENS = 6000
_TOKENS_A_QUESTION = 200
_DEADLINE_S = 120

_Line = Annotated[Text, AfterValidator(lambda text: " ".join(text.split()))]


class WrittenQuestion(Form):
    objective: _Line
    type: Kind
    text: _Line
    closure_rule: ClosureRule
    difficulty: Difficulty

    def is_sound(self, locale: Locale) -> bool:
        lines = (self.text, self.objective)
        return (
            all(folded_tokens(line) and len(line) <= _MOST_CHARACTERS for line in lines)
            and all(line.isprintable() for line in lines)
            and "?" in self.text
            and not manners.breach(self.text, locale)
            and not any(wording.flaws(self.text, self.closure_rule == "binario"))
        )

    def draft(self) -> Draft:
        """The id comes from the words, so no later set can give it to another text."""
        digest = hashlib.sha256(" ".join(folded_tokens(self.text)).encode()).hexdigest()
        return Draft(id=f"q-{digest[:10]}", **dict(self))


class SetReply(Form):
    questions: list[WrittenQuestion]


async def write_questions(
    asker: Asker, context: Context, profile: Difficulty, count: int, spend: Spend
) -> tuple[list[Draft], str]:
    """Up to `count` of them, and the model's name. May raise Unavailable."""

    def build() -> Request:
        asked, about = count + _SPARE, safe(context.text, _CONTEXT_TOKENS)
        return Request(
            "question_set",
            asker.render("set_writer", locale=context.language, target=context.target),
            "",
            asker.render("set_task", context=about, count=asked, profile=profile),
            max_tokens=asked * _TOKENS_A_QUESTION,
            schema=SetReply.reply_schema(),
            cache=False,
        )

    def parse(reply: str) -> list[Draft]:
        written = SetReply.parse(reply).questions
        drafts = [each.draft() for each in written if each.is_sound(context.language)]
        if not drafts:
            raise ValueError("no question keeps the rules")
        return list({draft.id: draft for draft in drafts}.values())[:count]

    return await asker.ask("strong", build, parse, Deadline(_DEADLINE_S), spend)
