"""The turn being answered, and what it holds besides the speech of this call."""

from dataclasses import dataclass

from vivavoz.core.record import Record
from vivavoz.engine.interviews import NewAnswer


@dataclass
class OpenTurn:
    record: Record
    draft: NewAnswer | None = None  # said before a reconnect
    code: str | None = None
    correction: str | None = None
    times_asked: int = 0
    retakes: int = 0  # counted here too, since a second request may come before the first is saved

    @property
    def number(self) -> int | None:
        return self.record.pending.turn if self.record.pending else None

    def whole(self, text: str) -> str:
        return f"{self.draft.text} {text}".strip() if self.draft else text
