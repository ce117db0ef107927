"""Values that are sealed whole, with a few of their fields beside them to find them by."""

from collections.abc import Callable, Sequence
from dataclasses import fields
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from pydantic import TypeAdapter
from sqlalchemy import (
    Column,
    Connection,
    Engine,
    Index,
    RowMapping,
    String,
    Table,
    delete,
    insert,
    select,
    update,
)
from sqlalchemy.exc import IntegrityError

from vivavoz.store.engines import writing
from vivavoz.store.keys import Cipher
from vivavoz.store.tables import metadata, owner_column, sealed_column

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

T = TypeVar("T", bound="DataclassInstance")


def shelf_table(name: str, *others: Column[Any] | Index, info: Any = None) -> Table:
    body = sealed_column("body", f"{{owner}}/{name}/{{id}}")
    return Table(
        name,
        metadata,
        Column("id", String, primary_key=True),
        owner_column(),
        body,
        *others,
        info=info,
    )


class Shelf(Generic[T]):
    def __init__(self, engine: Engine, cipher: Cipher, table: Table, shape: type[T]) -> None:
        self.noun = shape.__name__.lower()
        self._engine = engine
        self._cipher = cipher
        self._table = table
        self._shape: TypeAdapter[T] = TypeAdapter(shape)

    def add(self, *new: T) -> bool:
        """False if its place is taken, or its parent row is gone."""
        try:
            with writing(self._engine) as connection:
                self.write(connection, new)
        except IntegrityError:
            return False
        return True

    def find(self, **wanted: str) -> list[T]:
        order = self._table.c.get("position", self._table.c.get("created_at"))
        with self._engine.connect() as connection:
            rows = connection.execute(select(self._table).filter_by(**wanted).order_by(order))
            return [self._read(row) for row in rows.mappings()]

    def change(self, id: str, edit: Callable[[T], T]) -> T | None:
        """With the row held, so that of two edits at once neither undoes the other."""
        one = self._table.c.id == id
        with writing(self._engine) as connection:
            query = select(self._table).where(one).with_for_update()
            if not (row := connection.execute(query).mappings().first()):
                return None
            changed = edit(self._read(row))
            connection.execute(update(self._table).where(one), self._row(changed))
        return changed

    def remove(self, id: str) -> None:
        with writing(self._engine) as connection:
            connection.execute(delete(self._table).where(self._table.c.id == id))

    def write(self, connection: Connection, new: Sequence[T], **others: float) -> None:
        connection.execute(insert(self._table), [self._row(each) | others for each in new])

    def _row(self, value: T) -> dict[str, Any]:
        row = {f.name: getattr(value, f.name) for f in fields(value) if f.name in self._table.c}
        body = self._shape.dump_json(value, exclude={"secret"})
        return row | {"body": self._cipher.seal(body, self._place("body", row))}

    def _read(self, row: RowMapping) -> T:
        return self._shape.validate_json(self._cipher.open(row["body"], self._place("body", row)))

    def _place(self, column: str, row: Any) -> str:
        return str(self._table.c[column].info["place"].format_map(row))
