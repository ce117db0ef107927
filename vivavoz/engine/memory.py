"""The records that this process has at hand, and the parts of them that no disk may hold."""

from collections import OrderedDict
from dataclasses import dataclass, replace
from itertools import islice
from typing import TYPE_CHECKING

from vivavoz.core import turns
from vivavoz.core.record import Record
from vivavoz.runtime.storage_settings import LIVE_S
from vivavoz.store.codec import Codec, encode
from vivavoz.store.records import Version

if TYPE_CHECKING:
    from vivavoz.store.shared import Shared

_CACHED_RECORDS = 128


@dataclass(frozen=True)
class Cached:
    record: Record
    edition: int

    @property
    def version(self) -> Version:
        return Version(self.record.seq, self.edition)


class Memory:
    def __init__(self, codec: Codec, shared: "Shared | None") -> None:
        self._codec = codec
        self._shared = shared
        self.cache: OrderedDict[str, Cached] = OrderedDict()

    def remember(self, cached: Cached) -> None:
        self.cache[cached.record.id] = cached
        self.cache.move_to_end(cached.record.id)
        surplus = max(len(self.cache) - _CACHED_RECORDS, 0)
        # Without consent a CV exists nowhere else, so its interview stays until it is archived.
        spare = (id for id, each in self.cache.items() if _is_all_stored(each.record))
        for id in list(islice(spare, surplus)):
            del self.cache[id]

    def forget_archived(self, now: float) -> None:
        """With them goes any CV that was held without consent."""
        for id in [id for id, each in self.cache.items() if turns.is_archived(each.record, now)]:
            del self.cache[id]

    async def share(self, record: Record, now: float) -> None:
        """After each write, so that it outlasts a long interview and a restart of Redis."""
        if self._shared and not _is_all_stored(record):
            life_s = record.ended_at + turns.ARCHIVE_S - now if record.ended_at else LIVE_S
            await self._shared.hold(_name(record), encode(record.setup), life_s)

    async def made_whole(self, stored: Record, now: float) -> Record:
        """With what another server was given, and may not store."""
        if not self._shared or stored.setup.consent or turns.is_archived(stored, now):
            return stored
        whole = await self._shared.held(_name(stored))
        if not whole:
            return stored
        return replace(stored, setup=self._codec.decode_setup(stored.setup.format, whole))


def _is_all_stored(record: Record) -> bool:
    return record.setup.to_keep() == record.setup


def _name(record: Record) -> str:
    return f"{record.owner}/{record.id}/setup"
