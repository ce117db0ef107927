"""What the rest of the pipeline asks of a speech recogniser."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from vivavoz.core.locale import Language
from vivavoz.pipeline.take import Decoded, Stretch
from vivavoz.pipeline.tape import Tape
from vivavoz.runtime.scheduler import Priority


@dataclass(frozen=True)
class Source:
    """One person's sound, with what is known of it beforehand."""

    tape: Tape
    language: Language
    terms: Sequence[str] = ()  # names and jargon that may be said


class Recognizer(Protocol):
    @property
    def name(self) -> str:
        """Stored with each transcript."""

    async def decode(self, source: Source, stretch: Stretch, priority: Priority) -> Decoded:
        """Words timed on the tape, hesitations among them, and none for noise.

        It is cancelled when the person goes on, and so must not block the event loop.
        """

    async def aclose(self) -> None: ...
