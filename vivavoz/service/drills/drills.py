"""What can be done with a drill, besides answering it as any other interview."""

import uuid
from dataclasses import replace

from vivavoz.documents.content import shipped
from vivavoz.examiner.drills import BuiltinDrillExaminer, DrillPhrasebook
from vivavoz.interview import entries as e
from vivavoz.interview import turns
from vivavoz.interview.chores import GRADES
from vivavoz.interview.drills import run
from vivavoz.interview.drills.question_set import QuestionSet
from vivavoz.interview.drills.setup import DrillRecord, DrillSetup, attempts_at
from vivavoz.interview.entries import Answer, Entry
from vivavoz.interview.record import Record
from vivavoz.interview.setup import Mode
from vivavoz.runtime.errors import UserError
from vivavoz.service.drills.conductor import DrillConductor
from vivavoz.service.drills.library import Library, is_shipped
from vivavoz.service.engine import Engine
from vivavoz.service.interviews import NewAnswer


class Drills:
    def __init__(self, engine: Engine) -> None:
        self.library = Library(engine.journal)
        self._engine = engine
        self._journal = engine.journal
        phrases = shipped("drill_feedback", DrillPhrasebook)
        builtin = BuiltinDrillExaminer(engine.models.embedder, engine.scheduler, phrases)
        engine.conductors.add(DrillSetup, DrillConductor(builtin, engine))

    async def start(
        self,
        owner: str,
        question_set: QuestionSet,
        mode: Mode = "text",
        consent: bool = False,
        time_factor: float = 1.0,
        withheld: bool = False,
    ) -> DrillRecord:
        """The set is copied into the run, so it may be somebody else's."""
        setup = DrillSetup(
            question_set=question_set,
            is_private=not is_shipped(question_set),
            time_factor=time_factor,
            withheld=withheld,
            locale=question_set.language,
            mode=mode,
            consent=consent,
            with_llm=self._engine.llm is not None,
            with_reader=True,
        )
        entries = [e.Asked(1, run.ask(setup, 0)), *turns.start_clock(setup)]
        blank = Record.new(str(uuid.uuid4()), owner, self._journal.now(), setup)
        return await self._journal.create(blank, entries)

    async def start_clock(self, id: str) -> DrillRecord:
        """For someone who types with no call open."""
        record = await self._journal.update(id, lambda r: turns.wake(r) if r.pending else [])
        return record.of(DrillSetup)

    async def skip(self, record: DrillRecord, turn: int) -> DrillRecord:
        """Once the time is up it is no choice, but an answer that was cut before its first word."""
        interviews, move = self._engine.interviews, run.next_move(record)
        if run.is_time_up(record, self._journal.now()):
            moved = await interviews.answer(record.id, turn, NewAnswer("", cut="time"), move)
        else:
            moved = await interviews.skip(record.id, turn, move)
        return moved.of(DrillSetup)

    async def grade(self, id: str) -> DrillRecord:
        """Waits for the best grades that the report's deadline allows."""

        def decide(record: Record) -> list[Entry]:
            require_over(record)
            return [] if record.grades_wanted else [e.GradesWanted()]

        await self._journal.update(id, decide)
        limit_s = self._engine.settings.report_deadline_s
        is_ready = self._engine.reader.model.status.state == "ready"
        kinds = GRADES if is_ready else ("grade", "llm_grade")
        graded = await self._engine.task_queue.wait(id, lambda chore: chore.kind in kinds, limit_s)
        return graded.of(DrillSetup)

    def awaits_reading(self, record: Record) -> bool:
        """Whether its score is only the quick reader's, with the local model's on its way."""
        return any(chore.kind == "local_grade" for chore in self._engine.work.todo(record))

    async def attempts(
        self, owner: str, question_set: QuestionSet, limit: int
    ) -> list[DrillRecord]:
        """The latest runs of this very content that are over, newest first."""
        in_group = self._journal.store.history.in_group
        over: list[DrillRecord] = []
        for id in await self._journal.query(in_group, owner, attempts_at(question_set)):
            if len(over) < limit and not (record := await self._journal.load(id)).pending:
                over.append(record.of(DrillSetup))
        return over


def held(record: DrillRecord, new: NewAnswer, arrived_at: float) -> NewAnswer:
    """An upload, cut by the rules. The time that transcribing it took is not the candidate's."""
    if not new.speech:
        return new
    kept = run.hold_upload(record, Answer(new.text, new.speech), arrived_at)
    return replace(new, text=kept.text, speech=kept.speech, cut=kept.cut, overflow=kept.overflow)


def require_over(record: Record) -> None:
    if record.pending:
        raise UserError("interview_open", "The drill is still running. Finish it, or end it first.")
