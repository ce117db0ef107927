"""Verdicts, and what teachers and students may do about them. Callers check who is asking."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from vivavoz.examiner.llm import Unavailable
from vivavoz.interview import entries as e
from vivavoz.interview.entries import Chore, Entry
from vivavoz.interview.examiners import Rank
from vivavoz.interview.gates.attempt import Attempt
from vivavoz.interview.gates.consistency import Consistency, consistency
from vivavoz.interview.gates.rubric import RUBRICS, Result, RubricLine
from vivavoz.interview.gates.setup import GateRecord, GateSetup
from vivavoz.interview.gates.thresholds import result_of
from vivavoz.interview.gates.verdict import Verdict
from vivavoz.interview.usage import Usage
from vivavoz.runtime.errors import Conflict, UserError
from vivavoz.service.engine import Engine
from vivavoz.service.gates.panel import Panel

_RELISTENING_SHARE = 0.4  # of the deadline, the rest being the examiner's


@dataclass(frozen=True)
class Verdicts:
    engine: Engine
    panel: Panel

    async def ask(self, id: str) -> Attempt:
        """Stops the gate if it is still open, and waits for the best verdict in the time."""
        await self.engine.interviews.end(id)
        return await self.graded(id)

    async def graded(self, id: str) -> Attempt:
        """As `ask`, for a gate that is over."""
        task_queue, limit_s = self.engine.task_queue, self.engine.settings.report_deadline_s
        deadline = time.monotonic() + limit_s

        def can_relisten(chore: Chore) -> bool:
            return chore.kind == "relisten" and not self.engine.scheduler.calls_are_live

        def want(attempt: Attempt) -> list[Entry]:
            _require_over(attempt.record)
            return [] if attempt.record.grades_wanted else [e.GradesWanted()]

        record = await self.engine.journal.load(id)
        _require_over(record.of(GateSetup))
        if not record.grades_wanted:
            await task_queue.wait(id, can_relisten, limit_s * _RELISTENING_SHARE)
        await self._write(id, want)
        is_ready = self.engine.reader.model.status.state == "ready"
        better = ("llm_grade", "local_grade") if is_ready else ("llm_grade",)
        await task_queue.wait(id, lambda chore: chore.kind in better, deadline - time.monotonic())
        record = await task_queue.wait(id, lambda chore: chore.kind == "grade", None)
        return self.panel.attempt(record.of(GateSetup))

    def is_pending(self, record: GateRecord) -> bool:
        """Whether another verdict is on its way."""
        return any(chore.kind != "relisten" for chore in self.engine.work.todo(record))

    async def regrade(self, id: str, times: int) -> tuple[Attempt, Consistency]:
        """By the best examiner that there is, whose first verdict replaces a lesser one's."""
        attempt = await self.graded(id)
        record, by = attempt.record, Rank.LLM
        if not self.panel.llm:
            by = Rank.LOCAL if self.engine.reader.model.status.state == "ready" else Rank.QUICK
        if by is Rank.QUICK and not attempt.verdict:
            raise Conflict("no_verdict", "The assessment has no verdict yet.")
        for _ in range(times):
            spent: list[Usage] = []
            try:
                verdict = await self.panel.judge(attempt.record, by, spent.append)
            except Unavailable as error:
                raise UserError("unavailable", f"The model cannot grade it: {error}") from None
            finally:
                await self.engine.journal.append(id, *map(e.Spent, spent))
            attempt = await self._write(id, _unless_reopened(record, e.Judged(verdict)))
        return attempt, consistency([each.verdict for each in attempt.record.ruled(e.Judged)])

    async def decide(
        self,
        id: str,
        by: str,
        scores: Mapping[RubricLine, int] | None = None,
        result: Result | None = None,
        reason: str = "",
    ) -> Attempt:
        """Confirms the verdict in force or, given scores or a result, overrides it."""

        def decide(attempt: Attempt) -> list[Entry]:
            gate, verdict = attempt.record.setup.gate, _require_verdict(attempt)
            if foreign := set(scores or ()) - set(RUBRICS[gate]):
                raise UserError("invalid_request", f"{gate} has no rubric line {min(foreign)}.")
            new = {**verdict.scores, **(scores or {})}
            by_rule = result_of(gate, new, self.panel.rules)
            standing = verdict.result or by_rule  # the quick reader leaves a pass to her
            outcome = result or (standing if new == verdict.scores else by_rule)
            confirms = (new, outcome) == (verdict.scores, standing)
            if not outcome:
                raise UserError("invalid_request", "There is no result to confirm. Give one.")
            if not (confirms or reason):
                raise UserError("invalid_request", "reason: an override needs one")
            decided = e.Decided(by, confirms, {str(k): v for k, v in new.items()}, outcome, reason)
            is_repeat = decided == attempt.record.decision and not attempt.record.under_appeal
            return [] if is_repeat else [decided]

        await self.graded(id)
        return await self._write(id, decide)

    async def release(self, id: str, by: str) -> Attempt:
        def release(attempt: Attempt) -> list[Entry]:
            _require_verdict(attempt)
            return [e.Released(by)] if attempt.is_withheld else []

        await self.graded(id)
        return await self._write(id, release)

    async def appeal(self, id: str, reason: str) -> Attempt:
        """One at a time: another changes nothing until a teacher has decided."""

        def appeal(attempt: Attempt) -> list[Entry]:
            _require_shown(attempt)
            return [] if attempt.record.under_appeal else [e.Appealed(reason)]

        return await self._write(id, appeal)

    async def mark_read(self, id: str) -> Attempt:
        def mark(attempt: Attempt) -> list[Entry]:
            _require_shown(attempt)
            return [e.Reread()] if attempt.must_reread else []

        return await self._write(id, mark)

    async def _write(self, id: str, decide: Callable[[Attempt], list[Entry]]) -> Attempt:
        record = await self.engine.journal.update(
            id, lambda latest: decide(self.panel.attempt(latest.of(GateSetup)))
        )
        return self.panel.attempt(record.of(GateSetup))


def _unless_reopened(graded: GateRecord, entry: Entry) -> Callable[[Attempt], list[Entry]]:
    def decide(attempt: Attempt) -> list[Entry]:
        _require_over(attempt.record)
        return [entry] if attempt.record.ended_seq == graded.ended_seq else []

    return decide


def _require_over(record: GateRecord) -> None:
    if record.pending:
        raise Conflict("interview_open", "The assessment is still open.")


def _require_verdict(attempt: Attempt) -> Verdict:
    if not (verdict := attempt.verdict):
        raise Conflict("no_verdict", "The assessment has no verdict yet.")
    return verdict


def _require_shown(attempt: Attempt) -> None:
    _require_verdict(attempt)
    if attempt.is_withheld:
        raise Conflict("no_verdict", "The verdict has not been released yet.")
