"""Encryption at rest: AES-256-GCM, under a key kept in a private file."""

import hashlib
import os
from pathlib import Path

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from vivavoz.runtime.errors import UserError
from vivavoz.store.files import write_private

# An envelope is: version (1 byte), key id (4), nonce (12), ciphertext with its tag.
_VERSION = b"\x01"
_HEADER_BYTES = 5
_NONCE_BYTES = 12
_KEY_BYTES = 32


class Cipher:
    """`place` names where an envelope is kept, so one moved to another row will not open."""

    def __init__(self, key: bytes) -> None:
        self._aes = AESGCM(key)
        self._header = _VERSION + hashlib.sha256(b"vivavoz key id" + key).digest()[:4]

    def seal(self, plain: bytes, place: str) -> bytes:
        nonce = os.urandom(_NONCE_BYTES)
        return self._header + nonce + self._aes.encrypt(nonce, plain, self._header + place.encode())

    def open(self, envelope: bytes, place: str) -> bytes:
        header, rest = envelope[:_HEADER_BYTES], envelope[_HEADER_BYTES:]
        nonce, sealed = rest[:_NONCE_BYTES], rest[_NONCE_BYTES:]
        try:
            return self._aes.decrypt(nonce, sealed, header + place.encode())
        except (InvalidTag, ValueError):
            raise UserError(
                "data_corrupt", f"Stored data is damaged ({place}). Restore it from a backup."
            ) from None

    def made(self, envelope: bytes) -> bool:
        return envelope.startswith(self._header)


def load_cipher(path: Path, stored_sample: bytes | None) -> Cipher:
    """Makes a key only while nothing is stored: a new one would orphan the data for good."""
    advice = "Restore it from a backup, or set VIVAVOZ_DATA_DIR to a new folder to start afresh."
    if not path.exists():
        if stored_sample:
            raise UserError(
                "key_missing", f"The stored interviews need the key {path}, which is gone. {advice}"
            )
        write_private(path, os.urandom(_KEY_BYTES).hex().encode() + b"\n")
    try:
        key = bytes.fromhex(path.read_text(encoding="utf-8-sig"))
    except ValueError:
        key = b""
    if len(key) != _KEY_BYTES:
        raise UserError("key_wrong", f"The key {path} is not 64 hexadecimal digits. {advice}")
    cipher = Cipher(key)
    if stored_sample and not cipher.made(stored_sample):
        raise UserError(
            "key_wrong", f"The stored interviews were not encrypted with the key {path}. {advice}"
        )
    return cipher
