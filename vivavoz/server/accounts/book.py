"""The rules for accounts, shared by the commands and the routes. Every method blocks."""

import re
import secrets

from vivavoz.core.owners import LOCAL
from vivavoz.core.text import normalized
from vivavoz.runtime.errors import Conflict, UserError
from vivavoz.store.database import Store
from vivavoz.store.users import Role, User, Users

_NAME = re.compile(r"\w[\w.@+'-]{0,99}")


def plain_name(name: str) -> str:
    return normalized("NFKC", name).strip().casefold()


class Book:
    def __init__(self, store: Store) -> None:
        self.users = Users(store.engine)

    def find(self, name: str) -> User | None:
        name = plain_name(name)
        return self.users.find("name", name) if _NAME.fullmatch(name) else None

    def named(self, name: str) -> User:
        if not (user := self.find(name)):
            raise UserError("not_found", "There is no user with that name.")
        return user

    def add(self, name: str, role: Role, password_hash: str | None, now: float) -> User:
        """The first admin takes over what was stored before there were logins."""
        name = plain_name(name)
        if not _NAME.fullmatch(name) or name == LOCAL:
            raise UserError(
                "bad_name",
                "A user name has up to 100 letters, digits or . @ + ' - _, with no spaces, "
                f"and is not {LOCAL!r}.",
            )
        inherits = role == "admin" and not self.users.find("owner", LOCAL)
        user = User(LOCAL if inherits else secrets.token_hex(12), name, role, now, password_hash)
        self.users.add(user)
        return user

    def new_key(self, name: str, now: float) -> str:
        """Keys of one name share an account, so one can replace another and lose nothing."""
        user = self.find(name) or self.add(name, "teacher", None, now)
        return self.users.issue(user, "key", now)

    def require_another_admin(self, leaving: User) -> None:
        if leaving.role == "admin" and not self.users.has_role("admin", besides=leaving.id):
            raise Conflict("last_admin", "This is the only admin. Make another one first.")
