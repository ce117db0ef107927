"""Puts the job interview's parts together."""

from vivavoz.interview.job.setup import JobSetup
from vivavoz.service.engine import Engine
from vivavoz.service.job.conductor import JobConductor
from vivavoz.service.job.content import Content
from vivavoz.service.job.panel import Panel
from vivavoz.service.job.reports import Reports
from vivavoz.service.job.starter import Starter


class Practice:
    def __init__(self, engine: Engine, content: Content) -> None:
        self.content = content
        self._journal = journal = engine.journal
        self._panel = Panel(engine, content)
        conductor = JobConductor(self._panel)
        self.starter = Starter(journal, self._panel, conductor)
        self.reports = Reports(
            engine.settings,
            journal,
            engine.interviews,
            engine.task_queue,
            engine.scheduler,
            engine.reader.model,
        )
        engine.conductors.add(JobSetup, conductor)
        engine.beside.append(lambda: self.starter.study_bank(engine.settings.cache_dir))
        engine.upkeep.also.append(self._forget_fitted)

    async def _forget_fitted(self) -> None:
        for id in list(self._panel.fitted):
            if not self._journal.remembers(id):
                del self._panel.fitted[id]
