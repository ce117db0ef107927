"""How the engine drives a format. The rules themselves are pure, and live in `interview`."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from vivavoz.interview.entries import Answer, Chore, Entry
from vivavoz.interview.moves import Ask, Move
from vivavoz.interview.record import Record
from vivavoz.interview.setup import Setup
from vivavoz.interview.usage import Spend

S = TypeVar("S", bound=Setup)


@dataclass(frozen=True)
class Outcome:
    """What any format's finished interview comes to. A later grade may change it."""

    score: float | None = None  # 0-100
    result: str | None = None  # a gate's: pass, retry or fail
    provisional: bool = False


class Conductor(ABC, Generic[S]):
    @abstractmethod
    async def plan(self, record: Record[S], text: str | None, code: str | None, now: float) -> Move:
        """What follows if `text` answers the pending turn; None skips it.

        It may be a guess, so it saves nothing and pays for nothing.
        """

    @abstractmethod
    def lines_ahead(self, record: Record[S], now: float) -> list[Ask]:
        """The lines that `plan` may give, the likeliest first, to be synthesized meanwhile."""

    def has_second_opinion(self, record: Record[S]) -> bool:
        """Whether `reword` may better a planned follow-up."""
        return record.setup.with_llm

    async def reword(
        self, record: Record[S], text: str, code: str | None, ask: Ask, spend: Spend
    ) -> Ask:
        """A language model's version of a planned follow-up. May raise Unavailable."""
        return ask

    def admit(self, record: Record[S], answer: Answer, now: float) -> Answer:
        """The answer to the pending turn as it is to be saved, held to the format's rules."""
        return answer

    @abstractmethod
    def chores(self, record: Record[S], relistening: set[Chore]) -> set[Chore]:
        """The background work that the record calls for, besides the second transcripts."""

    @abstractmethod
    async def do(
        self, record: Record[S], chore: Chore, todo: set[Chore], spend: Spend
    ) -> Entry | None:
        """May raise Unavailable, to be tried again later."""

    @abstractmethod
    def outcome(self, record: Record[S]) -> Outcome | None:
        """None until there is one."""


class Conductors:
    def __init__(self) -> None:
        self._by_format: dict[str, Conductor[Any]] = {}

    def add(self, setup: type[S], conductor: Conductor[S]) -> None:
        self._by_format[setup.format] = conductor

    def of(self, record: Record) -> Conductor[Setup]:
        return self._by_format[record.setup.format]
