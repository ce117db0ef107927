"""Seals everything again under the newest key. Stopped at any point, all of it still opens."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from sqlalchemy import Engine, RowMapping, Table, delete, select, tuple_, update

from vivavoz.runtime.errors import UserError
from vivavoz.store import keys
from vivavoz.store.database import Store
from vivavoz.store.engines import writing
from vivavoz.store.schema import every_table, sealed_columns, wipe

_BATCH_ROWS = 500


def rotate(store: Store) -> Counter[str]:
    """How many "rows" and "recordings" were sealed again, and how many were "damaged"."""
    if store.cipher.file:
        keys.add_key(store.cipher.file)
    with writing(store.engine) as connection:
        keys.pin(store.cipher, connection)
    done = Counter[str]()
    for name in list(store.recordings.names("")):
        done[_reseal_recording(store, name)] += 1
    for table in filter(sealed_columns, every_table()):
        for rows in _batches(store.engine, table):
            _reseal_rows(store, table, rows, done)
    with writing(store.engine) as connection:
        connection.execute(delete(keys.key_ids).where(keys.key_ids.c.id != store.cipher.ids[0]))
    wipe(store.engine, may_stall=True)
    return done


def _reseal_recording(store: Store, name: str) -> str:
    try:
        flac = store.recordings.get(name)
    except UserError as error:
        if error.code != "data_corrupt":
            raise
        return "damaged"
    if flac is not None:
        store.recordings.put(name, flac)
    return "recordings"


def _batches(engine: Engine, table: Table) -> Iterator[list[RowMapping]]:
    primary = table.primary_key.columns
    first = query = select(table).order_by(*primary).limit(_BATCH_ROWS)
    while True:
        with engine.connect() as connection:
            rows = list(connection.execute(query).mappings())
        if not rows:
            return
        yield rows
        query = first.where(tuple_(*primary) > tuple(rows[-1][column] for column in primary))


def _reseal_rows(store: Store, table: Table, rows: list[RowMapping], done: Counter[str]) -> None:
    cipher, newest = store.cipher, store.cipher.ids[0]
    with writing(store.engine) as connection:
        for row, column in ((row, column) for row in rows for column in sealed_columns(table)):
            old: Any = row[column]
            if old is None or keys.key_id(old) == newest:
                continue
            place = column.info["place"].format_map(row)
            try:
                new = cipher.seal(cipher.open(old, place), place)
            except UserError:
                done["damaged"] += 1
                continue
            # A server may have changed the row meanwhile.
            unchanged = (each == row[each] for each in (*table.primary_key, column))
            connection.execute(update(table).where(*unchanged).values({column: new}))
            done["rows"] += 1
