"""Recordings at rest."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Protocol

from vivavoz.runtime.errors import UserError
from vivavoz.store.files import needs_room, write_private
from vivavoz.store.keys import Cipher

_PROBE_BYTES = 2**16


class RecordingStore(Protocol):
    """A name is OWNER/INTERVIEW/RECORDING, made by the server and never by a client."""

    def put(self, name: str, flac: bytes) -> None: ...

    def get(self, name: str) -> bytes | None: ...

    def names(self, folder: str = "") -> Iterator[str]:
        """A folder is OWNER or OWNER/INTERVIEW."""

    def delete(self, name_or_folder: str) -> None: ...

    def check_writable(self) -> None:
        """Raises on a fault of this server's own, which another server may not have."""


def checked(name: str) -> str:
    """An empty owner or id must never come to mean everyone's recordings."""
    if any(part in ("", ".", "..") for part in name.split("/")):
        raise ValueError("not the name of a recording or of a folder")
    return name


class RecordingFiles:
    def __init__(self, folder: Path, cipher: Cipher) -> None:
        self._folder = folder
        self._cipher = cipher

    def put(self, name: str, flac: bytes) -> None:
        with self._changing():
            write_private(self._folder / name, self._cipher.seal(flac, name))

    def get(self, name: str) -> bytes | None:
        try:
            return self._cipher.open((self._folder / name).read_bytes(), name)
        except FileNotFoundError:
            return None

    def names(self, folder: str = "") -> Iterator[str]:
        for path in (self._folder / folder).rglob("*"):
            if path.is_file() and path.suffix != ".partial":
                yield path.relative_to(self._folder).as_posix()

    def delete(self, name_or_folder: str) -> None:
        path = self._folder / checked(name_or_folder)
        with self._changing(), suppress(FileNotFoundError):
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        with suppress(OSError):  # an empty folder would still name its owner
            for parent in Path(name_or_folder).parents[:-1]:
                (self._folder / parent).rmdir()

    def check_writable(self) -> None:
        # The folder is made with the first recording.
        folder = self._folder if self._folder.exists() else self._folder.parent
        with self._changing(), tempfile.TemporaryFile(dir=folder) as file:
            file.write(bytes(_PROBE_BYTES))

    @contextmanager
    def _changing(self) -> Iterator[None]:
        try:
            with needs_room():
                yield
        except OSError as error:
            message = f"The folder of recordings cannot be written to: {error.strerror}."
            raise UserError("unavailable", message) from error
