"""Decides whether a turn asks something of the interviewer, or answers it."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from vivavoz.core.locale import Language, language_of
from vivavoz.core.moves import RequestKind
from vivavoz.core.record import Record
from vivavoz.engine.background import Background
from vivavoz.examiner.reader import Reader
from vivavoz.examiner.requests import RequestReader, may_be_a_request
from vivavoz.examiner.unavailable import Unavailable
from vivavoz.languages.clauses import clause
from vivavoz.languages.verbs import own_deeds
from vivavoz.pipeline import phrases
from vivavoz.runtime.scheduler import Priority, Scheduler

# On the scale of a likeness. By itself it must be surer, since it has not read the question.
_DOUBTFUL = (0.35, 0.78)
_LIKELY, _LIKELY_ALONE = 0.48, 0.5
_WORTH_OF_A_LOGIT = 0.1
_SECOND_OPINION_S = 2.0


@dataclass(frozen=True)
class Requests(Background):
    likeness: RequestReader
    reader: Reader
    scheduler: Scheduler

    async def run(self) -> None:
        """The model reads its instructions now, and not while the first person waits."""
        with suppress(Unavailable):
            await self.reader.expect_requests()

    async def kind_of(self, text: str, record: Record) -> RequestKind | None:
        if not may_be_a_request(text):
            return None
        language, asked = language_of(record.setup.locale), record.turns[-1].ask.text
        if stock := phrases.request_in(text, language):
            return None if stock == "skip" else stock
        read = partial(self.likeness.read, text, asked, language)
        if not (found := await self.scheduler.run(Priority.REPLY, read)):
            return None
        if found.kind == "job" and found.score < _DOUBTFUL[1] and _tells_a_deed(text, language):
            return None
        if _DOUBTFUL[0] < found.score < _DOUBTFUL[1] and self.reader.model.is_ready:
            with suppress(Unavailable, TimeoutError):
                async with asyncio.timeout(_SECOND_OPINION_S):
                    lead = await self.reader.asks_something(asked, text)
                return found.kind if found.score + _WORTH_OF_A_LOGIT * lead > _LIKELY else None
        return found.kind if found.score > _LIKELY_ALONE else None


def _tells_a_deed(text: str, language: Language) -> bool:
    """A story that is cut short can lie near a question about the job: "I moved our office to"."""
    return "?" not in text and bool(own_deeds(clause(text, language)))
