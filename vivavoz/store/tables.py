"""The tables. A change here needs a migration. Moments are seconds since the epoch."""

from typing import Literal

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
    false,
)

metadata = MetaData()

Kept = Literal["words", "scores"]


def expires_with(kept: Kept, column: str = "created_at") -> dict[str, tuple[Kept, str]]:
    """A table's `info`: its rows last as long as `kept` do, counted from `column`."""
    return {"expires": (kept, column)}


def sealed_column(name: str, place: str, nullable: bool = False) -> Column[bytes]:
    """Encrypted. `place`, filled from its row, is what it is sealed under: see `keys.Cipher`."""
    return Column(name, LargeBinary, nullable=nullable, info={"place": place})


def interview_column(primary_key: bool = True) -> Column[str]:
    parent = ForeignKey("interviews.id", ondelete="CASCADE")
    return Column("interview_id", String, parent, primary_key=primary_key, nullable=False)


def owner_column() -> Column[str]:
    return Column("owner", String, nullable=False)


interviews = Table(
    "interviews",
    metadata,
    Column("id", String, primary_key=True),
    owner_column(),
    Column("format", String, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("consented_at", Double),  # to keeping the CV and the audio
    sealed_column("setup", "{owner}/{id}/setup"),
    Column("seq", Integer, nullable=False),  # of the last entry
    # Raised when the record is rewritten, so that no server goes on using its cached copy.
    Column("edition", Integer, nullable=False, server_default="0"),
    # The rest is derived from the record, for look-ups.
    Column("role", String, nullable=False),  # the subject, folded
    Column("peer_group", String),  # interviews that share it are comparable
    Column("score", Double),  # null until the end
    Column("due_at", Double),  # when it lapses; null after the end
    Column("unfinished", Boolean, nullable=False),  # open, or with background work left
    Column("on_call", Boolean, nullable=False, server_default=false()),
    Column("has_chores", Boolean, nullable=False, server_default=false()),
    Index("ix_interviews_history", "owner", "format", "created_at"),
    Index("ix_interviews_role", "owner", "format", "role", "created_at"),
    Index("ix_interviews_peers", "owner", "peer_group", "created_at"),
    Index("ix_interviews_due", "due_at"),
    Index("ix_interviews_unfinished", "unfinished"),
)

entries = Table(
    "entries",
    metadata,
    interview_column(),
    Column("seq", Integer, primary_key=True),
    owner_column(),
    Column("at", Double, nullable=False),
    Column("kind", String, nullable=False),
    sealed_column("body", "{owner}/{interview_id}/{seq}/{kind}"),
)

tokens = Table(
    "tokens",
    metadata,
    Column("sha256", String, primary_key=True),
    interview_column(primary_key=False),
    owner_column(),
    Column("expires_at", Double, nullable=False),
    Index("ix_tokens_interview", "interview_id"),
)


webhooks = Table(
    "webhooks",
    metadata,
    interview_column(),
    Column("seq", Integer, primary_key=True),  # of the entry that gave the result
    owner_column(),
    sealed_column("body", "{owner}/{interview_id}/{seq}/webhook"),
    Column("attempts", Integer, nullable=False),
    Column("due_at", Double, nullable=False),
    Index("ix_webhooks_due", "due_at"),
)

# Triggers on `interviews` write it, so it is apart from what is exported, erased or restored.
tallies = Table(
    "tallies",
    MetaData(),
    Column("owner", String, primary_key=True),
    Column("format", String, primary_key=True),
    Column("role", String, primary_key=True),
    Column("interviews", Integer, nullable=False),
)
