"""Drives a drill. No examiner takes part until the run is over and grades are asked for."""

from vivavoz.documents.content import shipped
from vivavoz.examiner.drills import BuiltinDrillExaminer
from vivavoz.interview.chores import GRADES, grading, may_change
from vivavoz.interview.drills import run
from vivavoz.interview.drills.grading import Guide, has_words, run_score
from vivavoz.interview.drills.setup import DrillRecord, DrillSetup
from vivavoz.interview.entries import Answer, Chore, Entry, Graded
from vivavoz.interview.job.assessment import Topic
from vivavoz.interview.locale import language_of
from vivavoz.interview.moves import Ask, Move
from vivavoz.interview.usage import Spend
from vivavoz.service.conductor import Conductor, Outcome
from vivavoz.service.engine import Engine


class DrillConductor(Conductor[DrillSetup]):
    def __init__(self, builtin: BuiltinDrillExaminer, engine: Engine) -> None:
        self._builtin = builtin
        self._engine = engine
        self._guide = shipped("drill_grading", Guide)

    async def plan(
        self, record: DrillRecord, text: str | None, code: str | None, now: float
    ) -> Move:
        return run.next_move(record)

    def lines_ahead(self, record: DrillRecord, now: float) -> list[Ask]:
        move = run.next_move(record)
        return [move] if record.pending and isinstance(move, Ask) else []

    def admit(self, record: DrillRecord, answer: Answer, now: float) -> Answer:
        """Speech has been held to the rules already: live by the call, or when it was uploaded."""
        return answer if answer.speech or answer.cut else run.hold_typed(record, answer, now)

    def chores(self, record: DrillRecord, relistening: set[Chore]) -> set[Chore]:
        if not record.grades_wanted:
            return set()
        todo = grading(record, self._engine.graders(record), relistening)
        return {chore for chore in todo if chore.kind in GRADES and has_words(record, chore.index)}

    async def do(self, record: DrillRecord, chore: Chore, todo: set[Chore], spend: Spend) -> Entry:
        setup, index = record.setup, chore.index
        closed = setup.question_set.questions[index]
        question = self._guide.question(closed, language_of(setup.locale))
        topic = Topic(question, record.exchanges(index))
        if chore.kind == "llm_grade" and (llm := self._engine.llm):
            brief = self._guide.brief(setup.question_set, record.spent_usd)
            grade = await llm.grade(brief, topic, spend, may_change(record, index, todo))
        else:
            reader = self._engine.reader if chore.kind == "local_grade" else None
            answer = topic.exchanges[-1].answer
            grade = await self._builtin.grade(question, answer, setup.locale, reader)
        return Graded(index, chore.basis, grade)

    def outcome(self, record: DrillRecord) -> Outcome | None:
        if decision := record.decision:
            return Outcome(decision.scores.get("overall"), decision.result)
        return None if record.pending else Outcome(run_score(record))
