"""Work that has no request behind it."""

from vivavoz.core.record import Record


class Background:
    """A part of the server that the engine runs. Each step does nothing unless it is overridden."""

    async def run(self) -> None:
        """For as long as the engine runs, or until it is done."""

    async def sweep(self) -> None:
        """Every few seconds."""

    async def follow(self, record: Record) -> None:
        """After each write by this process, to a record of any format."""

    async def close(self) -> None:
        """At a stop, while everything else still works."""
