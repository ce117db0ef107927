"""Replies kept under their Idempotency-Key. A row with no body is a request still running."""

from sqlalchemy import Column, Double, Engine, Index, String, Table, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from vivavoz.store.engines import writing
from vivavoz.store.keys import Cipher
from vivavoz.store.tables import metadata, owner_column, sealed_column

replies = Table(
    "replies",
    metadata,
    Column("sha256", String, primary_key=True),
    owner_column(),
    Column("expires_at", Double, nullable=False),
    sealed_column("body", "{owner}/replies/{sha256}", nullable=True),
    Index("ix_replies_expiry", "expires_at"),
)


class Replies:
    def __init__(self, engine: Engine, cipher: Cipher) -> None:
        self._engine = engine
        self._cipher = cipher

    def claim(self, name: str, owner: str, now: float, until: float) -> bool:
        lapsed = (replies.c.sha256 == name) & (replies.c.expires_at <= now)
        try:
            with writing(self._engine) as connection:
                connection.execute(delete(replies).where(lapsed))
                connection.execute(insert(replies).values((name, owner, until, None)))
        except IntegrityError:
            return False
        return True

    def keep(self, name: str, owner: str, until: float, reply: bytes | None = None) -> None:
        """With no reply, it only renews the claim."""
        body = reply and self._cipher.seal(reply, f"{owner}/replies/{name}")
        claim = update(replies).where(replies.c.sha256 == name, replies.c.body.is_(None))
        with writing(self._engine) as connection:
            connection.execute(claim.values(owner=owner, expires_at=until, body=body))

    def release(self, name: str) -> None:
        with writing(self._engine) as connection:
            connection.execute(delete(replies).where(replies.c.sha256 == name))

    def get(self, name: str) -> bytes | None:
        with self._engine.connect() as connection:
            row = connection.execute(select(replies).where(replies.c.sha256 == name)).first()
        if not (row and row.body):
            return None
        return self._cipher.open(row.body, f"{row.owner}/replies/{name}")

    def forget(self, owner: str, interview_id: str) -> None:
        """Those that were about that interview, which each names."""
        with self._engine.connect() as connection:
            names = list(connection.scalars(select(replies.c.sha256).filter_by(owner=owner)))
        for name in names:
            if interview_id.encode() in (self.get(name) or b""):
                self.release(name)
