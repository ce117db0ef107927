"""What a client may say on a live call. docs/socket.md describes both directions."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, TypeAdapter

from vivavoz.core.moves import Patience

Outgoing = dict[str, Any] | bytes  # an event, or PCM
Send = Callable[[Outgoing], None]  # never waits, so a slow client cannot hold the call up
Ping = Callable[[], Awaitable[None]]  # returns once the other end has answered

ALIVE = {"type": "alive"}


class Options(BaseModel):
    patience: Patience | None = None
    half_duplex: bool | None = None


class Hello(Options):
    type: Literal["hello"]
    token: str = Field(max_length=200)
    heartbeat: bool = False  # asks for "alive" twice a second, to tell when the line is dead


class Configure(Options):
    type: Literal["configure"]


class Played(BaseModel):
    type: Literal["played"]
    utterance_id: int


class Button(BaseModel):
    type: Literal["done", "restart", "repeat", "skip"]
    text: str | None = Field(None, max_length=20_000)  # with "done": the transcript, corrected
    turn: int | None = None  # the one that it was pressed for; it does nothing to any other


class Code(BaseModel):
    type: Literal["code"]
    text: str = Field(max_length=20_000)


class Typing(BaseModel):
    type: Literal["typing"]
    active: bool


Incoming = Hello | Configure | Played | Button | Code | Typing
INCOMING: TypeAdapter[Incoming] = TypeAdapter(Annotated[Incoming, Field(discriminator="type")])


def error(code: str, message: str) -> Outgoing:
    return {"type": "error", "code": code, "message": message}
