"""The oral gates, put together."""

from dataclasses import replace
from typing import cast, get_args

from vivavoz.core.entries import Decided, Entry
from vivavoz.core.locale import Locale
from vivavoz.core.marked import MarkedQuestion
from vivavoz.core.marks import DecisionRequest, Marks
from vivavoz.core.record import Record
from vivavoz.engine.assignable import Assignable, Choices, Subject, Task, require_released
from vivavoz.engine.engine import Engine
from vivavoz.formats.gates import schemas, verdict_views
from vivavoz.formats.gates.answers import Answers
from vivavoz.formats.gates.authoring.drafting import Authoring
from vivavoz.formats.gates.authoring.suggesting import Suggesting
from vivavoz.formats.gates.catalogue import Catalogue
from vivavoz.formats.gates.checks.sitting import Checks
from vivavoz.formats.gates.conductor import GateConductor
from vivavoz.formats.gates.examining.builtin import BuiltinGateExaminer
from vivavoz.formats.gates.files.packs import load_packs
from vivavoz.formats.gates.judging.exercises import Judging
from vivavoz.formats.gates.ladder import Ladder
from vivavoz.formats.gates.panel import Panel
from vivavoz.formats.gates.reading_ahead import ReadingAhead
from vivavoz.formats.gates.regrading import Regrading
from vivavoz.formats.gates.rules.keys import KeysCorrected, with_keys_of
from vivavoz.formats.gates.rules.marks import decision, marks
from vivavoz.formats.gates.rules.pack import Concept
from vivavoz.formats.gates.rules.questions import with_definition
from vivavoz.formats.gates.rules.rubric import RUBRICS, Gate, RubricLine
from vivavoz.formats.gates.rules.setup import Accommodations, GateRecord, GateSetup
from vivavoz.formats.gates.rules.thresholds import Rules
from vivavoz.formats.gates.rules.verdict import Reread
from vivavoz.formats.gates.starter import Starter, off_ladder, require_same_project
from vivavoz.formats.gates.tables import STORED
from vivavoz.runtime.errors import UserError
from vivavoz.runtime.settings import GateSettings
from vivavoz.server.schemas.assigned import Clip

_HOUR_S = 60 * 60


class Gates(GateConductor, Assignable[GateSetup]):
    stored = STORED
    kinds = tuple(RUBRICS)
    rubric_lines = get_args(RubricLine)
    subject_field = "concept_id"
    review_shape, result_shape = schemas.Review, schemas.Verdict

    def __init__(self, engine: Engine) -> None:
        builtin = BuiltinGateExaminer(engine.models.embedder, engine.scheduler)
        super().__init__(engine, Panel(engine, builtin, _rules(engine.settings.gates)))
        self.packs = load_packs(engine.settings.packs_dir)
        self.starter = Starter(engine.journal, self.panel)
        self.ladder = Ladder(engine.journal, self.panel, self.starter)
        self.answers = Answers(engine)
        self.regrading = Regrading(engine, self.panel)
        self.authoring = Authoring(engine)
        self.suggesting = Suggesting(engine)
        self.catalogue = Catalogue(engine.journal, self.packs, self.authoring)
        self.checks = Checks(engine)
        self.judging = Judging(engine, self.concept)
        self._reading_ahead = ReadingAhead(self.panel)

    async def follow(self, record: Record) -> None:
        await self._reading_ahead.follow(record)

    async def close(self) -> None:
        await self._reading_ahead.stop()
        await self.judging.stop_reading()
        await self.checks.close()
        await self.suggesting.close()

    async def before_erasure(self, record: GateRecord) -> None:
        await self.ladder.keep_wait(record)

    def concept(self, concept_id: str, locale: Locale) -> Concept:
        if not (found := self.packs[locale].get(concept_id)):
            raise UserError("not_found", f"There is no concept with that id in {locale}.")
        return found

    async def grade(self, id: str) -> GateRecord:
        return await self.await_examiners(id)

    async def mark_read(self, id: str) -> GateRecord:
        def mark(record: GateRecord) -> list[Entry]:
            require_released(record)
            return [Reread()] if self.panel.attempt(record).must_reread else []

        return await self.rule(id, mark)

    def is_graded(self, record: GateRecord) -> bool:
        return self.panel.attempt(record).verdict is not None

    def mark(self, record: GateRecord) -> Marks:
        return marks(self.panel.attempt(record), self.questions(record))

    def questions(self, record: GateRecord) -> list[MarkedQuestion]:
        concept = record.setup.concept
        return [with_definition(each, concept) for each in self.panel.questions(record)]

    async def new_key(self, record: GateRecord, teacher: str) -> Entry | None:
        old = record.setup.concept
        approved = await self.authoring.approved(teacher, old.id)
        corrected = with_keys_of(approved[0], old) if approved else old
        return KeysCorrected(corrected) if corrected != old else None

    def decision_on(self, record: GateRecord, asked: DecisionRequest, pass_score: float) -> Decided:
        return decision(self.panel.attempt(record), asked, pass_score)

    async def review(self, record: GateRecord) -> tuple[schemas.Review, list[Clip]]:
        review = verdict_views.review(self.engine, self.panel.attempt(record))
        return review, list(verdict_views.clips(review))

    async def result(self, record: GateRecord) -> schemas.Verdict:
        return verdict_views.verdict(self.engine, self.panel.attempt(record))

    # In a class

    async def find_subject(self, teacher: str, wanted: Subject) -> tuple[Subject, str]:
        concept, locale = await self._concept_set_by(teacher, wanted)
        return replace(wanted, version=None, locale=locale), concept.name

    async def start_task(self, task: Task) -> GateRecord:
        concept, locale = await self._concept_set_by(task.teacher, task.subject)
        setup = replace(
            off_ladder(cast(Gate, task.subject.kind), concept, locale, task.choices),
            seed=task.seed,
            accommodations=Accommodations(task.extra_time, task.speech_signals),
            withheld=True,
        )
        return await self.starter.begin(task.student, setup)

    def check_resumed(self, record: GateRecord, choices: Choices) -> None:
        require_same_project(record, choices.project)

    def kind_of(self, record: GateRecord) -> str:
        return record.setup.gate

    async def _concept_set_by(self, teacher: str, subject: Subject) -> tuple[Concept, Locale]:
        """Her own as she last approved it, or else a pack's."""
        own = await self.authoring.approved(teacher, subject.id)
        return own or (self.concept(subject.id, subject.locale), subject.locale)


FORMAT = Gates


def _rules(settings: GateSettings) -> Rules:
    return Rules(
        retry_wait_s=settings.gate_retry_wait_hours * _HOUR_S,
        resume_wait_s=settings.gate_resume_wait_hours * _HOUR_S,
        away_s=settings.gate_away_minutes * 60,
        zero_caps=settings.gate_zero_caps,
        trust_builtin=settings.gate_trust_builtin,
    )
