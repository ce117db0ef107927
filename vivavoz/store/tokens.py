"""The tokens that open one interview each. Only their hashes are stored."""

import hashlib
import secrets
from dataclasses import dataclass

from sqlalchemy import Engine, insert, select

from vivavoz.core.record import Record
from vivavoz.store.engines import writing
from vivavoz.store.tables import tokens


@dataclass(frozen=True)
class Grant:
    interview_id: str
    owner: str
    expires_at: float


class Tokens:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def issue(self, record: Record, expires_at: float) -> str:
        token = secrets.token_urlsafe(32)
        row = {"interview_id": record.id, "owner": record.owner, "expires_at": expires_at}
        with writing(self._engine) as connection:
            connection.execute(insert(tokens).values(sha256=digest(token), **row))
        return token

    def grant(self, token: str, now: float) -> Grant | None:
        query = select(tokens.c.interview_id, tokens.c.owner, tokens.c.expires_at).where(
            tokens.c.sha256 == digest(token), tokens.c.expires_at > now
        )
        with self._engine.connect() as connection:
            row = connection.execute(query).first()
        return Grant(*row) if row else None

    def opens(self, token: str, now: float) -> str | None:
        """The id of the interview that this token opens."""
        grant = self.grant(token, now)
        return grant.interview_id if grant else None


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
