"""Exercises in judging AI output."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "judging_exercises",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("owner", sa.String, nullable=False),
        sa.Column("concept_id", sa.String, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("body", sa.LargeBinary, nullable=False),
        sa.Column("flaws", sa.LargeBinary, nullable=False),
        sa.Column("graded", sa.LargeBinary),
    )
    op.create_index("ix_judging_exercises_owner", "judging_exercises", ["owner", "created_at"])
