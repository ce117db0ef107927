"""Words follow-ups, fits questions, grades answers and reviews interviews with language models."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from vivavoz.examiner.llm import context
from vivavoz.examiner.llm.asker import PATIENCE, TIERS, Asker
from vivavoz.examiner.llm.chat import Cause
from vivavoz.examiner.llm.prompts import Prompts, Ratings
from vivavoz.examiner.llm.replies import GradeReply, MarkReply, ReviewReply, spoken_line
from vivavoz.examiner.llm.router import Deadline, Unavailable
from vivavoz.interview import manners
from vivavoz.interview.job.assessment import Brief, Criterion, Grade, Reading, Review, Topic
from vivavoz.interview.job.questions import Question
from vivavoz.interview.language.text import folded_tokens
from vivavoz.interview.locale import Language
from vivavoz.interview.usage import Spend
from vivavoz.runtime.llm_settings import LlmSettings
from vivavoz.runtime.settings import Settings

log = logging.getLogger(__name__)

_FOLLOW_UP_WORDS = 30
_WORDS_ADDED_BY_FITTING = 25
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

    async def follow_up(
        self, brief: Brief, topic: Topic, reading: Reading, prepared: str, spend: Spend
    ) -> str:
        line, model = await self.asker.ask(
            "fast",
            lambda: self._prompts.follow_up(brief, topic, reading, prepared, self._rated(brief)),
            spoken_line,
            Deadline(self.settings.question_deadline_s),
            spend,
            brief.spent_usd,
        )
        return _accepted(line, model, manners.breach(line, brief.locale) or _follow_up_flaw(line))

    async def fit(self, brief: Brief, question: Question, spend: Spend) -> str:
        line, model = await self.asker.ask(
            "fast",
            lambda: self._prompts.fit(brief, question, self._rated(brief)),
            spoken_line,
            Deadline(self.settings.question_deadline_s),
            spend,
            brief.spent_usd,
        )
        rule = manners.breach(line, brief.locale) or _fitting_flaw(line, question.text)
        return _accepted(line, model, rule)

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

    async def review(
        self,
        brief: Brief,
        topics: Sequence[Topic],
        grades: Sequence[Grade],
        spend: Spend,
        may_change: bool = False,
    ) -> Review:
        provisional = may_change and self.asker.has_two_tiers
        reply, model = await self.asker.ask(
            "fast" if provisional else "strong",
            lambda: self._prompts.review(brief, topics, grades),
            ReviewReply.parse,
            Deadline(self.settings.report_deadline_s, PATIENCE),
            spend,
            brief.spent_usd,
        )
        review = reply.review(model, brief.locale, has_posting=bool(brief.posting))
        return replace(review, provisional=provisional)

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

    def _rated(self, brief: Brief) -> Ratings:
        return [self._ratings.get(hash(one.exchanges), {}) for one in context.summarised(brief)]


def _follow_up_flaw(line: str) -> str | None:
    if len(folded_tokens(line)) > _FOLLOW_UP_WORDS:
        return "too_long"
    return None if manners.asks_something(line) else "no_question"


def _fitting_flaw(line: str, original: str) -> str | None:
    """The rubric belongs to the original, so its figures and most of its words must stay."""
    said, asked = folded_tokens(line), folded_tokens(original)
    if len(said) > len(asked) + _WORDS_ADDED_BY_FITTING:
        return "too_long"
    lost = set(asked) - set(said)
    changed = len(lost) > len(set(asked)) / 2 or any(map(str.isdigit, lost))
    return "another_question" if changed else None


def _accepted(line: str, model: str, broken_rule: str | None) -> str:
    """There is no second try: the prepared line is safe, and is ready now."""
    if broken_rule:
        log.warning("Dropped a line by %s that broke the rule %s", model, broken_rule)
        raise Unavailable(f"{model} broke the rule {broken_rule}")
    return line
