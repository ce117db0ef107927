"""How each chore is done. `engine.task_queue` decides when."""

import asyncio

from vivavoz.core import entries as e
from vivavoz.core.chores import relistens
from vivavoz.core.entries import Chore, Entry
from vivavoz.core.locale import language_of
from vivavoz.core.record import Record
from vivavoz.core.usage import Spend
from vivavoz.engine.format import Formats
from vivavoz.engine.recordings import Recordings
from vivavoz.pipeline.audio import decode
from vivavoz.pipeline.speech_to_text import SpeechToText

# A second transcript with under this share of the first one's words has lost part of the answer.
_WORDS_KEPT = 0.6


class Work:
    def __init__(
        self,
        formats: Formats,
        stt: SpeechToText,
        recordings: Recordings,
    ) -> None:
        self._formats = formats
        self._stt = stt
        self._recordings = recordings
        self._one_recording = asyncio.Lock()  # decoded at a time, however many wait

    def todo(self, record: Record) -> set[Chore]:
        relistening = relistens(record) if self._stt.can_review else set()
        own = self._formats.of(record).chores(record, relistening)
        return (relistening | own) - record.given_up

    async def do(self, record: Record, chore: Chore, spend: Spend) -> Entry | None:
        if chore.kind == "relisten":
            return await self._relisten(record, chore)
        return await self._formats.of(record).do(record, chore, self.todo(record), spend)

    async def _relisten(self, record: Record, chore: Chore) -> Entry:
        turn, setup = record.turns[chore.index - 1], record.setup
        assert turn.answer and turn.answer.speech and turn.answer.recording
        first = turn.answer.speech
        async with self._one_recording:
            if not (flac := await self._recordings.awaited(record, turn.answer.recording)):
                return e.GaveUp(chore)  # it was in memory only, and the server has restarted
            audio = await asyncio.to_thread(decode, flac)
            language, terms = language_of(setup.locale), setup.terms_for(turn.ask.text)
            second = await self._stt.review(audio, first, language, terms)
        if len(second.words) < max(1, _WORDS_KEPT * len(first.words)):
            return e.GaveUp(chore)
        return e.Relistened(turn.number, turn.revision, second)
