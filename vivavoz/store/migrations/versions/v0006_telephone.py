"""Codes for telephone calls, and the wrong ones keyed in."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    parent = sa.ForeignKey("interviews.id", ondelete="CASCADE")
    op.create_table(
        "telephone_codes",
        sa.Column("digest", sa.String, primary_key=True),
        sa.Column("interview_id", sa.String, parent, nullable=False),
        sa.Column("owner", sa.String, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
        sa.Index("ix_telephone_codes_interview", "interview_id"),
    )
    op.create_table(
        "telephone_misses",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("owner", sa.String, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
