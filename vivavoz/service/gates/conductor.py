"""Drives a gate: reads each answer, takes the branch for it, and grades the whole at the end."""

from collections.abc import Callable
from dataclasses import replace

from vivavoz.interview import entries as e
from vivavoz.interview.entries import Chore, Entry
from vivavoz.interview.gates.examining import Grasp
from vivavoz.interview.gates.grading import has_enough
from vivavoz.interview.gates.rubric import RUBRICS, TOP_SCORE
from vivavoz.interview.gates.setup import GateRecord, GateSetup
from vivavoz.interview.gates.thresholds import total
from vivavoz.interview.moves import Ask, Move
from vivavoz.interview.record import BUILTIN
from vivavoz.interview.usage import Spend
from vivavoz.service.conductor import Conductor, Outcome
from vivavoz.service.gates.panel import Panel, course_of, sitting_so_far


class GateConductor(Conductor[GateSetup]):
    def __init__(self, panel: Panel, now: Callable[[], float]) -> None:
        self._panel = panel
        self._now = now

    async def plan(
        self, record: GateRecord, text: str | None, code: str | None, now: float
    ) -> Move:
        return await self.move_after(record, text, record.waited_s(now))

    async def move_after(self, record: GateRecord, text: str | None, took_s: float) -> Move:
        course = course_of(record.setup)
        if text is None or not (sitting := sitting_so_far(record, text)):
            return course.next_move(record.turns, None, took_s)
        branches = course.branches(record.turns, took_s)
        forks = len(set(branches.values())) > 1
        move = branches[await self._panel.builtin.read(sitting) if forks else "deep"]
        if isinstance(move, Ask) and (forks or not course.question(record.turns, move).fixed):
            return replace(move, follow_up=True)  # so that an LLM gets its say
        return move

    def lines_ahead(self, record: GateRecord, now: float) -> list[Ask]:
        if not record.pending:
            return []
        moves = course_of(record.setup).branches(record.turns, record.waited_s(now)).values()
        return [move for move in dict.fromkeys(moves) if isinstance(move, Ask)]

    async def reword(
        self, record: GateRecord, text: str, code: str | None, ask: Ask, spend: Spend
    ) -> Ask:
        """The LLM reads better, so it picks the branch anew, among those that code allows."""
        llm, sitting = self._panel.llm_for(record), sitting_so_far(record, text)
        if not llm or not sitting:
            return ask
        course = course_of(record.setup)
        asks: dict[Grasp, Ask] = {
            grasp: move if isinstance(move, Ask) and move.step != ask.step else ask
            for grasp, move in course.branches(record.turns, record.waited_s(self._now())).items()
        }
        questions = {grasp: course.question(record.turns, each) for grasp, each in asks.items()}
        grasp, line = await llm.follow_up(sitting, questions, spend)
        chosen = replace(asks[grasp], follow_up=True)
        if questions[grasp].fixed or line == chosen.text:
            return chosen
        return replace(chosen, text=line, personal=True)

    def chores(self, record: GateRecord, relistening: set[Chore]) -> set[Chore]:
        """A verdict is given once, so it waits for the better transcripts until it is asked for."""
        finished = self._panel.attempt(record).state == "finished" and not relistening
        if record.pending or record.decision or not (finished or record.grades_wanted):
            return set()
        examiners = {judged.verdict.examiner for judged in record.ruled(e.Judged)}
        todo = set() if examiners else {Chore("grade", 0, (record.ended_seq,))}
        if self._panel.llm_for(record) and examiners <= {BUILTIN} and has_enough(record):
            todo.add(Chore("llm_grade", 0, (record.ended_seq,)))
        return todo

    async def do(
        self, record: GateRecord, chore: Chore, todo: set[Chore], spend: Spend
    ) -> Entry | None:
        return e.Judged(await self._panel.judge(record, chore.kind == "llm_grade", spend))

    def outcome(self, record: GateRecord) -> Outcome | None:
        if not (verdict := self._panel.attempt(record).verdict):
            return None
        gate = record.setup.gate
        share = total(gate, verdict.scores) / (TOP_SCORE * len(RUBRICS[gate]))
        score = round(100 * share, 1) if verdict.result else None
        return Outcome(score, verdict.result, verdict.provisional)
