"""Builds each operation's request from the templates. The numbers here are token budgets."""

from collections.abc import Callable, Mapping, Sequence

from vivavoz.core.grades import Brief, Criterion, Exchange, Topic
from vivavoz.core.locale import Language
from vivavoz.examiner.llm import context
from vivavoz.examiner.llm.budget import count_tokens
from vivavoz.examiner.llm.chat import Request
from vivavoz.examiner.llm.context import safe
from vivavoz.examiner.llm.replies import GradeReply, MarkReply, tests_knowledge

Ratings = Sequence[Mapping[Criterion, int]]

_GRADED_TOKENS, _USELESS_TOKENS = 1850, 50


class Prompts:
    def __init__(self, render: Callable[..., str]) -> None:
        self._render = render

    def grade(self, brief: Brief, topic: Topic) -> Request:
        technical = tests_knowledge(topic.question)
        instructions = self._render("grader", locale=brief.locale, technical=technical)
        # The answer in hand gets the room. The posting and the earlier answers share what is left.
        used = sum(count_tokens(f"{e.asked} {e.answer} {e.code or ''}") for e in topic.exchanges)
        spare = min(max(_GRADED_TOKENS - used, 0) // 2, 200)
        task = self._render(
            "grade",
            job=context.job(brief),
            posting=safe(brief.posting, spare) if spare > _USELESS_TOKENS else "",
            earlier=context.earlier_answers(brief, spare) if spare > _USELESS_TOKENS else [],
            question=context.question(topic.question),
            exchanges=context.exchanges(topic.exchanges, _GRADED_TOKENS),
        )
        # Technical questions come too far apart to find each other's instructions in a cache.
        schema = GradeReply.reply_schema()
        return Request("grade", instructions, "", task, 1000, schema, cache=not technical)

    def mark(self, question: str, reference: str, answer: str, language: Language) -> Request:
        task = self._render(
            "mark",
            language=language,
            reference=safe(reference, 1000),
            exchanges=context.exchanges([Exchange(question, answer)], 3000),
        )
        return Request("mark", self._render("marker"), "", task, 400, MarkReply.reply_schema())
