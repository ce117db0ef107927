"""What is left of an interview once its words have expired."""

from dataclasses import dataclass, fields

from sqlalchemy import Boolean, Column, ColumnElement, Double, Engine, Index, String, Table, select

from vivavoz.store.tables import expires_with, metadata, owner_column

old_scores = Table(
    "old_scores",
    metadata,
    Column("id", String, primary_key=True),  # the interview's
    owner_column(),
    Column("format", String, nullable=False),
    Column("subject", String, nullable=False),  # folded
    Column("peer_group", String),
    Column("created_at", Double, nullable=False),  # the interview's
    Column("score", Double),
    Column("result", String),
    Column("provisional", Boolean, nullable=False),
    Index("ix_old_scores_peers", "owner", "peer_group", "created_at"),
    info=expires_with("scores"),
)


@dataclass(frozen=True)
class OldScore:
    id: str
    format: str
    subject: str
    created_at: float
    score: float | None
    result: str | None
    provisional: bool


class OldScores:
    """Newest first."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def of(self, owner: str) -> list[OldScore]:
        return self._where(old_scores.c.owner == owner)

    def in_group(self, owner: str, peer_group: str) -> list[OldScore]:
        return self._where((old_scores.c.owner == owner) & (old_scores.c.peer_group == peer_group))

    def _where(self, wanted: ColumnElement[bool]) -> list[OldScore]:
        query = select(*(old_scores.c[field.name] for field in fields(OldScore))).where(wanted)
        with self._engine.connect() as connection:
            rows = connection.execute(query.order_by(old_scores.c.created_at.desc()))
            return [OldScore(*row) for row in rows]
