"""The marks of classes' attempts. The server fills it in, since it takes the formats' rules."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "summaries",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("owner", sa.String, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("body", sa.LargeBinary, nullable=False),
        sa.Column("points", sa.LargeBinary, nullable=False),
    )
    op.create_index("ix_summaries_owner", "summaries", ["owner"])
