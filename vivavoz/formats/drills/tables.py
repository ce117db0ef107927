"""The question sets that users have brought. A row is never changed."""

from pydantic import TypeAdapter
from sqlalchemy import (
    Column,
    Double,
    Engine,
    PrimaryKeyConstraint,
    String,
    Table,
    delete,
    insert,
    select,
)
from sqlalchemy.exc import IntegrityError

from vivavoz.formats.drills.rules.question_set import QuestionSet
from vivavoz.formats.drills.rules.setup import DrillSetup
from vivavoz.store.engines import writing
from vivavoz.store.keys import Cipher
from vivavoz.store.stored import Stored
from vivavoz.store.tables import metadata, owner_column, sealed_column

_PLACE = "{owner}/sets/{content_hash}"
_LISTED = 200
_READER = TypeAdapter(QuestionSet)  # not the checker, whose rules may tighten

question_sets = Table(
    "question_sets",
    metadata,
    owner_column(),
    Column("questionset_id", String, nullable=False),
    Column("version", String, nullable=False),
    Column("content_hash", String, nullable=False),
    Column("created_at", Double, nullable=False),
    sealed_column("body", _PLACE),
    PrimaryKeyConstraint("owner", "questionset_id", "version"),
)

STORED = Stored(DrillSetup, tables=(question_sets,))


class QuestionSets:
    def __init__(self, engine: Engine, cipher: Cipher) -> None:
        self._engine = engine
        self._cipher = cipher

    def add(self, owner: str, new: QuestionSet, at: float) -> bool:
        """False if the owner has that id and version already."""
        row = {
            "owner": owner,
            "questionset_id": new.questionset_id,
            "version": new.version,
            "content_hash": new.content_hash,
            "created_at": at,
        }
        body = self._cipher.seal(new.canonical, _PLACE.format(**row))
        try:
            with writing(self._engine) as connection:
                connection.execute(insert(question_sets), row | {"body": body})
        except IntegrityError:
            return False
        return True

    def remove(self, owner: str, old: QuestionSet) -> None:
        one = {"owner": owner, "questionset_id": old.questionset_id, "version": old.version}
        with writing(self._engine) as connection:
            connection.execute(delete(question_sets).filter_by(**one))

    def of(self, owner: str, id: str | None = None) -> list[QuestionSet]:
        """Newest first: every version of one set, or else the latest of all their sets."""
        columns = question_sets.c
        query = select(question_sets).where(columns.owner == owner)
        query = query.order_by(columns.created_at.desc())
        query = query.where(columns.questionset_id == id) if id else query.limit(_LISTED)
        with self._engine.connect() as connection:
            rows = connection.execute(query).mappings().all()
        bodies = (self._cipher.open(row["body"], _PLACE.format_map(row)) for row in rows)
        return [_READER.validate_json(body) for body in bodies]
