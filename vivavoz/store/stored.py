"""What the store must know of a format."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic

from sqlalchemy import Connection, Table

from vivavoz.core.entries import Entry, Ruling
from vivavoz.core.record import Record, S


@dataclass(frozen=True)
class Stored(Generic[S]):
    setup: type[S]
    entry_kinds: Mapping[str, type[Ruling]] = field(default_factory=dict)  # by permanent tag
    tables: tuple[Table, ...] = ()  # made where they are missing; a change needs a migration
    # Of an interview that has ended. It is kept in the clear, for trends.
    score: Callable[[Record[S]], float | None] | None = None
    # Keeps the format's look-up tables in step, in the transaction that appends the entries.
    index: Callable[[Connection, Record[S], Sequence[Entry]], None] | None = None
