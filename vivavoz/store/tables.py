"""The tables. A change here needs a migration. Moments are seconds since the epoch."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
)

metadata = MetaData()


def _interview_id(primary_key: bool = True) -> Column[str]:
    parent = ForeignKey("interviews.id", ondelete="CASCADE")
    return Column("interview_id", String, parent, primary_key=primary_key, nullable=False)


def _owner() -> Column[str]:
    return Column("owner", String, nullable=False)


interviews = Table(
    "interviews",
    metadata,
    Column("id", String, primary_key=True),
    _owner(),
    Column("format", String, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("consented_at", Double),  # to keeping the CV and the audio
    Column("setup", LargeBinary, nullable=False),  # encrypted
    Column("seq", Integer, nullable=False),  # of the last entry
    # The rest is derived from the record, for look-ups.
    Column("role", String, nullable=False),  # folded
    Column("peer_group", String),  # interviews that share it are comparable
    Column("score", Double),  # null until the end
    Column("due_at", Double),  # when it lapses; null after the end
    Column("unfinished", Boolean, nullable=False),  # open, or with background work left
    Index("ix_interviews_history", "owner", "format", "created_at"),
    Index("ix_interviews_peers", "owner", "peer_group", "created_at"),
    Index("ix_interviews_due", "due_at"),
    Index("ix_interviews_unfinished", "unfinished"),
)

entries = Table(
    "entries",
    metadata,
    _interview_id(),
    Column("seq", Integer, primary_key=True),
    _owner(),
    Column("at", Double, nullable=False),
    Column("kind", String, nullable=False),
    Column("body", LargeBinary, nullable=False),  # encrypted
)

tokens = Table(
    "tokens",
    metadata,
    Column("sha256", String, primary_key=True),
    _interview_id(primary_key=False),
    _owner(),
    Column("expires_at", Double, nullable=False),
    Index("ix_tokens_interview", "interview_id"),
)

askings = Table(
    "askings",
    metadata,
    _interview_id(),
    Column("topic", Integer, primary_key=True),
    _owner(),
    Column("question_id", String, nullable=False),
    Column("interview_at", Double, nullable=False),
    Column("score", Double),
    Index("ix_askings_question", "owner", "question_id"),
    Index("ix_askings_lately", "owner", "interview_at"),
)
