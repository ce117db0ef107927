"""What is somebody else's is not found, just as what does not exist."""

from collections.abc import Callable
from functools import partial

from vivavoz.engine.journal import Journal
from vivavoz.runtime.errors import UserError
from vivavoz.store.shelf import Shelf, T


async def every(journal: Journal, shelf: Shelf[T], **wanted: str) -> list[T]:
    return await journal.query(partial(shelf.find, **wanted))


async def one(journal: Journal, shelf: Shelf[T], **wanted: str) -> T:
    if not (found := await every(journal, shelf, **wanted)):
        raise missing(shelf.noun)
    return found[0]


async def changed(journal: Journal, shelf: Shelf[T], id: str, edit: Callable[[T], T]) -> T:
    if not (found := await journal.query(shelf.change, id, edit)):
        raise missing(shelf.noun)
    return found


def missing(noun: str) -> UserError:
    return UserError("not_found", f"There is no {noun} with that id.")
