"""Keeps `engine.llm` the model that was chosen on the page, unless variables decide."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

from vivavoz.engine.background import Background
from vivavoz.engine.engine import Engine
from vivavoz.examiner.llm import LlmExaminer
from vivavoz.runtime.errors import Conflict, UserError
from vivavoz.runtime.llm_settings import Choice
from vivavoz.store import llm_choice

log = logging.getLogger(__name__)

# Work that has read `engine.llm` may not have begun its call yet.
GRACE_S = 30.0


class LlmSwitch(Background):
    def __init__(self, engine: Engine) -> None:
        self.variables = engine.settings.llm
        self.is_fixed = engine.llm is not None or self.variables.decides
        self._engine = engine
        self._choice: Choice | None = None
        self._changing = asyncio.Lock()  # a sweep's older read must not undo a change
        self._tasks: set[asyncio.Task[None]] = set()
        self._retired: set[LlmExaminer] = set()
        self._is_damaged = False
        if not self.is_fixed:
            self._choice = self._read()
            self._install(self._examiner(self._choice))

    async def saved(self) -> Choice | None:
        """If another server has changed it, this one takes it up now."""
        query = self._engine.journal.query
        async with self._changing:
            choice = await query(self._read)
            if not self.is_fixed and choice != self._choice:
                self._switch(choice, await asyncio.to_thread(self._examiner, choice))
                self._spawn(self.run())
        return choice

    async def choose(self, choice: Choice) -> None:
        """Only a choice that passes its test, which also warms it, is saved."""
        if self.is_fixed:
            message = "The server's variables decide the model. Unset them, and restart it."
            raise Conflict("llm_fixed", message)
        llm = await asyncio.to_thread(self._examiner, choice)  # an SDK takes a while to import
        assert llm
        try:
            await _test(llm)
            async with self._changing:
                await self._engine.journal.query(llm_choice.save, self._engine.store, choice)
                self._switch(choice, llm)
        except BaseException:
            await llm.aclose()
            raise

    async def remove(self) -> None:
        """Also while variables decide, so that a saved key can always be deleted."""
        async with self._changing:
            await self._engine.journal.query(llm_choice.remove, self._engine.store)
            if not self.is_fixed:
                self._switch(None, None)

    async def test(self) -> None:
        await self.saved()
        if not (llm := self._engine.llm):
            raise Conflict("llm_not_set", "No language model is in use.")
        await _test(llm)

    async def sweep(self) -> None:
        if self.is_fixed:
            return
        try:
            await self.saved()
        except UserError as error:  # the rest of the sweep goes on
            log.error("Could not take up the chosen language model: %s", error.message)

    def _read(self) -> Choice | None:
        """A damaged choice counts as none, so that the page is there to choose again."""
        try:
            choice = llm_choice.load(self._engine.store)
        except UserError as error:
            if error.code != "data_corrupt":
                raise
            if not self._is_damaged:
                log.error("The saved language model is damaged. Choose it again at #/model.")
            self._is_damaged = True
            return None
        self._is_damaged = False
        return choice

    def _examiner(self, choice: Choice | None) -> LlmExaminer | None:
        if not choice:
            return None
        return LlmExaminer(self._engine.settings, self.variables.with_choice(choice))

    def _switch(self, choice: Choice | None, llm: LlmExaminer | None) -> None:
        if old := self._engine.llm:
            self._retired.add(old)
            self._spawn(self._retire(old))
        self._choice = choice
        self._install(llm)

    def _install(self, llm: LlmExaminer | None) -> None:
        engine = self._engine
        stale, fresh = (one.notices if one else [] for one in (engine.llm, llm))
        engine.notices[:] = [*(one for one in engine.notices if one not in stale), *fresh]
        engine.llm = llm

    async def run(self) -> None:
        """Has the model loaded, so that no turn waits for that."""
        if llm := self._engine.llm:
            await llm.asker.warm()

    async def _retire(self, llm: LlmExaminer) -> None:
        await asyncio.sleep(GRACE_S)
        await llm.asker.idle()
        await llm.aclose()
        self._retired.remove(llm)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        for llm in self._retired:
            await llm.aclose()


async def _test(llm: LlmExaminer) -> None:
    for name, cause in await llm.check():
        if cause:
            raise UserError(cause.code, f"{name} {cause.value}.")
