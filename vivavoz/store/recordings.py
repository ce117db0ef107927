"""Recordings at rest."""

from pathlib import Path
from typing import Protocol

from vivavoz.store.files import write_private
from vivavoz.store.keys import Cipher


class RecordingStore(Protocol):
    """A name is OWNER/INTERVIEW/RECORDING, made by the server and never by a client."""

    def put(self, name: str, flac: bytes) -> None: ...

    def get(self, name: str) -> bytes | None: ...


class RecordingFiles:
    def __init__(self, folder: Path, cipher: Cipher) -> None:
        self._folder = folder
        self._cipher = cipher

    def put(self, name: str, flac: bytes) -> None:
        write_private(self._folder / name, self._cipher.seal(flac, name))

    def get(self, name: str) -> bytes | None:
        try:
            return self._cipher.open((self._folder / name).read_bytes(), name)
        except FileNotFoundError:
            return None
