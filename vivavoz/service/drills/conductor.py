"""Drives a drill. No examiner takes part until the run is over and grades are asked for."""

from dataclasses import replace

from vivavoz.documents.content import shipped
from vivavoz.examiner.builtin import BuiltinExaminer
from vivavoz.examiner.llm import LlmExaminer, Spend
from vivavoz.interview.chores import grading, may_change
from vivavoz.interview.drills import run
from vivavoz.interview.drills.grading import Guide, has_words, run_score
from vivavoz.interview.drills.setup import DrillRecord, DrillSetup
from vivavoz.interview.entries import Answer, Chore, Entry, Graded
from vivavoz.interview.job.assessment import Topic
from vivavoz.interview.locale import language_of
from vivavoz.interview.moves import Ask, Move
from vivavoz.service.conductor import Conductor, Outcome

GRADES = ("grade", "llm_grade")


class DrillConductor(Conductor[DrillSetup]):
    def __init__(self, builtin: BuiltinExaminer, llm: LlmExaminer | None) -> None:
        self._builtin = builtin
        self._llm = llm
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
        todo = grading(record, self._llm is not None, relistening)
        return {chore for chore in todo if chore.kind in GRADES and has_words(record, chore.index)}

    async def do(self, record: DrillRecord, chore: Chore, todo: set[Chore], spend: Spend) -> Entry:
        question_set, index = record.setup.question_set, chore.index
        brief = self._guide.brief(question_set, record.spent_usd)
        question = self._guide.question(question_set.questions[index], language_of(brief.locale))
        topic = Topic(question, record.exchanges(index))
        if chore.kind == "llm_grade" and self._llm:
            grade = await self._llm.grade(brief, topic, spend, may_change(record, index, todo))
        else:
            # Its advice is for long answers: "add an example" would break the closure rule.
            caveat = self._guide.caveat[question.language]
            grade = await self._builtin.grade(brief, topic)
            grade = replace(grade, tip="", weaknesses=(), caveat=caveat)
        return Graded(index, chore.basis, grade)

    def outcome(self, record: DrillRecord) -> Outcome | None:
        if decision := record.decision:
            return Outcome(decision.scores.get("overall"), decision.result)
        return None if record.pending else Outcome(run_score(record))
