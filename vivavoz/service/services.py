"""Puts the parts together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from vivavoz.documents.content import shipped
from vivavoz.examiner.builtin import BuiltinExaminer, Phrasebook
from vivavoz.examiner.embedder import Embedder
from vivavoz.examiner.llm import LlmExaminer
from vivavoz.pipeline.ears import Ears
from vivavoz.pipeline.mouth import Mouth
from vivavoz.runtime.llm_settings import load_llm_settings
from vivavoz.runtime.scheduler import Scheduler
from vivavoz.runtime.settings import Settings
from vivavoz.runtime.voice_settings import VoiceSettings
from vivavoz.service.content import Content
from vivavoz.service.interviews import Interviews
from vivavoz.service.jobs import Jobs
from vivavoz.service.journal import Journal
from vivavoz.service.panel import Panel
from vivavoz.service.recordings import Recordings, Uploads
from vivavoz.service.reports import Reports
from vivavoz.service.responder import Responder
from vivavoz.service.starter import Starter
from vivavoz.service.upkeep import Upkeep
from vivavoz.service.work import Work
from vivavoz.store.database import Store


@dataclass(frozen=True)
class Models:
    """One copy of each, shared by every interview."""

    scheduler: Scheduler
    ears: Ears
    mouth: Mouth
    examiner: BuiltinExaminer
    notices: tuple[str, ...] = ()

    @classmethod
    def load(cls, settings: Settings) -> "Models":
        scheduler = Scheduler()
        phrases = shipped("feedback", Phrasebook)
        ears, mouth = Ears.load(settings, scheduler), Mouth.load(settings, scheduler)
        examiner = BuiltinExaminer(Embedder.load(settings), scheduler, phrases)
        notices = (*ears.notices, *mouth.notices, *VoiceSettings.load().notices)
        return cls(scheduler, ears, mouth, examiner, notices)


class Services:
    def __init__(
        self,
        settings: Settings,
        store: Store,
        content: Content,
        models: Models,
        llm: LlmExaminer | None,
    ) -> None:
        self.settings = settings
        self.content = content
        self.scheduler = scheduler = models.scheduler
        self.ears = ears = models.ears
        self.mouth = models.mouth
        # What the user should know: a model that could not be had, or text that leaves.
        self.notices = [*models.notices, *(llm.notices if llm else ())]
        self.panel = panel = Panel(models.examiner, llm, content)
        self.recordings = recordings = Recordings(store.recordings)
        self.uploads = Uploads()
        self.work = work = Work(panel, ears, recordings, scheduler)
        self.journal = journal = Journal(store, lambda record: bool(work.todo(record)))
        self.jobs = jobs = Jobs(journal, work)
        self.starter = Starter(journal, panel, work)
        self.interviews = interviews = Interviews(settings, journal, panel, recordings, jobs)
        self.responder = Responder(settings, journal, interviews, jobs, ears)
        self.reports = Reports(settings, journal, interviews, jobs, scheduler)
        self.upkeep = Upkeep(journal, jobs, work, panel, recordings, self.uploads)

    @classmethod
    def load(cls, settings: Settings) -> "Services":
        """Blocking. What is quick to fail, such as a wrong key, comes before any download."""
        store, content = Store.open(settings.data_dir), Content.load(settings)
        llm = LlmExaminer.configured(settings, load_llm_settings())
        return cls(settings, store, content, Models.load(settings), llm)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.jobs.start()
        await self.upkeep.recover()
        sweeping = asyncio.create_task(self.upkeep.keep_sweeping())
        studying = asyncio.create_task(self.starter.study_bank())
        try:
            yield
        finally:
            studying.cancel()
            sweeping.cancel()
            await self.jobs.stop()
            await self.recordings.flush()
            await self.mouth.aclose()
            if self.panel.llm:
                await self.panel.llm.aclose()
            self.journal.close()
