"""Samples in batches, apart from the record: they take no sequence number from a call's writes."""

import json
from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import BigInteger, Column, Engine, Index, Integer, Table, func, insert, select
from sqlalchemy.exc import IntegrityError

from vivavoz.core.measurements import Sample, in_order
from vivavoz.core.record import Record
from vivavoz.runtime.errors import TooLarge
from vivavoz.store.engines import writing_lightly
from vivavoz.store.keys import Cipher
from vivavoz.store.tables import interview_column, interviews, metadata, owner_column, sealed_column

MAX_BATCHES = 3000  # of one interview
MAX_SAMPLES = 15_000  # the longest interview has 10,800 seconds

_PLACE = "{owner}/{interview_id}/{turn}/{first_ms}/{samples}/measurements"

measurements = Table(
    "measurements",
    metadata,
    interview_column(),
    Column("turn", Integer, primary_key=True),
    Column("first_ms", BigInteger, primary_key=True),  # the moment of its first sample
    Column("samples", Integer, primary_key=True),  # how many
    owner_column(),
    sealed_column("body", _PLACE),
    Index("ix_measurements_owner", "owner", "interview_id"),
)


class Measurements:
    def __init__(self, engine: Engine, cipher: Cipher) -> None:
        self._engine = engine
        self._cipher = cipher

    def add(self, record: Record, turn: int, samples: Sequence[Sample]) -> None:
        """A batch that is already here changes nothing."""
        first_ms = round(min(sample.at for sample in samples) * 1000)
        key = {"interview_id": record.id, "turn": turn, "first_ms": first_ms}
        key |= {"samples": len(samples), "owner": record.owner}
        plain = json.dumps(
            [{"at": s.at, "values": s.values, "unmeasured": s.unmeasured} for s in samples]
        )
        body = self._cipher.seal(plain.encode(), _PLACE.format_map(key))
        held = select(func.count(), func.coalesce(func.sum(measurements.c.samples), 0))
        held = held.where(measurements.c.interview_id == record.id)
        # It is a repeat, or the interview has just been erased.
        with suppress(IntegrityError), writing_lightly(self._engine) as connection:
            batches, count = connection.execute(held).one()
            connection.execute(insert(measurements), key | {"body": body})
            if batches >= MAX_BATCHES or count + len(samples) > MAX_SAMPLES:
                message = f"An interview takes {MAX_SAMPLES} samples, in {MAX_BATCHES} batches."
                raise TooLarge("too_many_samples", message)

    def of(self, id: str) -> list[Sample]:
        query = select(measurements).where(measurements.c.interview_id == id)
        with self._engine.connect() as connection:
            rows = connection.execute(query.order_by(*measurements.primary_key)).mappings().all()
        return in_order(
            Sample(row["turn"], each["at"], each["values"], each.get("unmeasured", {}))
            for row in rows
            for each in json.loads(self._cipher.open(row["body"], _PLACE.format_map(row)))
        )

    def latest(self, owner: str, format: str, until: float, limit: int) -> list[str]:
        """The ids of finished interviews that have any. The oldest first."""
        measured = select(measurements.c.interview_id).where(measurements.c.owner == owner)
        query = (
            select(interviews.c.id)
            .where(interviews.c.id.in_(measured), interviews.c.format == format)
            .where(interviews.c.due_at.is_(None), interviews.c.created_at <= until)
            .order_by(interviews.c.created_at.desc())
            .limit(limit)
        )
        with self._engine.connect() as connection:
            return list(connection.scalars(query))[::-1]
