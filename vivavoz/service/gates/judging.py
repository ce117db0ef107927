"""The written exercise of judging AI output. It is practice, and moves no level."""

import logging
import random
import secrets
from dataclasses import dataclass, replace
from functools import cached_property

from vivavoz.documents.content import shipped
from vivavoz.examiner.builtin.phrasebook import Line
from vivavoz.examiner.judging import LlmJudging, grade_critique
from vivavoz.examiner.llm import Unavailable
from vivavoz.interview.gates.exercise import (
    Critique,
    Exercise,
    Findings,
    JudgingLine,
    Passage,
    assemble,
    draw_kinds,
    scores,
)
from vivavoz.interview.gates.pack import Concept
from vivavoz.interview.locale import Locale, language_of
from vivavoz.interview.usage import Spend, Usage
from vivavoz.runtime import metrics
from vivavoz.runtime.errors import Conflict, UserError
from vivavoz.service.engine import Engine
from vivavoz.service.gates.gates import Gates
from vivavoz.store.judging import Exercises

log = logging.getLogger(__name__)

_WRITTEN_AN_HOUR = 20  # for each student, by an LLM


@dataclass(frozen=True)
class _Phrases:
    reasons: dict[JudgingLine, tuple[Line, Line, Line]]  # by score
    false_alarms: Line


class _Bill:
    """An exercise has no record, so it keeps its own calls."""

    calls: tuple[Usage, ...] = ()

    def add(self, usage: Usage) -> None:
        self.calls += (usage,)
        metrics.cost.labels(usage.model).inc(max(usage.cost_usd or 0.0, 0.0))


class Judging:
    def __init__(self, engine: Engine, gates: Gates) -> None:
        self._engine = engine
        self._gates = gates
        self._journal = engine.journal
        self._exercises = Exercises(engine.store.engine, engine.store.cipher)
        self._llm = LlmJudging(engine.llm) if engine.llm else None

    async def start(self, owner: str, concept_id: str, locale: Locale, errors: int) -> Exercise:
        concept = self._gates.concept(concept_id, locale)
        spent = _Bill()
        passage = await self._write(owner, concept, locale, errors, spent.add)
        id, now = secrets.token_urlsafe(12), self._journal.now()
        exercise = Exercise(id, now, locale, concept.id, concept.name, passage, usage=spent.calls)
        await self._journal.query(self._exercises.add, owner, exercise)
        return exercise

    async def latest(self, owner: str, concept_id: str | None) -> list[Exercise]:
        return await self._journal.query(self._exercises.latest, owner, concept_id)

    async def get(self, owner: str, id: str) -> Exercise:
        if not (exercise := await self._journal.query(self._exercises.get, owner, id)):
            raise UserError("not_found", "There is no exercise with that id.")
        return exercise

    async def hand_in(self, owner: str, id: str, critique: Critique) -> Exercise:
        """Handing in again gives the first grade."""
        exercise = await self.get(owner, id)
        if exercise.findings:
            return exercise
        if not critique.text.strip():
            raise UserError("empty_critique", "Say what is right, wrong, missing or assumed.")
        spent = _Bill()
        findings = replace(await self._grade(exercise, critique, spent.add), usage=spent.calls)
        await self._journal.query(self._exercises.grade, owner, id, critique, findings)
        return await self.get(owner, id)

    def feedback(self, findings: Findings, locale: Locale) -> str:
        if findings.comment:
            return findings.comment
        lines = [self._phrases.reasons[line][score] for line, score in scores(findings).items()]
        lines[1:1] = [self._phrases.false_alarms] if findings.false_alarms else []
        return " ".join(line.say(locale) for line in lines)

    @cached_property
    def _phrases(self) -> _Phrases:
        return shipped("judging", _Phrases)

    async def _write(
        self, owner: str, concept: Concept, locale: Locale, errors: int, spend: Spend
    ) -> Passage:
        seen, rng = [one.passage for one in await self.latest(owner, concept.id)], random.Random()
        if self._llm:
            await self._engine.limiter.take(f"judging/{owner}", _WRITTEN_AN_HOUR, 3600)
            try:
                return await self._llm.write(concept, locale, draw_kinds(errors, rng), seen, spend)
            except Unavailable as error:
                log.warning("The exercise is made from the pack: %s", error)
        if not (passage := assemble(concept, errors, rng, seen)):
            raise Conflict(
                "no_statements",
                f"No LLM could write the text, and the pack has too few statements on "
                f"{concept.name} for one of 300 words with {errors} errors.",
            )
        return passage

    async def _grade(self, exercise: Exercise, critique: Critique, spend: Spend) -> Findings:
        passage, locale = exercise.passage, exercise.locale
        concept = self._gates.concept(exercise.concept_id, locale)
        if self._llm:
            try:
                return await self._llm.grade(concept, exercise, critique, spend)
            except Unavailable as error:
                log.warning("The built-in grader rates the critique: %s", error)
        models, language = self._engine.models, language_of(locale)
        return await grade_critique(
            models.embedder, models.scheduler, concept, language, passage, critique
        )
