from pydantic import BaseModel
from vivavoz.formats.pitch.rules import Counted, PitchSetup, opening, score
from vivavoz.formats.pitch.tables import STORED

from vivavoz.core.entries import Chore, Decided
from vivavoz.core.marks import Mark, Marks
from vivavoz.core.moves import Finish
from vivavoz.engine.assignable import Assignable
from vivavoz.engine.format import Outcome


class PitchResult(BaseModel):
    words: int


class Pitch(Assignable[PitchSetup]):
    stored = STORED
    kinds = ("pitch",)
    subject_field = "concept_id"
    review_shape = result_shape = PitchResult

    # `Format`: the conversation, and the work beside it

    async def plan(self, record, given):
        return Finish("answered")

    def lines_ahead(self, record, now):
        return []

    def chores(self, record, relistening):
        return {Chore("grade", 0)} if record.end_reason and not self.is_graded(record) else set()

    async def do(self, record, chore, todo, spend):
        return Counted(sum(len(each.answer.split()) for each in record.exchanges(0)))

    def outcome(self, record):
        return Outcome(score(record)) if self.is_graded(record) else None

    # `Assignable`: only if a teacher can set it

    async def find_subject(self, teacher, wanted):
        return wanted, wanted.id

    async def start_task(self, task):
        setup = PitchSetup(product=task.subject.id, locale=task.subject.locale, withheld=True)
        return await self.engine.begin(task.student, setup, opening(setup))

    async def grade(self, id):
        return await self.engine.task_queue.wait(id, lambda chore: chore.kind == "grade", None)

    def is_graded(self, record):
        return score(record) is not None

    def mark(self, record):
        standing = record.decision.scores["words"] if record.decision else score(record)
        return Marks(_mark(standing), _mark(score(record)))

    def decision_on(self, record, asked, pass_score):
        mark = _mark(score(record) if asked.score is None else asked.score).held_to(pass_score)
        confirms = mark.score == score(record)
        return Decided(asked.by, confirms, {"words": mark.score}, mark.result, asked.reason)

    async def review(self, record):
        return await self.result(record), []

    async def result(self, record):
        return PitchResult(words=score(record))


def _mark(words):
    return Mark(words, "pass", needs_pass_score=True)


FORMAT = Pitch
