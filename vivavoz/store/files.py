"""Writing to a disk that may be full, on a machine that may lose power."""

import errno
import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from sqlalchemy.exc import OperationalError

from vivavoz.runtime.errors import UserError

# SQLite reports a quota or a file size limit as a failed write, not as SQLITE_FULL.
_SQLITE_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE)
_OS_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


@contextmanager
def needs_room() -> Iterator[None]:
    try:
        yield
    except (OSError, OperationalError) as error:
        if isinstance(error, OSError):
            full = error.errno in _OS_NO_ROOM
        else:
            full = getattr(error.orig, "sqlite_errorcode", None) in _SQLITE_NO_ROOM
        if not full:
            raise
        raise UserError(
            "storage_full",
            "The server's disk is full, so this was not saved. Free some space and try again.",
        ) from error


@contextmanager
def private_file(path: Path) -> Iterator[BinaryIO]:
    """Whole or not at all, and readable by its owner alone."""
    descriptor, name = tempfile.mkstemp(dir=path.parent, suffix=".partial")
    partial = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            os.fsync(descriptor)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_private(path: Path, data: bytes) -> None:
    with needs_room():
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with private_file(path) as file:
            file.write(data)
