"""Begins a gate, and takes up one that was stopped."""

import uuid
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from vivavoz.examiner.llm import Unavailable
from vivavoz.interview import entries as e
from vivavoz.interview import turns
from vivavoz.interview.entries import Entry
from vivavoz.interview.gates.attempt import Attempt
from vivavoz.interview.gates.course import LONGEST_TURN_S
from vivavoz.interview.gates.examining import ProjectReading
from vivavoz.interview.gates.setup import GateRecord, GateSetup
from vivavoz.interview.record import Record
from vivavoz.interview.usage import Spend, Usage
from vivavoz.runtime.errors import Conflict, UserError
from vivavoz.service.gates.panel import Panel, course_of
from vivavoz.service.journal import Journal

_QUESTION_S = 90  # to say the longest one


@dataclass(frozen=True)
class Starter:
    journal: Journal
    panel: Panel

    async def begin(self, owner: str, setup: GateSetup) -> GateRecord:
        """At once, whatever came before: the ladder's waits are `Ladder.start`'s to keep."""
        spent: list[Usage] = []
        # Nobody is away while their time to answer still runs.
        idle_s = max(self.panel.rules.away_s, LONGEST_TURN_S * setup.time_scale + _QUESTION_S)
        setup = replace(
            setup,
            with_llm=self.panel.llm is not None,
            with_reader=True,
            idle_s=idle_s,
            project=setup.project if setup.gate == "defense" else None,
            project_reading=await self._read_project(setup, spent.append),
        )
        blank = Record.new(str(uuid.uuid4()), owner, self.journal.now(), setup)
        opening = [e.Asked(1, course_of(setup).opening()), *turns.start_clock(setup)]
        return await self.journal.create(blank, [*opening, *map(e.Spent, spent)])

    async def resume(self, id: str) -> GateRecord:
        def decide(latest: Record) -> list[Entry]:
            record = latest.of(GateSetup)
            attempt = self.panel.attempt(record)
            if attempt.state == "questioning":  # entered with no call, so nothing else starts it
                return turns.wake(record)
            if attempt.state == "finished":
                raise Conflict("interview_over", "This assessment is over. Ask for its verdict.")
            require_open(attempt, self.journal.now())
            fresh = course_of(record.setup).afresh(record.turns)
            return [e.Resumed(len(record.turns) + 1, fresh), *turns.start_clock(record.setup)]

        return (await self.journal.update(id, decide)).of(GateSetup)

    async def _read_project(self, setup: GateSetup, spend: Spend) -> ProjectReading:
        if setup.gate != "defense":
            return ProjectReading()
        if not setup.project:
            raise UserError("project_needed", "A defence needs the project: its README and tree.")
        given = (setup.locale, setup.concept, setup.project)
        if self.panel.llm:
            with suppress(Unavailable):
                return await self.panel.llm.read_project(*given, spend)
        return await self.panel.builtin.read_project(*given)


def require_open(attempt: Attempt, now: float) -> None:
    """Refuses while this attempt's wait lasts."""
    if (opens_at := attempt.opens_at) and now < opens_at:
        moment = datetime.fromtimestamp(opens_at, UTC)
        raise Conflict("not_yet", f"This assessment opens again at {moment:%Y-%m-%d %H:%M} UTC.")
    if attempt.must_reread:
        raise Conflict(
            "must_reread", "Reread the section that the verdict names, and mark it read."
        )
