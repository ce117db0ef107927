"""Grades answers with the configured language models, for any format."""

from dataclasses import replace
from typing import Self

from vivavoz.core.grades import Brief, Criterion, Grade, Topic
from vivavoz.core.locale import Language
from vivavoz.core.usage import Spend
from vivavoz.examiner.llm import context
from vivavoz.examiner.llm.asker import PATIENCE, TIERS, Asker
from vivavoz.examiner.llm.chat import Cause
from vivavoz.examiner.llm.prompts import Prompts, Ratings
from vivavoz.examiner.llm.replies import GradeReply, MarkReply
from vivavoz.examiner.llm.router import Deadline
from vivavoz.runtime.llm_settings import LlmSettings
from vivavoz.runtime.settings import Settings

_REMEMBERED_GRADES = 2000


class LlmExaminer:
    """Each operation calls `spend` for every call that it makes, and may raise Unavailable.

    While the words `may_change`, the fast tier stands in for the strong, and the result says so.
    """

    def __init__(self, settings: Settings, llm_settings: LlmSettings) -> None:
        self.settings = settings
        self.asker = Asker(llm_settings)
        self.name, self.notices = self.asker.name, self.asker.notices
        self._prompts = Prompts(self.asker.render)
        # For the running summary. Keyed by a hash, so that nobody's words stay in memory.
        self._ratings: dict[int, dict[Criterion, int]] = {}

    @classmethod
    def configured(cls, settings: Settings, llm_settings: LlmSettings) -> Self | None:
        """None when no LLM is set up. Raises UserError on a bad setting, price file or prompt."""
        if not any(llm_settings.endpoints(tier) for tier in TIERS):
            return None
        return cls(settings, llm_settings)

    async def grade(
        self, brief: Brief, topic: Topic, spend: Spend, may_change: bool = False
    ) -> Grade:
        is_technical = topic.question.type in ("technical", "coding")
        provisional = is_technical and may_change and self.asker.has_two_tiers
        reply, model = await self.asker.ask(
            "strong" if is_technical and not provisional else "fast",
            lambda: self._prompts.grade(brief, topic),
            lambda text: GradeReply.parse(text).checked(topic),
            Deadline(self.settings.grading_deadline_s, PATIENCE),
            spend,
            brief.spent_usd,
        )
        grade = replace(reply.grade(model, topic.question, brief.locale), provisional=provisional)
        self._ratings[hash(topic.exchanges)] = grade.ratings
        if len(self._ratings) > _REMEMBERED_GRADES:
            del self._ratings[next(iter(self._ratings))]
        return grade

    async def mark(
        self, question: str, reference: str, answer: str, language: Language, spend: Spend
    ) -> int:
        reply, _ = await self.asker.ask(
            "strong",  # an answer with a reference is a technical one
            lambda: self._prompts.mark(question, reference, answer, language),
            MarkReply.parse,
            Deadline(self.settings.grading_deadline_s, PATIENCE),
            spend,
        )
        return reply.score.root

    async def check(self) -> list[tuple[str, Cause | None]]:
        """Each model with its fault, or None. Each marks a tiny answer, in the time of a grade."""
        request = self._prompts.mark("2 + 2", "4", "4", "en")
        wait_s = max(self.settings.report_deadline_s, self.settings.grading_deadline_s * PATIENCE)
        return await self.asker.try_each(request, MarkReply.parse, wait_s)

    async def aclose(self) -> None:
        await self.asker.aclose()

    def rated(self, brief: Brief) -> Ratings:
        """The ratings that it gave to the topics that a prompt summarises."""
        return [self._ratings.get(hash(one.exchanges), {}) for one in context.summarised(brief)]
