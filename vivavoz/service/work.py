"""How each chore is done. `service.task_queue` decides when."""

import asyncio

from vivavoz.interview import entries as e
from vivavoz.interview.chores import relistens
from vivavoz.interview.entries import Chore, Entry
from vivavoz.interview.locale import language_of
from vivavoz.interview.record import Record
from vivavoz.interview.usage import Spend
from vivavoz.pipeline.audio import decode
from vivavoz.pipeline.speech_to_text import SpeechToText
from vivavoz.runtime.scheduler import Priority, Scheduler
from vivavoz.service.conductor import Conductors
from vivavoz.service.recordings import Recordings

# A second transcript with under this share of the first one's words has lost part of the answer.
_WORDS_KEPT = 0.6


class Work:
    def __init__(
        self,
        conductors: Conductors,
        stt: SpeechToText,
        recordings: Recordings,
        scheduler: Scheduler,
    ) -> None:
        self._conductors = conductors
        self._stt = stt
        self._recordings = recordings
        self._scheduler = scheduler
        self._one_recording = asyncio.Lock()  # decoded at a time, however many wait

    def todo(self, record: Record) -> set[Chore]:
        relistening = relistens(record) if self._stt.can_review else set()
        own = self._conductors.of(record).chores(record, relistening)
        return (relistening | own) - record.given_up

    async def do(self, record: Record, chore: Chore, spend: Spend) -> Entry | None:
        if chore.kind == "relisten":
            return await self._relisten(record, chore)
        return await self._conductors.of(record).do(record, chore, self.todo(record), spend)

    async def _relisten(self, record: Record, chore: Chore) -> Entry:
        turn, setup = record.turns[chore.index - 1], record.setup
        assert turn.answer and turn.answer.speech and turn.answer.recording
        first = turn.answer.speech
        async with self._one_recording:
            if not (flac := await self._recordings.awaited(record, turn.answer.recording)):
                return e.GaveUp(chore)  # it was in memory only, and the server has restarted
            audio = await self._scheduler.run(Priority.BACKGROUND, lambda: decode(flac))
            second = await self._stt.review(audio, first, language_of(setup.locale), setup.terms)
        if len(second.words) < max(1, _WORDS_KEPT * len(first.words)):
            return e.GaveUp(chore)
        return e.Relistened(turn.number, turn.revision, second)
