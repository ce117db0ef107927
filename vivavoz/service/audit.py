"""Marks a file of answers with the configured examiner, to compare it with people's marks."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from vivavoz.documents.answers import Answer
from vivavoz.documents.content import shipped
from vivavoz.examiner.builtin import BuiltinExaminer, Phrasebook
from vivavoz.examiner.embedder import Embedder
from vivavoz.examiner.llm import LlmExaminer, Unavailable
from vivavoz.interview.usage import Usage
from vivavoz.runtime.scheduler import Scheduler
from vivavoz.runtime.settings import Settings


@dataclass(frozen=True)
class Marked:
    answer: Answer
    examiner: str
    scores: tuple[int, ...]  # one for each time that this examiner marked it
    fallback_reason: str | None = None  # why the LLM did not

    @property
    def score(self) -> int:
        """The first, since a candidate gets one grade and not the mean of several."""
        return self.scores[0]


class Audit:
    """As in an interview, the built-in examiner marks what the LLM could not, and says so."""

    def __init__(self, settings: Settings, llm: LlmExaminer | None) -> None:
        self.calls: list[Usage] = []
        self._settings = settings
        self._llm = llm

    async def mark(self, answers: Sequence[Answer], repeat: int) -> AsyncIterator[Marked]:
        try:
            for answer in answers:
                first, *again = [await self._once(answer) for _ in range(repeat)]
                repeats = (each.score for each in again if each.examiner == first.examiner)
                yield Marked(answer, first.examiner, (first.score, *repeats), first.fallback_reason)
        finally:
            if self._llm:
                await self._llm.aclose()

    async def _once(self, answer: Answer) -> Marked:
        row = (answer.question, answer.reference, answer.answer, answer.language)
        reason = None
        if self._llm:
            try:
                score = await self._llm.mark(*row, self.calls.append)
                return Marked(answer, self.calls[-1].model, (score,))
            except Unavailable as error:
                reason = str(error)
        return Marked(answer, "builtin", (await self._builtin.mark(*row),), reason)

    @cached_property
    def _builtin(self) -> BuiltinExaminer:
        embedder = Embedder.load(self._settings)
        return BuiltinExaminer(embedder, Scheduler(), shipped("feedback", Phrasebook))
