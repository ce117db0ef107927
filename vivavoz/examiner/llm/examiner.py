"""Words follow-ups, fits questions, grades answers and reviews interviews with language models."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Self, TypeVar

from vivavoz.examiner.llm import context
from vivavoz.examiner.llm.chat import Request, connect
from vivavoz.examiner.llm.prompts import Prompts, Ratings
from vivavoz.examiner.llm.replies import GradeReply, MarkReply, ReviewReply, spoken_line
from vivavoz.examiner.llm.router import Deadline, Route, Router, Spend, Unavailable
from vivavoz.interview import manners
from vivavoz.interview.assessment import Brief, Criterion, Grade, Reading, Review, Topic
from vivavoz.interview.locale import Language
from vivavoz.interview.questions import Question
from vivavoz.interview.text import folded_tokens
from vivavoz.runtime.errors import UserError
from vivavoz.runtime.llm_settings import LlmSettings, Tier
from vivavoz.runtime.prices import load_prices
from vivavoz.runtime.providers import is_elsewhere
from vivavoz.runtime.settings import Settings

log = logging.getLogger(__name__)

T = TypeVar("T")

_TIERS: tuple[Tier, ...] = ("fast", "strong")
_FOLLOW_UP_WORDS = 30
_WORDS_ADDED_BY_FITTING = 25
_REMEMBERED_GRADES = 2000
# A grade or a review that is cut off is paid for twice, so it may go on after its caller has left.
_PATIENCE = 5


class LlmExaminer:
    """Each operation calls `spend` for every call that it makes, and may raise Unavailable.

    While the words `may_change`, the fast tier stands in for the strong, and the result says so.
    """

    def __init__(self, settings: Settings, llm_settings: LlmSettings) -> None:
        self._settings = settings
        self._cap_usd = llm_settings.cost_cap_usd
        self._prices = load_prices(llm_settings)
        self._prompts = Prompts(llm_settings.prompts_dir)
        self._router = Router(self._prices, self._prompts.retry_note)
        chosen = {tier: llm_settings.endpoints(tier) for tier in _TIERS}
        endpoints = dict.fromkeys(chosen["fast"] + chosen["strong"])
        self._routes = {endpoint: Route(endpoint, connect(endpoint)) for endpoint in endpoints}
        self._tiers = {tier: [self._routes[one] for one in chosen[tier]] for tier in _TIERS}
        self._has_two_tiers = chosen["fast"][:1] != chosen["strong"][:1]
        # For the running summary. Keyed by a hash, so that nobody's words stay in memory.
        self._ratings: dict[int, dict[Criterion, int]] = {}

    @classmethod
    def configured(cls, settings: Settings, llm_settings: LlmSettings) -> Self | None:
        """None when no LLM is set up. Raises UserError on a bad setting, price file or prompt."""
        if not any(llm_settings.endpoints(tier) for tier in _TIERS):
            return None
        return cls(settings, llm_settings)

    @property
    def name(self) -> str:
        """The first-choice models."""
        return ", ".join(dict.fromkeys(routes[0].endpoint.model for routes in self._tiers.values()))

    @property
    def notices(self) -> list[str]:
        """What leaves this machine. A key left in a shell must not go unnoticed."""
        remote = [one for one in self._routes if is_elsewhere(one.url)]
        hosts = " and ".join(dict.fromkeys(str(one.url.host) for one in remote))
        sent = (
            f"Answers, the job posting and the CV are sent as text to {hosts}, without ID numbers "
            "or contact details. Set VIVAVOZ_LLM=off to keep them on this machine."
        )
        unpriced = [
            f"{one.model} has no price, so the cost cap does not count it. "
            "Add one in VIVAVOZ_PRICES_FILE."
            for one in remote
            if one.model not in self._prices.by_model
        ]
        return [sent, *unpriced] if remote else []

    async def follow_up(
        self, brief: Brief, topic: Topic, reading: Reading, prepared: str, spend: Spend
    ) -> str:
        line, model = await self._ask(
            "fast",
            lambda: self._prompts.follow_up(brief, topic, reading, prepared, self._rated(brief)),
            spoken_line,
            Deadline(self._settings.question_deadline_s),
            brief.spent_usd,
            spend,
        )
        return _accepted(line, model, manners.breach(line, brief.locale) or _follow_up_flaw(line))

    async def fit(self, brief: Brief, question: Question, spend: Spend) -> str:
        line, model = await self._ask(
            "fast",
            lambda: self._prompts.fit(brief, question, self._rated(brief)),
            spoken_line,
            Deadline(self._settings.question_deadline_s),
            brief.spent_usd,
            spend,
        )
        rule = manners.breach(line, brief.locale) or _fitting_flaw(line, question.text)
        return _accepted(line, model, rule)

    async def grade(
        self, brief: Brief, topic: Topic, spend: Spend, may_change: bool = False
    ) -> Grade:
        is_technical = topic.question.type in ("technical", "coding")
        provisional = is_technical and may_change and self._has_two_tiers
        reply, model = await self._ask(
            "strong" if is_technical and not provisional else "fast",
            lambda: self._prompts.grade(brief, topic),
            GradeReply.parse,
            Deadline(self._settings.grading_deadline_s, _PATIENCE),
            brief.spent_usd,
            spend,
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
        provisional = may_change and self._has_two_tiers
        reply, model = await self._ask(
            "fast" if provisional else "strong",
            lambda: self._prompts.review(brief, topics, grades),
            ReviewReply.parse,
            Deadline(self._settings.report_deadline_s, _PATIENCE),
            brief.spent_usd,
            spend,
        )
        review = reply.review(model, brief.locale, has_posting=bool(brief.posting))
        return replace(review, provisional=provisional)

    async def mark(
        self, question: str, reference: str, answer: str, language: Language, spend: Spend
    ) -> int:
        reply, _ = await self._ask(
            "strong",  # an answer with a reference is a technical one
            lambda: self._prompts.mark(question, reference, answer, language),
            MarkReply.parse,
            Deadline(self._settings.grading_deadline_s, _PATIENCE),
            0.0,
            spend,
        )
        return reply.score.root

    async def check(self) -> list[tuple[str, str | None]]:
        """Each model with its fault in words, or None. It costs each one tiny mark."""
        request = self._prompts.mark("2 + 2", "4", "4", "en")

        async def fault_of(route: Route) -> tuple[str, str | None]:
            name, deadline = str(route.endpoint), Deadline(self._settings.report_deadline_s)
            try:
                await self._router.ask([route], request, MarkReply.parse, deadline, lambda _: None)
            except Unavailable as error:
                return name, str(error).replace(f"{name} ", "")
            return name, None

        return await asyncio.gather(*map(fault_of, self._routes.values()))

    async def aclose(self) -> None:
        for route in self._routes.values():
            await route.chat.aclose()

    async def _ask(
        self,
        tier: Tier,
        build: Callable[[], Request],
        parse: Callable[[str], T],
        deadline: Deadline,
        spent_usd: float,
        spend: Spend,
    ) -> tuple[T, str]:
        if spent_usd >= self._cap_usd:
            raise Unavailable(f"the interview has reached its cost cap of ${self._cap_usd:g}")
        try:
            request = await asyncio.to_thread(build)  # redacting a long record takes a while
        except UserError as error:  # a user's template must not end somebody's interview
            log.error("%s", error.message)
            raise Unavailable(error.message) from None
        return await self._router.ask(self._tiers[tier], request, parse, deadline, spend)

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
