"""Answers' audio. With consent it is written just after the answer; without, it stays in memory."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from vivavoz.interview.record import Record
from vivavoz.pipeline.audio import Audio, encode_flac
from vivavoz.runtime.errors import UserError
from vivavoz.service.journal import if_room
from vivavoz.store.recordings import RecordingStore

UPLOAD_LIFE_S = 30 * 60
_MEMORY_BYTES = 200 * 2**20  # for each of the two kinds; the oldest go first


@dataclass
class _Held:
    interview_id: str
    id: str
    consent: bool
    sound: Audio | bytes  # FLAC, once its answer is saved


class Recordings:
    def __init__(self, store: RecordingStore) -> None:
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
        return await asyncio.to_thread(self._store.get, _name(record, id))

    async def tidy(self, still_wanted: Callable[[str, str], Awaitable[bool]]) -> None:
        """Writes what a full disk refused, and forgets what was held only to be heard again."""
        for name, held in list(self._held.items()):
            if not isinstance(held.sound, bytes):
                continue
            if held.consent:
                await self._save(name)
            elif not await still_wanted(held.interview_id, held.id):
                self._held.pop(name, None)

    async def flush(self) -> None:
        await asyncio.gather(*self._saving, return_exceptions=True)

    async def _save(self, name: str) -> None:
        if not (held := self._held.get(name)):
            return
        held.sound = flac = await _encoded(held.sound)
        if held.consent:
            with if_room():
                await asyncio.to_thread(self._store.put, name, flac)
                self._held.pop(name, None)
        while sum(len(each.sound) for each in self._held.values()) > _MEMORY_BYTES:
            del self._held[next(iter(self._held))]


class Uploads:
    """Audio sent ahead of its answer. There is no consent yet, so it is never written."""

    def __init__(self) -> None:
        self._files: dict[tuple[str, str], tuple[bytes, float]] = {}

    def add(self, owner: str, file: bytes, now: float) -> str:
        id = secrets.token_hex(16)
        self._files[owner, id] = file, now + UPLOAD_LIFE_S
        while sum(len(data) for data, _ in self._files.values()) > _MEMORY_BYTES:
            del self._files[next(iter(self._files))]
        return id

    def get(self, owner: str, id: str) -> bytes:
        if (owner, id) not in self._files:
            raise UserError(
                "bad_audio_url",
                "audio_url must be one that POST /api/v1/recordings gave in the last 30 minutes.",
            )
        return self._files[owner, id][0]

    def tidy(self, now: float) -> None:
        self._files = {key: held for key, held in self._files.items() if held[1] > now}


def _name(record: Record, id: str) -> str:
    return f"{record.owner}/{record.id}/{id}"


async def _encoded(sound: Audio | bytes) -> bytes:
    return sound if isinstance(sound, bytes) else await asyncio.to_thread(encode_flac, sound)
