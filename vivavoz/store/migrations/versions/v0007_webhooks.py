"""What several servers need: marks on each interview, its owner's tallies, and the webhooks."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_COUNT_NEW = """
    INSERT INTO tallies (owner, format, role, interviews)
    VALUES (NEW.owner, NEW.format, NEW.role, 1)
    ON CONFLICT (owner, format, role) DO UPDATE SET interviews = tallies.interviews + 1;"""
_OLD = "owner = OLD.owner AND format = OLD.format AND role = OLD.role"
_DISCOUNT_OLD = f"""
    UPDATE tallies SET interviews = interviews - 1 WHERE {_OLD};
    DELETE FROM tallies WHERE {_OLD} AND interviews = 0;"""
_TRIGGERS = {
    "tally_added": ("INSERT", _COUNT_NEW),
    "tally_removed": ("DELETE", _DISCOUNT_OLD),
    "tally_moved": ("UPDATE OF owner, format, role", _DISCOUNT_OLD + _COUNT_NEW),
}


def upgrade() -> None:
    _mark_interviews()
    _tally_interviews()
    parent = sa.ForeignKey("interviews.id", ondelete="CASCADE")
    op.create_table(
        "webhooks",
        sa.Column("interview_id", sa.String, parent, nullable=False),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("owner", sa.String, nullable=False),
        sa.Column("body", sa.LargeBinary, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("due_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("interview_id", "seq"),
        sa.Index("ix_webhooks_due", "due_at"),
    )


def _mark_interviews() -> None:
    op.add_column(
        "interviews", sa.Column("edition", sa.Integer, nullable=False, server_default="0")
    )
    for flag in ("on_call", "has_chores"):
        column = sa.Column(flag, sa.Boolean, nullable=False, server_default=sa.false())
        op.add_column("interviews", column)
        # Both are guesses, which the first sweep checks against the record.
        op.execute(f"UPDATE interviews SET {flag} = unfinished WHERE unfinished")
    op.create_index("ix_interviews_role", "interviews", ["owner", "format", "role", "created_at"])


def _tally_interviews() -> None:
    op.create_table(
        "tallies",
        sa.Column("owner", sa.String, primary_key=True),
        sa.Column("format", sa.String, primary_key=True),
        sa.Column("role", sa.String, primary_key=True),
        sa.Column("interviews", sa.Integer, nullable=False),
    )
    op.execute(
        "INSERT INTO tallies SELECT owner, format, role, count(*) FROM interviews GROUP BY 1, 2, 3"
    )
    for name, (event, steps) in _TRIGGERS.items():
        action = f"BEGIN {steps} END"
        if op.get_bind().dialect.name == "postgresql":
            op.execute(
                f"CREATE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql "
                f"AS $$ BEGIN {steps} RETURN NULL; END $$"
            )
            action = f"EXECUTE FUNCTION {name}()"
        op.execute(f"CREATE TRIGGER {name} AFTER {event} ON interviews FOR EACH ROW {action}")
