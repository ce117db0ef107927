"""The tokens that open one interview each. Only their hashes are stored."""

import hashlib
import secrets

from sqlalchemy import Engine, insert, select

from vivavoz.interview.record import Record
from vivavoz.store.files import needs_room
from vivavoz.store.tables import tokens


class Tokens:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def issue(self, record: Record, expires_at: float) -> str:
        token = secrets.token_urlsafe(32)
        row = {"interview_id": record.id, "owner": record.owner, "expires_at": expires_at}
        with needs_room(), self._engine.begin() as connection:
            connection.execute(insert(tokens).values(sha256=_hash(token), **row))
        return token

    def opens(self, token: str, now: float) -> str | None:
        """The id of the interview that this token opens."""
        query = select(tokens.c.interview_id).where(
            tokens.c.sha256 == _hash(token), tokens.c.expires_at > now
        )
        with self._engine.connect() as connection:
            id: str | None = connection.scalar(query)
        return id


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
