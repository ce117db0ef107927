"""The engine, with every format and feature that runs on it."""

import asyncio
from itertools import chain

from vivavoz.examiner.llm import LlmExaminer
from vivavoz.interview.locale import Locale, language_of
from vivavoz.pipeline.text_to_speech import Line
from vivavoz.runtime import hardware
from vivavoz.runtime.settings import Settings
from vivavoz.service.accounts.accounts import Accounts
from vivavoz.service.classes.classes import Classes
from vivavoz.service.drills.drills import Drills
from vivavoz.service.engine import Engine, Models
from vivavoz.service.gates.gates import Gates
from vivavoz.service.gates.judging import Judging
from vivavoz.service.job.content import Content
from vivavoz.service.job.practice import Practice
from vivavoz.service.live.script import fixed_lines
from vivavoz.service.llm_switch import LlmSwitch
from vivavoz.service.telephone import Telephone
from vivavoz.service.webhooks import Webhooks
from vivavoz.store.database import Store


class Services(Engine):
    def __init__(
        self,
        settings: Settings,
        store: Store,
        content: Content,
        models: Models,
        llm: LlmExaminer | None,
    ) -> None:
        super().__init__(settings, store, models, llm)
        self.upkeep.also.append(lambda: asyncio.to_thread(hardware.give_memory_back))
        self.llm_switch = LlmSwitch(self)
        self.practice = Practice(self, content)
        self.gates = Gates(self)
        self.judging = Judging(self, self.gates)
        self.drills = Drills(self)
        self.telephone = Telephone(self)
        self.accounts = Accounts(self)
        self.classes = Classes(self, self.gates, self.drills, self.accounts)
        self.webhooks = Webhooks(self)

    @classmethod
    def load(cls, settings: Settings) -> "Services":
        """Blocking. What is quick to fail, such as a wrong key, comes before any download."""
        store, content = Store.open(settings), Content.load(settings)
        llm = LlmExaminer.configured(settings, settings.llm)
        return cls(settings, store, content, Models.load(settings), llm)

    async def rehearse(self) -> None:
        """Puts the lines that any interview may need in the audio cache, before the first call."""
        locales: tuple[Locale, ...] = ("es-PE", "en")  # es-AR shares most, and makes the rest later
        for locale in locales:
            probes = chain(*self.practice.content.probes[locale].values())
            lines = [Line(text, language_of(locale)) for text in probes]
            await self.tts.prepare(lines + fixed_lines(locale))
