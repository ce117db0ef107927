"""Messages between our own processes."""

import pickle
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, Any


def send(pipe: IO[bytes], message: object) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def received(pipe: IO[bytes]) -> Iterator[Any]:
    """Until the other end goes, even in mid-message."""
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            yield pickle.load(pipe)
