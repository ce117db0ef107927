"""What a client sends beside the conversation: measurements and, with consent, its video.

Neither is part of the record. Only their short writes use the store's thread, which calls share.
"""

import asyncio
from collections.abc import Sequence

from vivavoz.core import turns
from vivavoz.core.measurements import Sample
from vivavoz.core.record import Record
from vivavoz.engine.journal import Journal
from vivavoz.engine.limiter import Limiter
from vivavoz.pipeline.video_file import seekable
from vivavoz.runtime.errors import Conflict, Forbidden, UserError
from vivavoz.runtime.sandbox import Caps, Sandbox
from vivavoz.runtime.settings import PrivacySettings
from vivavoz.store.measurements import Measurements
from vivavoz.store.videos import Part, Piece, Videos, container_of

VIDEO_DAYS = 30
BATCHES_A_MINUTE = 60
PIECES_A_MINUTE = 120
PLAYS_A_MINUTE = 60

_DAY_S = 24 * 60 * 60
_CLOCK_ERROR_S = 60

# Its own, so that no spoken answer waits behind a video.
_sandbox = Sandbox(Caps(30, 512 * 2**20, "video_too_large", "It cannot be played."), at_once=1)


class Camera:
    def __init__(self, journal: Journal, limiter: Limiter, privacy: PrivacySettings) -> None:
        others = (privacy.keep_audio_days, privacy.keep_words_days, privacy.keep_scores_days)
        self.kept_days = min([VIDEO_DAYS, *(days for days in others if days != "forever")])
        self._kept_s = _DAY_S * self.kept_days
        self._journal = journal
        self._limiter = limiter
        self._measurements = Measurements(journal.store.engine, journal.store.cipher)
        self._videos = Videos(journal.store.engine, journal.store.recordings)

    async def measure(self, record: Record, turn: int, samples: Sequence[Sample]) -> None:
        if not (ranges := record.setup.measures):
            raise Conflict("not_measured", "Only a video interview takes measurements.")
        await self._limiter.take(f"measurements {record.id}", BATCHES_A_MINUTE)
        turns.existing(record, turn)
        for sample in samples:
            self._require_timely(record, sample.at)
            for name in (*sample.values, *sample.unmeasured):
                if name not in ranges:
                    message = f"There is no measure {name}. There are: {', '.join(ranges)}."
                    raise UserError("invalid_request", message)
            for name, value in sample.values.items():
                least, most = ranges[name]
                if not least <= value <= most:
                    raise UserError("invalid_request", f"{name} goes from {least} to {most}.")
        await self._journal.query(self._measurements.add, record, turn, samples)

    async def samples(self, record: Record) -> list[Sample]:
        return await asyncio.to_thread(self._measurements.of, record.id)

    async def measured(self, owner: str, format: str, until: float, limit: int) -> list[str]:
        return await asyncio.to_thread(self._measurements.latest, owner, format, until, limit)

    async def keep(self, record: Record, piece: Piece) -> None:
        if not record.setup.video_consent:
            raise Forbidden("no_video_consent", "This interview was begun without video_consent.")
        await self._limiter.take(f"video {record.id}", PIECES_A_MINUTE)
        self._require_timely(record, piece.began_ms / 1000)
        if await asyncio.to_thread(self._videos.is_new, record, piece):
            await asyncio.shield(self._keep(record, piece))

    async def parts(self, record: Record) -> list[Part]:
        """None past their time, though the sweep may not have come yet."""
        if not record.setup.video_consent or self._journal.now() >= self.kept_until(record):
            return []
        return await asyncio.to_thread(self._videos.parts, record.id)

    async def play(self, record: Record, began_ms: int) -> tuple[bytes, str]:
        """The file, and its container."""
        await self._limiter.take(f"play {record.id}", PLAYS_A_MINUTE)
        for part in await self.parts(record):
            if part.began_ms == began_ms:
                data = await asyncio.to_thread(self._videos.joined, record, part)
                if container := container_of(data):
                    return await _sandbox.run(seekable, data, container), container
        raise UserError("not_found", "No such video was kept.")

    def kept_until(self, record: Record) -> float:
        return record.created_at + self._kept_s

    async def erase_video(self, record: Record) -> None:
        if record.setup.video_consent:
            await asyncio.to_thread(self._videos.withdraw, record)

    async def expire(self) -> None:
        await asyncio.to_thread(self._videos.expire, self._journal.now() - self._kept_s)

    async def _keep(self, record: Record, piece: Piece) -> None:
        if not piece.number:
            await self._journal.query(self._videos.begin, record, piece)
        await asyncio.to_thread(self._videos.put, record, piece)
        if not await self._journal.query(self._videos.count_in, record, piece):
            await asyncio.to_thread(self._videos.take_back, record, piece)
            raise UserError("not_found", "The video has been deleted.")

    def _require_timely(self, record: Record, at: float) -> None:
        now = self._journal.now()
        if turns.is_archived(record, now):
            raise UserError("interview_over", "The interview ended over an hour ago.")
        if not record.created_at - _CLOCK_ERROR_S <= at <= now + _CLOCK_ERROR_S:
            message = "That moment is outside the interview. Use the server's clock."
            raise UserError("invalid_request", message)
