"""The bodies of logins, users and privacy."""

from datetime import datetime
from typing import Annotated

from pydantic import BaseModel, StringConstraints

from vivavoz.server.accounts.passwords import MAX_CHARS
from vivavoz.server.schemas.requests import Body, Name
from vivavoz.store.users import Role

Password = Annotated[str, StringConstraints(strip_whitespace=False, max_length=MAX_CHARS)]


class Credentials(Body):
    name: Name
    password: Password


class NewUser(Credentials):
    role: Role = "learner"


class UserChange(Body):
    role: Role | None = None
    password: Password | None = None


class PasswordChange(Body):
    password: Password
    new_password: Password


class Confirmation(Body):
    password: Password = ""


class Login(BaseModel):
    token: str
    expires_at: datetime


class User(BaseModel):
    name: str
    role: Role
    created_at: datetime
    has_password: bool  # false for an account that has only keys


class KeptDays(BaseModel):
    """Null is for ever."""

    audio: int | None
    video: int | None
    words: int | None
    scores: int | None


class Me(BaseModel):
    name: str | None  # null for the local user, who has no login
    role: Role
    kept_days: KeptDays


class OldScore(BaseModel):
    session_id: str
    format: str
    subject: str
    created_at: datetime
    score: float | None
    result: str | None
    provisional: bool
