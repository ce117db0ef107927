"""A concept of the tests' own, so that no change to a shipped pack moves them."""

from vivavoz.core.project import Project
from vivavoz.formats.gates.rules.examining import Question
from vivavoz.formats.gates.rules.pack import Concept, Mistake

CLAIM = Mistake(
    "An index makes every operation faster.",
    "An index speeds up reads and slows down writes, since each write must also update the index.",
)
SUMMARY = (
    Mistake("An index takes no space.", "An index is an extra structure that takes disk space."),
    Mistake("A lookup reads every row.", "A lookup walks down the sorted tree to a few rows."),
)
INDEXES = Concept(
    id="indexes",
    name="Database indexes",
    definition="An index is a sorted structure that lets a database find rows without a full scan.",
    key_points=(
        "An index is a sorted structure, usually a tree, that points to the rows of a table.",
        "A lookup follows the index instead of scanning the whole table, so reads are faster.",
        "Each write must also update the index, so writes are slower, and it takes disk space.",
    ),
    false_claims=(CLAIM,),
    summary_errors=SUMMARY,
)
PROJECT = Project(
    "# Shelf\nA library catalogue. We chose SQLite for loans, and a trigram index for titles.\n"
    "`search.py` ranks titles; overdue reminders go out through Celery.",
    ("README.md", "shelf/loans.py", "shelf/search.py", "shelf/reminders.py", "tests/test_loans.py"),
)

OPENING = Question("explain", "explain", "What is a database index?", INDEXES.key_points[:2])
DEEPER = Question(
    "first_follow_up",
    "deeper",
    "What happens when a row is inserted?",
    ("The row is written to the table and every index is updated too, so the insert is slower.",),
)
TRADEOFF = Question(
    "second_follow_up",
    "tradeoff",
    "When would an index not help?",
    ("When the query returns most of the table, or the table is tiny, a full scan is cheaper.",),
)
FALSE_CLAIM = Question(
    "false_claim",
    "false_claim",
    f"{CLAIM.text} What do you think?",
    (CLAIM.correction,),
    (CLAIM.text,),
)
MISCONCEPTION = Question(
    "lesson", "misconception", f"Oh, so {CLAIM.text}", (CLAIM.correction,), (CLAIM.text,)
)

EXPLAINED = (
    "It's a sorted tree kept next to the table, pointing at the rows, so a lookup can jump "
    "straight there and skip the scan."
)
ON_INSERTS = (
    "The database writes it to the table and then has to update each of the indexes as well, "
    "which makes inserting slower."
)
ON_LIMITS = (
    "If your query brings back nearly the whole table anyway, or there are only a few rows, "
    "scanning everything comes out cheaper."
)
CORRECTED = (
    "Not quite. Reads get faster, but writes get slower, because each one updates the index."
)
