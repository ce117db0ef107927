"""Who is asking, and what that lets them do."""

from dataclasses import dataclass, field
from typing import Literal

from vivavoz.core.owners import covers
from vivavoz.store.tokens import Grant
from vivavoz.store.users import Role, User


@dataclass(frozen=True)
class Caller:
    kind: Literal["local", "login", "key", "token"]
    owner: str
    role: Role
    secret: str | None = field(default=None, repr=False)  # as shown; the local user needs none
    user: User | None = None  # with a login or a key
    grant: Grant | None = None  # with an interview's token

    @property
    def names_users(self) -> bool:
        """Whether it may act for users of its own."""
        return self.kind in ("local", "key")

    @property
    def is_operator(self) -> bool:
        return self.role == "admin" or (self.kind == "key" and self.role != "learner")

    def holds(self, owner: str) -> bool:
        return self.kind != "token" and covers(self.owner, owner)

    @property
    def name(self) -> str:
        return self.user.name if self.user else self.owner
