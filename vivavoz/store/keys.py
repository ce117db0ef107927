"""Encryption at rest: AES-256-GCM, under keys from a setting or a private file."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from sqlalchemy import Column, Connection, String, Table, insert, inspect, select

from vivavoz.runtime.errors import UserError
from vivavoz.runtime.settings import Settings
from vivavoz.store.files import write_private
from vivavoz.store.tables import interviews, metadata

KEY_FILE = "secret.key"

# An envelope is: version (1 byte), key id (4), nonce (12), ciphertext with its tag.
_VERSION = b"\x01"
_HEADER_BYTES = 5
_NONCE_BYTES = 12
_KEY_BYTES = 32
_ADVICE = "Restore it from a backup, or set VIVAVOZ_DATA_DIR to a new folder to start afresh."

# The keys that something stored may be sealed with. A server that lacks one does not start.
key_ids = Table("key_ids", metadata, Column("id", String, primary_key=True))


def key_id(envelope: bytes) -> str:
    return envelope[1:_HEADER_BYTES].hex()


class Cipher:
    """Seals with the first key, and opens with any.

    `place` names where an envelope is kept, so one moved to another row will not open.
    """

    def __init__(self, *keys: bytes, file: Path | None = None) -> None:
        self.file = file
        self._keys = _by_id(keys)
        self._file_seen: tuple[int, int] | None = None

    @property
    def ids(self) -> list[str]:
        return list(self._latest())

    def seal(self, plain: bytes, place: str) -> bytes:
        id, key = next(iter(self._latest().items()))
        header, nonce = _VERSION + bytes.fromhex(id), os.urandom(_NONCE_BYTES)
        return header + nonce + AESGCM(key).encrypt(nonce, plain, header + place.encode())

    def open(self, envelope: bytes, place: str) -> bytes:
        header, rest = envelope[:_HEADER_BYTES], envelope[_HEADER_BYTES:]
        nonce, sealed = rest[:_NONCE_BYTES], rest[_NONCE_BYTES:]
        try:
            key = self._latest()[key_id(envelope)]
            return AESGCM(key).decrypt(nonce, sealed, header + place.encode())
        except (KeyError, InvalidTag, ValueError):
            raise UserError(
                "data_corrupt", f"Stored data is damaged ({place}). Restore it from a backup."
            ) from None

    def _latest(self) -> dict[str, bytes]:
        """Follows a rotation by another process, but no file that lacks the key in use."""
        if self.file:
            with suppress(OSError, UserError):
                stat = self.file.stat()
                seen = (stat.st_ino, stat.st_mtime_ns)
                if seen != self._file_seen:
                    keys = _by_id(_read(self.file))
                    if next(iter(self._keys)) in keys:
                        self._keys = keys
                    self._file_seen = seen
        return self._keys


def configured(settings: Settings) -> Cipher | None:
    file = settings.data_dir / KEY_FILE
    if given := settings.privacy.secret_key:
        return Cipher(*_parse(given.get_secret_value(), "in VIVAVOZ_SECRET_KEY"))
    return Cipher(*_read(file), file=file) if file.exists() else None


def unlock(settings: Settings, connection: Connection) -> Cipher:
    """Makes a key only while none is needed: a new one would orphan the data for good."""
    if cipher := fitting(settings, connection):
        return cipher
    file = settings.data_dir / KEY_FILE
    add_key(file)
    return Cipher(*_read(file), file=file)


def fitting(settings: Settings, connection: Connection) -> Cipher | None:
    """The keys, checked against what is stored. None if there is no key, and none is needed."""
    cipher, needed = configured(settings), _needed(connection)
    if needed and not cipher:
        raise UserError(
            "key_missing",
            f"The stored data needs the key {settings.data_dir / KEY_FILE}, which is gone, or the "
            f"same key in VIVAVOZ_SECRET_KEY. {_ADVICE}",
        )
    if cipher and not needed <= set(cipher.ids):
        where = cipher.file or "in VIVAVOZ_SECRET_KEY"
        raise UserError(
            "key_wrong", f"The stored data was not encrypted with the key {where}. {_ADVICE}"
        )
    return cipher


def pin(cipher: Cipher, connection: Connection) -> None:
    """Notes the key that seals from now on. A key that sealed earlier stays noted."""
    noted = set(connection.scalars(select(key_ids.c.id)))
    for id in {cipher.ids[0], *_needed(connection)} - noted:
        connection.execute(insert(key_ids).values(id=id))


def add_key(file: Path) -> None:
    """It goes first. The older ones stay, for what they sealed and for older backups."""
    keys = (os.urandom(_KEY_BYTES), *(_read(file) if file.exists() else ()))
    write_private(file, "".join(f"{key.hex()}\n" for key in keys).encode())


def _needed(connection: Connection) -> set[str]:
    needed, present = set[str](), inspect(connection).get_table_names()
    if key_ids.name in present:
        needed.update(connection.scalars(select(key_ids.c.id)))
    if interviews.name in present and not needed:  # from before keys were noted
        needed.update(map(key_id, connection.scalars(select(interviews.c.setup).limit(1))))
    return needed


def _read(file: Path) -> tuple[bytes, ...]:
    return _parse(file.read_text(encoding="utf-8-sig", errors="replace"), str(file))


def _parse(text: str, where: str) -> tuple[bytes, ...]:
    with suppress(ValueError):
        keys = tuple(map(bytes.fromhex, text.replace(",", " ").split()))
        if {len(key) for key in keys} == {_KEY_BYTES}:
            return keys
    raise UserError("key_wrong", f"The key {where} is not 64 hexadecimal digits. {_ADVICE}")


def _by_id(keys: tuple[bytes, ...]) -> dict[str, bytes]:
    return {hashlib.sha256(b"vivavoz key id" + key).digest()[:4].hex(): key for key in keys}
