"""What every format runs on: the models, the records, and the work beside them."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Coroutine
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from vivavoz.documents.content import shipped
from vivavoz.examiner.builtin import BuiltinExaminer, Phrasebook
from vivavoz.examiner.embedder import Embedder
from vivavoz.examiner.llm import LlmExaminer
from vivavoz.examiner.local.model import LocalModel
from vivavoz.examiner.reader import Reader, Wording
from vivavoz.interview.chores import Graders
from vivavoz.interview.record import Record
from vivavoz.pipeline.speech_to_text import SpeechToText
from vivavoz.pipeline.text_to_speech import TextToSpeech
from vivavoz.runtime.scheduler import Scheduler
from vivavoz.runtime.settings import Settings
from vivavoz.service.conductor import Conductors
from vivavoz.service.interviews import Interviews
from vivavoz.service.journal import Journal
from vivavoz.service.limiter import Limiter
from vivavoz.service.peers import Peers
from vivavoz.service.recordings import Recordings, Uploads
from vivavoz.service.responder import Responder
from vivavoz.service.task_queue import TaskQueue
from vivavoz.service.upkeep import Upkeep
from vivavoz.service.work import Work
from vivavoz.store.database import Store

if TYPE_CHECKING:
    from vivavoz.store.shared import Shared

_TIDY_UP_S = 2


@dataclass(frozen=True)
class Models:
    """One copy of each, shared by every interview."""

    scheduler: Scheduler
    stt: SpeechToText
    tts: TextToSpeech
    embedder: Embedder
    examiner: BuiltinExaminer
    reader: Reader
    notices: tuple[str, ...] = ()
    sent_elsewhere: tuple[Literal["speech", "lines"], ...] = ()

    @classmethod
    def load(cls, settings: Settings) -> "Models":
        scheduler = Scheduler()
        phrases = shipped("feedback", Phrasebook)
        stt, tts = SpeechToText.load(settings, scheduler), TextToSpeech.load(settings, scheduler)
        embedder = Embedder.load(settings)
        examiner = BuiltinExaminer(embedder, scheduler, phrases)
        reader = Reader(LocalModel(settings), shipped("reader", Wording))
        leaving: dict[Literal["speech", "lines"], list[str]] = {
            "speech": settings.transcription.notices,
            "lines": settings.remote_voice.notices,
        }
        notices = (*stt.notices, *tts.notices, *leaving["lines"])
        elsewhere = tuple(what for what, told in leaving.items() if told)
        return cls(scheduler, stt, tts, embedder, examiner, reader, notices, elsewhere)


class Engine:
    def __init__(
        self, settings: Settings, store: Store, models: Models, llm: LlmExaminer | None
    ) -> None:
        self.settings = settings
        self.store = store
        self.models = models
        self.llm = llm
        self.reader = models.reader
        self.cost_cap_usd = settings.llm.cost_cap_usd
        self.scheduler = scheduler = models.scheduler
        self.stt = stt = models.stt
        self.tts = models.tts
        # What the user should know: a model that could not be had, or text that leaves.
        self.notices = [*models.notices, *(llm.notices if llm else ())]
        self.conductors = conductors = Conductors()
        self.shared = shared = _shared(store)
        self.limiter = Limiter(shared)
        self.recordings = recordings = Recordings(store.recordings, shared)
        self.uploads = Uploads(shared)
        self.work = work = Work(conductors, stt, recordings, scheduler)
        self.journal = journal = Journal(store, lambda record: bool(work.todo(record)), shared)
        journal.forgetters.append(recordings.forget)
        self.task_queue = task_queue = TaskQueue(journal, work, shared)
        self.interviews = interviews = Interviews(
            settings, journal, conductors, recordings, task_queue
        )
        self.responder = Responder(
            settings, journal, interviews, task_queue, stt, self.reader.model
        )
        self.upkeep = Upkeep(journal, task_queue, work, recordings, self.uploads, shared)
        self.upkeep.also.append(self.limiter.tidy)
        # Each runs for as long as the engine does, or until it is done.
        self.beside: list[Callable[[], Coroutine[Any, Any, None]]] = [self.upkeep.keep_sweeping]
        self.draining = False
        self.closing: list[Callable[[], Awaitable[None]]] = []  # while everything still works
        if shared:
            peers = Peers(shared, journal, task_queue)
            self.beside += [peers.listen, peers.follow, peers.show_presence]

    def graders(self, record: Record) -> Graders:
        setup, is_open = record.setup, not record.is_settled
        return Graders(
            local=is_open and setup.with_reader and self.reader.model.status.will_read,
            llm=is_open and setup.with_llm and self.llm is not None,
        )

    async def forget(self, ids: Collection[str], holder: str | None = None) -> None:
        """After rows are erased or rewritten. The uploads of the owner `holder` go too."""
        await self.journal.query(self.store.forget, ids, holder)
        await self.journal.refresh()
        if holder:
            self.uploads.forget(holder)
        await self.recordings.flush()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self.reader.model.start()
        await self.task_queue.start()
        await self.upkeep.recover()
        tasks = [asyncio.create_task(run()) for run in self.beside]
        try:
            yield
        finally:
            for close in self.closing:
                await close()
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks, timeout=_TIDY_UP_S)
            await self.task_queue.stop()
            await self.recordings.flush()
            await self.tts.aclose()
            await self.stt.aclose()
            if self.shared:
                await self.shared.aclose()
            if self.llm:
                await self.llm.aclose()
            self.journal.close()


def _shared(store: Store) -> "Shared | None":
    if not store.settings.redis_url:
        return None
    from vivavoz.store.shared import Shared

    return Shared(store.settings.redis_url.get_secret_value(), store.cipher)
