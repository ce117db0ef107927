"""What is stored of gates besides their records: written results, and teachers' concepts."""

from contextlib import suppress

from sqlalchemy import (
    Column,
    Double,
    Engine,
    Index,
    PrimaryKeyConstraint,
    String,
    Table,
    func,
    insert,
    select,
    update,
)
from sqlalchemy.exc import IntegrityError

from vivavoz.formats.gates.judging.tables import judging_exercises
from vivavoz.formats.gates.rules.ladder import Written
from vivavoz.formats.gates.rules.setup import GateSetup
from vivavoz.formats.gates.rules.verdict import Judged, Reread
from vivavoz.store.engines import writing
from vivavoz.store.shelf import shelf_table
from vivavoz.store.stored import Stored
from vivavoz.store.tables import expires_with, metadata, owner_column

written_results = Table(
    "written_results",
    metadata,
    owner_column(),
    Column("concept_id", String, nullable=False),
    Column("kind", String, nullable=False),
    Column("id", String, nullable=False),  # the platform's own, if it gave one
    Column("score", Double),
    Column("created_at", Double, nullable=False),
    PrimaryKeyConstraint("owner", "concept_id", "kind", "id"),
    info=expires_with("scores"),
)
# The wait that an erased attempt had begun, or erasing would be the way round it.
gate_waits = Table(
    "gate_waits",
    metadata,
    owner_column(),
    Column("peer_group", String, nullable=False),
    Column("expires_at", Double, nullable=False),
    PrimaryKeyConstraint("owner", "peer_group", "expires_at"),
)
concepts = shelf_table(
    "concepts",
    Column("created_at", Double, nullable=False),
    Index("ix_concepts_owner", "owner", "created_at"),
)

STORED = Stored(
    GateSetup,
    entry_kinds={"judged": Judged, "reread": Reread},
    tables=(written_results, gate_waits, concepts, judging_exercises),
)


class WrittenResults:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def put(self, owner: str, concept_id: str, id: str, result: Written, now: float) -> None:
        """The same id again replaces the score."""
        key = {"owner": owner, "concept_id": concept_id, "kind": result.kind, "id": id}
        with suppress(IntegrityError), writing(self._engine) as connection:
            row = key | {"score": result.score, "created_at": now}
            connection.execute(insert(written_results), row)
            return
        with writing(self._engine) as connection:
            connection.execute(update(written_results).filter_by(**key).values(score=result.score))

    def of(self, owner: str, concept_id: str) -> list[Written]:
        query = select(written_results.c.kind, written_results.c.score)
        with self._engine.connect() as connection:
            rows = connection.execute(query.filter_by(owner=owner, concept_id=concept_id))
            return [Written(*row) for row in rows]


class Waits:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def keep(self, owner: str, group: str, until: float) -> None:
        with suppress(IntegrityError), writing(self._engine) as connection:
            connection.execute(insert(gate_waits).values((owner, group, until)))

    def until(self, owner: str, group: str) -> float | None:
        query = select(func.max(gate_waits.c.expires_at)).filter_by(owner=owner, peer_group=group)
        with self._engine.connect() as connection:
            until: float | None = connection.scalar(query)
        return until
