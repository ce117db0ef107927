"""Interviews, with their entries, tokens and asked questions."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _interview_id() -> sa.Column[str]:
    parent = sa.ForeignKey("interviews.id", ondelete="CASCADE")
    return sa.Column("interview_id", sa.String, parent, nullable=False)


def upgrade() -> None:
    op.create_table(
        "interviews",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("owner", sa.String, nullable=False),
        sa.Column("format", sa.String, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("consented_at", sa.Double),
        sa.Column("setup", sa.LargeBinary, nullable=False),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("role", sa.String, nullable=False),
        sa.Column("peer_group", sa.String),
        sa.Column("score", sa.Double),
        sa.Column("due_at", sa.Double),
        sa.Column("unfinished", sa.Boolean, nullable=False),
        sa.Index("ix_interviews_history", "owner", "format", "created_at"),
        sa.Index("ix_interviews_peers", "owner", "peer_group", "created_at"),
        sa.Index("ix_interviews_due", "due_at"),
        sa.Index("ix_interviews_unfinished", "unfinished"),
    )
    op.create_table(
        "entries",
        _interview_id(),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("owner", sa.String, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("body", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("interview_id", "seq"),
    )
    op.create_table(
        "tokens",
        sa.Column("sha256", sa.String, primary_key=True),
        _interview_id(),
        sa.Column("owner", sa.String, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
        sa.Index("ix_tokens_interview", "interview_id"),
    )
    op.create_table(
        "askings",
        _interview_id(),
        sa.Column("topic", sa.Integer, nullable=False),
        sa.Column("owner", sa.String, nullable=False),
        sa.Column("question_id", sa.String, nullable=False),
        sa.Column("interview_at", sa.Double, nullable=False),
        sa.Column("score", sa.Double),
        sa.PrimaryKeyConstraint("interview_id", "topic"),
        sa.Index("ix_askings_question", "owner", "question_id"),
        sa.Index("ix_askings_lately", "owner", "interview_at"),
    )
