"""Begins a job interview."""

import asyncio
import uuid
from dataclasses import dataclass, replace
from random import Random

from vivavoz.core import entries as e
from vivavoz.core.locale import language_of
from vivavoz.core.questions import Question
from vivavoz.core.record import Record
from vivavoz.core.turns import start_clock
from vivavoz.core.usage import Usage
from vivavoz.engine.journal import Journal
from vivavoz.formats.job.conductor import JobConductor
from vivavoz.formats.job.history import History
from vivavoz.formats.job.panel import Panel
from vivavoz.formats.job.rules.roles import role_family
from vivavoz.formats.job.rules.selection import Wanted, select
from vivavoz.formats.job.rules.setup import Attempt, JobRecord, JobSetup
from vivavoz.languages.redaction import redact
from vivavoz.runtime.errors import UserError


@dataclass(frozen=True)
class Starter:
    journal: Journal
    panel: Panel
    conductor: JobConductor

    async def start(self, owner: str, setup: JobSetup, question_count: int) -> JobRecord:
        setup = await self._prepared(setup)
        questions = await self._choose(owner, setup, question_count)
        return await self._begin(owner, replace(setup, questions=questions))

    async def retry(self, earlier: JobRecord, question_id: str, setup: JobSetup) -> JobRecord:
        """One question again, in the words in which it was first asked."""
        for turn in earlier.turns:
            question = earlier.setup.questions[turn.ask.topic]
            if question.id == question_id:
                setup = replace(
                    await self._prepared(setup),
                    locale=earlier.setup.locale,
                    questions=(question,),
                    retry_of=Attempt(earlier.id, turn.ask.topic),
                )
                return await self._begin(earlier.owner, setup, turn.ask.text)
        raise UserError("not_found", "That interview did not ask that question.")

    async def _prepared(self, setup: JobSetup) -> JobSetup:
        return replace(
            setup,
            cv=await asyncio.to_thread(redact, setup.cv) if setup.cv else None,
            family=role_family(setup.role, self.panel.material.roles),
            with_llm=self.panel.engine.llm is not None,
            with_reader=True,
        )

    async def _choose(self, owner: str, setup: JobSetup, count: int) -> tuple[Question, ...]:
        material, region = self.panel.material, setup.locale.partition("-")[2]
        bank = [q for q in material.bank[setup.locale] if q.active and q.region in (None, region)]
        wanted = Wanted(
            count=count,
            types=setup.question_types,
            level=setup.level,
            family=setup.family,
            industry=material.notes.industry_id(setup.industry),
            lately_asked=await self.journal.query(
                History(self.journal.store.engine).lately_asked, owner
            ),
            closeness=await self._closeness(setup, bank),
        )
        if not (questions := select(bank, wanted, Random())):
            raise UserError("empty_bank", f"Every question in {setup.locale} is switched off.")
        return questions

    async def _closeness(self, setup: JobSetup, bank: list[Question]) -> dict[str, float]:
        on_company = self.panel.material.notes.select("", setup.company, language_of(setup.locale))
        if not (known := list(filter(None, (*on_company, setup.posting, setup.cv)))):
            return {}
        document = "\n\n".join((setup.role, *known))
        eligible = [question for question in bank if question.type in setup.question_types]
        values = await self.panel.builtin.closeness.of(document, [each.text for each in eligible])
        return {question.id: value for question, value in zip(eligible, values, strict=True)}

    async def _begin(self, owner: str, setup: JobSetup, wording: str | None = None) -> JobRecord:
        blank = Record.new(str(uuid.uuid4()), owner, self.journal.now(), setup)
        spent: list[Usage] = []
        if wording:
            self.panel.fitted[blank.id] = {0: wording}
        await self.conductor.fit(blank, 0, spent.append)
        first = e.Asked(1, self.panel.flow(blank).question(blank, 0))
        return await self.journal.create(blank, [first, *start_clock(setup), *map(e.Spent, spent)])
