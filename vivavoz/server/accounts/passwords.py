"""Passwords, as Argon2id hashes. Both functions block for some tens of milliseconds."""

import os

from cryptography.exceptions import InvalidKey
from cryptography.hazmat.primitives.kdf.argon2 import Argon2id

from vivavoz.core.text import normalized
from vivavoz.runtime.errors import UserError

MIN_CHARS, MAX_CHARS = 10, 200


def hashed(password: str) -> str:
    if not MIN_CHARS <= len(password) <= MAX_CHARS:
        raise UserError("weak_password", f"A password has {MIN_CHARS} to {MAX_CHARS} characters.")
    return _hash(password)


def matches(password: str, stored: str | None) -> bool:
    if stored is None:
        _hash(password)  # so that the delay does not tell which names exist
        return False
    try:
        Argon2id.verify_phc_encoded(_bytes(password), stored)
    except InvalidKey:
        return False
    return True


def _hash(password: str) -> str:
    argon = Argon2id(salt=os.urandom(16), length=32, iterations=2, lanes=1, memory_cost=19 * 1024)
    return argon.derive_phc_encoded(_bytes(password))


def _bytes(password: str) -> bytes:
    """Keyboards differ in how they spell an ñ."""
    return normalized("NFKC", password).encode(errors="replace")
