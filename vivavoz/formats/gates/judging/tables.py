"""Exercises in judging AI output. The planted errors have a column of their own: it is the key."""

from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import (
    Column,
    ColumnElement,
    Double,
    Engine,
    Index,
    String,
    Table,
    insert,
    select,
    update,
)

from vivavoz.formats.gates.rules.exercise import Critique, Exercise, Findings
from vivavoz.formats.gates.rules.pack import Flaw
from vivavoz.store.engines import writing
from vivavoz.store.keys import Cipher
from vivavoz.store.tables import expires_with, metadata, owner_column, sealed_column

_LISTED = 50
_BODY = TypeAdapter(Exercise)
_FLAWS = TypeAdapter(tuple[Flaw, ...])
_GRADED = TypeAdapter(tuple[Critique, Findings])

judging_exercises = Table(
    "judging_exercises",
    metadata,
    Column("id", String, primary_key=True),
    owner_column(),
    Column("concept_id", String, nullable=False),
    Column("created_at", Double, nullable=False),
    sealed_column("body", "{owner}/judging/{id}/body"),
    sealed_column("flaws", "{owner}/judging/{id}/flaws"),
    sealed_column("graded", "{owner}/judging/{id}/graded", nullable=True),
    Index("ix_judging_exercises_owner", "owner", "created_at"),
    info=expires_with("words"),
)
_columns = judging_exercises.c


class Exercises:
    def __init__(self, engine: Engine, cipher: Cipher) -> None:
        self._engine = engine
        self._cipher = cipher

    def add(self, owner: str, new: Exercise) -> None:
        row = {"id": new.id, "owner": owner}
        keyless = replace(new, passage=replace(new.passage, flaws=()))
        statement = insert(judging_exercises).values(
            **row,
            concept_id=new.concept_id,
            created_at=new.created_at,
            body=self._cipher.seal(_BODY.dump_json(keyless), _place("body", row)),
            flaws=self._cipher.seal(_FLAWS.dump_json(new.passage.flaws), _place("flaws", row)),
        )
        with writing(self._engine) as connection:
            connection.execute(statement)

    def grade(self, owner: str, id: str, critique: Critique, findings: Findings) -> None:
        """The first critique stands: after it, the student has seen where the errors were."""
        self._put(owner, id, (critique, findings), _columns.graded.is_(None))

    def regrade(self, owner: str, id: str, critique: Critique, findings: Findings) -> None:
        self._put(owner, id, (critique, findings), _columns.graded.is_not(None))

    def _put(
        self, owner: str, id: str, graded: tuple[Critique, Findings], only_if: ColumnElement[bool]
    ) -> None:
        place = _place("graded", {"id": id, "owner": owner})
        sealed = self._cipher.seal(_GRADED.dump_json(graded), place)
        row = update(judging_exercises).where(_columns.id == id, _columns.owner == owner, only_if)
        with writing(self._engine) as connection:
            connection.execute(row.values(graded=sealed))

    def get(self, owner: str, id: str) -> Exercise | None:
        return next(iter(self._find(owner, id=id)), None)

    def latest(self, owner: str, concept_id: str | None) -> list[Exercise]:
        return self._find(owner, concept_id=concept_id) if concept_id else self._find(owner)

    def _find(self, owner: str, **wanted: str) -> list[Exercise]:
        query = select(judging_exercises).filter_by(owner=owner, **wanted)
        query = query.order_by(_columns.created_at.desc()).limit(_LISTED)
        with self._engine.connect() as connection:
            return [self._read(dict(row)) for row in connection.execute(query).mappings()]

    def _read(self, row: dict[str, Any]) -> Exercise:
        def opened(column: str) -> bytes:
            return self._cipher.open(row[column], _place(column, row))

        keyless = _BODY.validate_json(opened("body"))
        passage = replace(keyless.passage, flaws=_FLAWS.validate_json(opened("flaws")))
        critique, found = _GRADED.validate_json(opened("graded")) if row["graded"] else (None, None)
        return replace(keyless, passage=passage, critique=critique, findings=found)


def _place(column: str, row: dict[str, Any]) -> str:
    return str(_columns[column].info["place"].format_map(row))
