"""The marks of a class's attempts, apart from their records: quick to list, and kept for longer."""

from dataclasses import replace

from pydantic import TypeAdapter
from sqlalchemy import Column, Connection, Double, Index, Integer, String, Table, delete, insert

from vivavoz.core.marks import Point, Summary
from vivavoz.core.record import Record
from vivavoz.store.keys import Cipher
from vivavoz.store.tables import expires_with, metadata, owner_column, sealed_column

_BODY, _POINTS = "{owner}/{id}/summary", "{owner}/{id}/points"
_SUMMARY, _POINT_LIST = TypeAdapter(Summary), TypeAdapter(tuple[Point, ...])

summaries = Table(
    "summaries",
    metadata,
    Column("id", String, primary_key=True),  # the interview's; no foreign key, since it outlasts it
    owner_column(),
    Column("created_at", Double, nullable=False),  # the interview's
    Column("seq", Integer, nullable=False),  # of the record that it was made from
    sealed_column("body", _BODY),
    sealed_column("points", _POINTS),  # apart, since they are long and few lists need them
    Index("ix_summaries_owner", "owner"),
    info=expires_with("scores"),
)


def save(connection: Connection, cipher: Cipher, record: Record, summary: Summary) -> None:
    key = {"id": record.id, "owner": record.owner}
    body = _SUMMARY.dump_json(replace(summary, marks=replace(summary.marks, points=())))
    row = {
        "created_at": record.created_at,
        "seq": record.seq,
        "body": cipher.seal(body, _BODY.format_map(key)),
        "points": cipher.seal(_POINT_LIST.dump_json(summary.marks.points), _POINTS.format_map(key)),
    }
    connection.execute(delete(summaries).where(summaries.c.id == record.id))
    connection.execute(insert(summaries), key | row)


def read(cipher: Cipher, owner: str, id: str, body: bytes, points: bytes | None) -> Summary:
    summary = _SUMMARY.validate_json(cipher.open(body, _BODY.format(owner=owner, id=id)))
    if points is None:
        return summary
    listed = _POINT_LIST.validate_json(cipher.open(points, _POINTS.format(owner=owner, id=id)))
    return replace(summary, marks=replace(summary.marks, points=listed))
