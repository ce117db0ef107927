"""Classes, and teachers' own concepts."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    _sealed("concepts", _moment("created_at"))
    op.create_index("ix_concepts_owner", "concepts", ["owner", "created_at"])
    _sealed("classes", _moment("created_at"), _moment("used_at"))
    op.create_index("ix_classes_owner", "classes", ["owner", "created_at"])
    _sealed(
        "students",
        _child_of("classes", "class_id"),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("sha256", sa.String),
        sa.Column("secret", sa.LargeBinary),
    )
    op.create_index("ix_students_roster", "students", ["class_id", "position"], unique=True)
    op.create_index("ix_students_link", "students", ["sha256"], unique=True)
    _sealed("assignments", _child_of("classes", "class_id"), _moment("created_at"))
    op.create_index("ix_assignments_class", "assignments", ["class_id", "created_at"])
    op.create_table(
        "sittings",
        sa.Column("interview_id", sa.String, primary_key=True),
        sa.Column("owner", sa.String, nullable=False),
        _child_of("assignments", "assignment_id"),
        sa.Column("number", sa.Integer, nullable=False),
        _moment("started_at"),
        sa.Column("excused", sa.Boolean, nullable=False),
    )
    numbered = ["assignment_id", "owner", "number"]
    op.create_index("ix_sittings_number", "sittings", numbered, unique=True)
    op.create_index("ix_sittings_owner", "sittings", ["owner"])


def _sealed(name: str, *others: sa.Column[Any]) -> None:
    op.create_table(
        name,
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("owner", sa.String, nullable=False),
        sa.Column("body", sa.LargeBinary, nullable=False),
        *others,
    )


def _moment(name: str) -> sa.Column[Any]:
    return sa.Column(name, sa.Double, nullable=False)


def _child_of(parent: str, name: str) -> sa.Column[str]:
    key = sa.ForeignKey(f"{parent}.id", ondelete="CASCADE")
    return sa.Column(name, sa.String, key, nullable=False)
