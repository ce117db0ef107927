"""Messages between our own processes."""

import os
import pickle
import signal
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, Any


def own_output() -> IO[bytes]:
    """A worker's pipe to the server, which a library's printing cannot reach."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's, which then ends this
    pipe = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    return pipe


def send(pipe: IO[bytes], message: object) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def received(pipe: IO[bytes]) -> Iterator[Any]:
    """Until the other end goes, even in mid-message."""
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            yield pickle.load(pipe)
