"""Marks a file of answers with the configured examiner, to compare it with people's marks."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from vivavoz.core.grades import BUILTIN
from vivavoz.core.usage import Usage
from vivavoz.documents.answers import Answer
from vivavoz.documents.content import shipped
from vivavoz.examiner.embedder import Embedder
from vivavoz.examiner.llm import LlmExaminer, Unavailable
from vivavoz.examiner.local.model import LocalModel
from vivavoz.examiner.matching import Match, best_match
from vivavoz.examiner.reader import Key, Reader, Stance, Wording, name_of
from vivavoz.examiner.sifting import sift
from vivavoz.languages.clauses import Clause, clause, meaning_of
from vivavoz.runtime.settings import Settings

_TERMS_RANGE = (0.1, 0.7)  # the match strengths of an unrelated answer, and of a close paraphrase


@dataclass(frozen=True)
class Marked:
    answer: Answer
    examiner: str
    scores: tuple[int, ...]  # one for each time that this examiner marked it
    fallback_reason: str | None = None  # why a better examiner did not
    stance: Stance | None = None  # the local model's reading
    quote: str | None = None  # and the clause that comes nearest to the reference

    @property
    def score(self) -> int:
        """The first, since a candidate gets one grade and not the mean of several."""
        return self.scores[0]


class Audit:
    """As in an interview, the next best examiner marks what one could not, and says so."""

    def __init__(self, settings: Settings, llm: LlmExaminer | None) -> None:
        self.calls: list[Usage] = []
        self.model = LocalModel(settings)
        self._reader = Reader(self.model, shipped("examiner/reader/reader", Wording))
        self._settings = settings
        self._llm = llm

    async def mark(self, answers: Sequence[Answer], repeat: int) -> AsyncIterator[Marked]:
        try:
            for answer in answers:
                first, *again = [await self._once(answer) for _ in range(repeat)]
                repeats = (each.score for each in again if each.examiner == first.examiner)
                yield replace(first, scores=(first.score, *repeats))
        finally:
            self.model.close()
            if self._llm:
                await self._llm.aclose()

    async def _once(self, answer: Answer) -> Marked:
        if not self._llm:
            return await self._built_in(answer)
        row = (answer.question, answer.reference, answer.answer, answer.language)
        try:
            score = await self._llm.mark(*row, self.calls.append)
        except Unavailable as error:
            return replace(await self._built_in(answer), fallback_reason=str(error))
        return Marked(answer, self.calls[-1].model, (score,))

    async def _built_in(self, answer: Answer) -> Marked:
        self.model.start()
        if not (said := sift(answer.answer, answer.question, answer.language).kept):
            name = name_of(self._reader if self.model.status.will_read else None)
            return Marked(answer, name, (0,), None, "absent")
        match, text = self._match(answer, said), meaning_of(said)
        try:
            read = await self._reader.read_key(Key(answer.question, answer.reference), text, match)
        except Unavailable as error:
            score = round(np.interp(match.strength, _TERMS_RANGE, (0, 100)))
            return Marked(answer, BUILTIN, (score,), str(error))
        scores = (round(100 * read.share),)
        return Marked(answer, name_of(self._reader), scores, None, read.stance, match.clause.text)

    def _match(self, answer: Answer, said: Sequence[Clause]) -> Match:
        wanted, asked = (clause(t, answer.language) for t in (answer.reference, answer.question))
        return best_match(self._embedder, wanted, said, asked)

    @cached_property
    def _embedder(self) -> Embedder:
        return Embedder.load(self._settings)
