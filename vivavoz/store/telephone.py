"""What lets a telephone caller in, and who has been guessing. Only keyed hashes are stored."""

from sqlalchemy import (
    Column,
    Double,
    Engine,
    Index,
    Integer,
    String,
    Table,
    delete,
    insert,
    select,
)
from sqlalchemy.exc import IntegrityError

from vivavoz.core.record import Record
from vivavoz.store.engines import writing
from vivavoz.store.tables import interview_column, metadata, owner_column

codes = Table(
    "telephone_codes",
    metadata,
    Column("digest", String, primary_key=True),
    interview_column(primary_key=False),
    owner_column(),
    Column("expires_at", Double, nullable=False),
    Index("ix_telephone_codes_interview", "interview_id"),
)

misses = Table(
    "telephone_misses",
    metadata,
    Column("id", Integer, primary_key=True),
    owner_column(),  # no user, but a keyed hash of the caller's number
    Column("expires_at", Double, nullable=False),
)


class Codes:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def put(self, record: Record, digest: str, expires_at: float) -> bool:
        """In place of the interview's earlier code. False if another interview has this one."""
        row = {"interview_id": record.id, "owner": record.owner, "expires_at": expires_at}
        try:
            with writing(self._engine) as connection:
                connection.execute(delete(codes).where(codes.c.interview_id == record.id))
                connection.execute(insert(codes).values(digest=digest, **row))
        except IntegrityError:
            return False
        return True

    def spend(self, digest: str, now: float) -> str | None:
        """The id of the interview that this code opens, to the first who asks."""
        spent = delete(codes).where(codes.c.digest == digest, codes.c.expires_at > now)
        with writing(self._engine) as connection:
            id: str | None = connection.scalar(spent.returning(codes.c.interview_id))
        return id

    def note_miss(self, caller: str, expires_at: float) -> None:
        with writing(self._engine) as connection:
            connection.execute(insert(misses).values(owner=caller, expires_at=expires_at))

    def who_missed(self, now: float) -> list[str]:
        """A caller for each wrong code that still counts."""
        with self._engine.connect() as connection:
            return list(connection.scalars(select(misses.c.owner).where(misses.c.expires_at > now)))

    def forget_expired(self, now: float) -> None:
        with writing(self._engine) as connection:
            for table in (codes, misses):
                connection.execute(delete(table).where(table.c.expires_at <= now))
