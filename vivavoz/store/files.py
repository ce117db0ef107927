"""Writing to a disk that may be full, on a machine that may lose power."""

import errno
import os
import secrets
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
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
    partial = path.with_name(f"{secrets.token_hex(8)}.partial")
    unnamed = _unnamed_file(path.parent)
    try:
        with unnamed or open(partial, "xb", opener=_owner_only) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
            if unnamed:
                # Python follows the link only if given a descriptor, which the path overrides.
                os.link(f"/proc/self/fd/{file.fileno()}", partial, src_dir_fd=file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _unnamed_file(folder: Path) -> BinaryIO | None:
    """Nothing is left of it if the process is killed. Most of Linux's file systems offer one."""
    if sys.platform == "linux" and Path("/proc/self/fd").is_dir():
        with suppress(OSError):
            return os.fdopen(_owner_only(folder, os.O_TMPFILE | os.O_WRONLY), "wb")
    return None


def _owner_only(path: str | Path, flags: int) -> int:
    return os.open(path, flags, 0o600)


def write_private(path: Path, data: bytes) -> None:
    with needs_room():
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with private_file(path) as file:
            file.write(data)
