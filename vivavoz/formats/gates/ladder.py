"""A student's levels, and the waits between attempts. Both are derived, so no request sets one."""

import secrets
import uuid
import zlib
from dataclasses import dataclass, replace

from vivavoz.engine.journal import Journal
from vivavoz.formats.gates.panel import Panel
from vivavoz.formats.gates.rules.attempt import Attempt
from vivavoz.formats.gates.rules.ladder import Rung, Written, is_written
from vivavoz.formats.gates.rules.rubric import RUBRICS, Gate
from vivavoz.formats.gates.rules.setup import GateRecord, GateSetup, ladder_group
from vivavoz.formats.gates.starter import Starter, require_open, require_past, require_same_project
from vivavoz.formats.gates.tables import Waits, WrittenResults
from vivavoz.runtime.errors import Conflict
from vivavoz.store.old_scores import OldScores

_ATTEMPTS = 1000  # at one gate: more than the waits allow before the oldest expire


@dataclass(frozen=True)
class Ladder:
    journal: Journal
    panel: Panel
    starter: Starter

    async def start(
        self, owner: str, setup: GateSetup, may_practise: bool = False
    ) -> tuple[GateRecord, bool]:
        """The attempt to sit, and whether it is an earlier one that goes on.

        A lower level is no bar: the pass counts once the levels below are reached. Whoever
        `may_practise` gets an attempt off the ladder where another student would be held back.
        """
        group = ladder_group(setup.concept.id, setup.gate)
        if not may_practise:
            require_past(await self._kept_wait(owner, group), self.journal.now())
        if not (attempts := await self._attempts(owner, group, limit=1)):
            seed = zlib.crc32(f"{owner}/{group}".encode())  # so that two at once draw the same
            return await self.starter.begin(owner, replace(setup, seed=seed)), False
        last = attempts[0]
        if may_practise and self._holds_back(last):
            practice = replace(setup, on_ladder=False, seed=secrets.randbits(31))
            return await self.starter.begin(owner, practice), False
        if last.state != "finished":
            require_same_project(last.record, setup.project)
            return await self.starter.resume(last.record.id), True
        require_open(last, self.journal.now())
        following = replace(setup, seed=last.record.setup.seed + 1)
        return await self.starter.begin(owner, following), False

    async def keep_wait(self, record: GateRecord) -> None:
        """To erase an attempt that is under way is to stop it."""
        attempt, now = self.panel.attempt(record), self.journal.now()
        until = now + attempt.rules.resume_wait_s if record.pending else attempt.opens_at
        if record.setup.peer_group and until and until > now:
            waits = Waits(self.journal.store.engine)
            await self.journal.query(waits.keep, record.owner, record.setup.peer_group, until)

    async def report(self, owner: str, concept_id: str, result: Written, id: str | None) -> None:
        results, id = WrittenResults(self.journal.store.engine), id or uuid.uuid4().hex
        await self.journal.query(results.put, owner, concept_id, id, result, self.journal.now())

    async def rungs(self, owner: str, concept_id: str) -> list[Rung]:
        results = WrittenResults(self.journal.store.engine)
        written = await self.journal.query(results.of, owner, concept_id)
        return [await self._rung(owner, concept_id, gate, written) for gate in RUBRICS]

    async def _rung(self, owner: str, concept_id: str, gate: Gate, written: list[Written]) -> Rung:
        group, trusting = ladder_group(concept_id, gate), self.panel.rules.trust_builtin
        old = await self.journal.query(OldScores(self.journal.store.engine).in_group, owner, group)
        passed = any(each.result == "pass" and (trusting or not each.provisional) for each in old)
        attempts, wait = await self._attempts(owner, group), await self._kept_wait(owner, group)
        return Rung(gate, is_written(gate, written), attempts, passed, wait)

    async def _kept_wait(self, owner: str, group: str) -> float | None:
        return await self.journal.query(Waits(self.journal.store.engine).until, owner, group)

    async def _attempts(
        self, owner: str, group: str, limit: int = _ATTEMPTS
    ) -> tuple[Attempt, ...]:
        ids = await self.journal.query(self.journal.store.records.in_group, owner, group, limit)
        records = [await self.journal.load(id) for id in ids]
        return tuple(self.panel.attempt(record.of(GateSetup)) for record in records)

    def _holds_back(self, last: Attempt) -> bool:
        try:
            require_open(last, self.journal.now())
        except Conflict:
            return True
        return last.state == "questioning"
