"""Users, logins and keys; kept replies; and what key rotation and retention note down."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "users",
        sa.Column("owner", sa.String, primary_key=True),
        sa.Column("name", sa.String, nullable=False, unique=True),
        sa.Column("role", sa.String, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("password_hash", sa.String),
    )
    op.create_table(
        "credentials",
        sa.Column("sha256", sa.String, primary_key=True),
        sa.Column("id", sa.String, nullable=False),
        sa.Column(
            "owner", sa.String, sa.ForeignKey("users.owner", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("expires_at", sa.Double),
        sa.Index("ix_credentials_owner", "owner"),
    )
    op.create_table(
        "replies",
        sa.Column("sha256", sa.String, primary_key=True),
        sa.Column("owner", sa.String, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
        sa.Column("body", sa.LargeBinary),
        sa.Index("ix_replies_expiry", "expires_at"),
    )
    op.create_table(
        "old_scores",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("owner", sa.String, nullable=False),
        sa.Column("format", sa.String, nullable=False),
        sa.Column("subject", sa.String, nullable=False),
        sa.Column("peer_group", sa.String),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("score", sa.Double),
        sa.Column("result", sa.String),
        sa.Column("provisional", sa.Boolean, nullable=False),
        sa.Index("ix_old_scores_peers", "owner", "peer_group", "created_at"),
    )
    op.create_table("key_ids", sa.Column("id", sa.String, primary_key=True))
    marks = op.create_table(
        "marks",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
    )
    # What was stored when nothing expired counts its age from now.
    has_data = op.get_bind().scalar(sa.text("SELECT id FROM interviews LIMIT 1"))
    began = time.time() if has_data else 0.0
    op.bulk_insert(
        marks, [{"name": "retention_began", "at": began}, {"name": "audio_cleared", "at": 0.0}]
    )
