"""For `vivavoz doctor`: whether each part that a URL switches on answers. It writes nothing."""

import asyncio
from collections.abc import Iterator
from typing import Literal

import numpy as np

from vivavoz.pipeline.audio import RATE
from vivavoz.pipeline.remote_whisper import RemoteWhisper
from vivavoz.runtime.scale_settings import ScaleSettings
from vivavoz.runtime.settings import Settings
from vivavoz.store import engines, keys
from vivavoz.store.keys import Cipher

Results = Iterator[tuple[Literal["ok", "note", "broken"], str]]
_ANY_CIPHER = Cipher(bytes(32))  # nothing is sealed or opened here


def database(settings: Settings) -> Results:
    if not (url := ScaleSettings.load().database_url):
        return
    engine, file = engines.postgres(url.get_secret_value()), settings.data_dir / keys.KEY_FILE
    with engine.connect() as connection:
        if keys.configured(file):
            keys.unlock(file, connection)
            yield "ok", "PostgreSQL answers, and the key fits what it holds."
        else:
            yield "note", "PostgreSQL answers. Give every server the same VIVAVOZ_SECRET_KEY."
    engine.dispose()


def redis(_: Settings) -> Results:
    scale = ScaleSettings.load()
    if not scale.redis_url:
        return
    yield asyncio.run(_ask_redis(scale.redis_url.get_secret_value()))
    if not (scale.database_url and scale.s3_url):
        yield "note", "With no PostgreSQL or no S3, servers and workers must share one data folder."


def recordings(_: Settings) -> Results:
    if url := ScaleSettings.load().s3_url:
        from vivavoz.store.s3 import RecordingBucket

        next(RecordingBucket(url.get_secret_value(), _ANY_CIPHER).names(), None)
        yield "ok", "The bucket can be listed."


def transcription(_: Settings) -> Results:
    scale = ScaleSettings.load()
    if not scale.stt_base_url:
        return
    second = np.zeros(RATE, np.float32)
    if asyncio.run(RemoteWhisper(scale.stt_base_url, scale).transcribe(second, "es", "")):
        yield "ok", f"{scale.stt_base_url.host} answers for {scale.stt_remote_model}."
    else:
        yield "broken", f"{scale.stt_base_url.host} failed, so the local model will do its work."


async def _ask_redis(url: str) -> tuple[Literal["ok", "broken"], str]:
    from vivavoz.service.streams import WORKERS
    from vivavoz.store.shared import Shared

    shared = Shared(url, _ANY_CIPHER)
    has_worker = await shared.is_leased(WORKERS)
    await shared.aclose()
    if not shared.is_up:
        return "broken", "Redis does not answer at VIVAVOZ_REDIS_URL, or refuses its password."
    return "ok", f"Redis answers, and {'a' if has_worker else 'no'} worker is running."
