"""Whether each store answers, and the key fits what it holds."""

import asyncio
import os

from vivavoz.cli.diagnosis.findings import Results, Status
from vivavoz.runtime.settings import Settings
from vivavoz.store import keys
from vivavoz.store.database import look
from vivavoz.store.keys import Cipher

_ANY_CIPHER = Cipher(bytes(32))  # nothing is sealed or opened here


def database(settings: Settings) -> Results:
    storage, key = settings.storage, settings.data_dir / keys.KEY_FILE
    cipher = look(settings)
    if storage.database_url:
        yield "ok", "PostgreSQL answers."
    if cipher:
        yield "ok", f"The key in {cipher.file or 'VIVAVOZ_SECRET_KEY'} fits the stored interviews."
    elif storage.database_url:
        yield "note", "Give every server the same VIVAVOZ_SECRET_KEY."
    else:
        yield "ok", "Nothing is stored yet. The key is made at the first start."
    if os.name == "posix" and key.exists() and key.stat().st_mode & 0o077:
        yield "note", f"Other users can read the key. Run: chmod 600 {key}"


def redis(settings: Settings) -> Results:
    storage = settings.storage
    if not storage.redis_url:
        return
    yield asyncio.run(_ask_redis(storage.redis_url.get_secret_value()))
    if not (storage.database_url and storage.s3_url):
        yield "note", "With no PostgreSQL or no S3, servers and workers must share one data folder."


def recordings(settings: Settings) -> Results:
    if url := settings.storage.s3_url:
        from vivavoz.store.s3 import RecordingBucket

        next(RecordingBucket(url.get_secret_value(), _ANY_CIPHER).names(), None)
        yield "ok", "The bucket can be listed."


async def _ask_redis(url: str) -> tuple[Status, str]:
    from vivavoz.engine.streams import WORKERS
    from vivavoz.store.shared import Shared

    shared = Shared(url, _ANY_CIPHER)
    has_worker = await shared.is_leased(WORKERS)
    await shared.aclose()
    if not shared.is_up:
        return "broken", "Redis does not answer at VIVAVOZ_REDIS_URL, or refuses its password."
    return "ok", f"Redis answers, and {'a' if has_worker else 'no'} worker is running."
