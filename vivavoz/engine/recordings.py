"""Answers' audio. With consent it is written just after the answer; without, it stays in memory.

Where there are several servers, that memory is Redis as well.
"""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from vivavoz.core.record import Record
from vivavoz.pipeline.audio import Audio, encode_flac
from vivavoz.runtime.errors import UserError
from vivavoz.store.recordings import RecordingStore

if TYPE_CHECKING:
    from vivavoz.store.shared import Shared

log = logging.getLogger(__name__)

_MEMORY_BYTES = 200 * 2**20
_ARRIVAL_S = (0.1, 0.2, 0.4, 0.8, 1.5, 3, 6, 12)  # past the next sweep, which tries a failed write


@dataclass
class _Held:
    interview_id: str
    id: str
    consent: bool
    sound: Audio | bytes  # FLAC, once its answer is saved
    forgotten: bool = False  # erased while it was being written


class Recordings:
    def __init__(self, store: RecordingStore, shared: "Shared | None") -> None:
        self._shared = shared
        self._store = store
        self._held: dict[str, _Held] = {}
        self._saving: set[asyncio.Task[None]] = set()

    def hold(self, record: Record, audio: Audio) -> str:
        """The new recording's id. Follow with `keep` or `drop`."""
        id = secrets.token_hex(12)
        self._held[_name(record, id)] = _Held(record.id, id, record.setup.consent, audio)
        return id

    def keep(self, record: Record, id: str) -> None:
        task = asyncio.create_task(self._save(_name(record, id)))
        self._saving.add(task)
        task.add_done_callback(self._saving.discard)

    def drop(self, record: Record, id: str) -> None:
        self._held.pop(_name(record, id), None)

    async def flac(self, record: Record, id: str) -> bytes | None:
        if held := self._held.get(_name(record, id)):
            return await _encoded(held.sound)
        if self._shared and not record.setup.consent:
            return await self._shared.held(_name(record, id))
        return await asyncio.to_thread(self._store.get, _name(record, id))

    async def awaited(self, record: Record, id: str) -> bytes | None:
        """Another server saves the answer first, and its audio a moment later."""
        for delay_s in _ARRIVAL_S if self._shared else ():
            if flac := await self.flac(record, id):
                return flac
            await asyncio.sleep(delay_s)
        return await self.flac(record, id)

    def forget(self, interview_id: str, _erased: bool) -> None:
        for name in [n for n, held in self._held.items() if held.interview_id == interview_id]:
            self._held.pop(name).forgotten = True

    async def tidy(self, still_wanted: Callable[[str, str], Awaitable[bool]]) -> None:
        """Writes what the store refused, and forgets what was held only to be heard again."""
        for name, held in list(self._held.items()):
            if not isinstance(held.sound, bytes):
                continue
            # Asked in either case, since that is how an erasure elsewhere comes to light.
            if await still_wanted(held.interview_id, held.id) or held.consent:
                await self._save(name)
            else:
                self._held.pop(name, None)
                if self._shared:
                    await self._shared.drop(name)

    async def flush(self) -> None:
        await asyncio.gather(*self._saving, return_exceptions=True)

    async def _save(self, name: str) -> None:
        if not (held := self._held.get(name)):
            return
        held.sound = flac = await _encoded(held.sound)
        if held.consent:
            try:
                await asyncio.to_thread(self._store.put, name, flac)
            except UserError as error:
                log.warning("A recording waits in memory. %s", error.message)
            else:
                self._held.pop(name, None)
                if held.forgotten:
                    await asyncio.to_thread(self._store.delete, name)
        elif self._shared and not held.forgotten:
            await self._shared.hold(name, flac)
        self._make_room()

    def _make_room(self) -> None:
        """Those held only for a second transcript go before any that is to be kept."""
        encoded = [(n, held) for n, held in self._held.items() if isinstance(held.sound, bytes)]
        surplus = sum(len(held.sound) for _, held in encoded) - _MEMORY_BYTES
        for name, held in sorted(encoded, key=lambda each: each[1].consent):
            if surplus <= 0:
                return
            surplus -= len(self._held.pop(name).sound)
            if held.consent:
                log.error("Too much audio is unsaved: interview %s lost some", held.interview_id)
            else:
                log.warning(
                    "Too much audio waits: interview %s keeps a first transcript", held.interview_id
                )


def _name(record: Record, id: str) -> str:
    return f"{record.owner}/{record.id}/{id}"


async def _encoded(sound: Audio | bytes) -> bytes:
    return sound if isinstance(sound, bytes) else await asyncio.to_thread(encode_flac, sound)
