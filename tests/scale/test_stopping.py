"""Whenever it is told to stop, what talks to Redis stops."""

import asyncio

import pytest

from tests.support.records import open_store
from vivavoz.engine.streams import Streams
from vivavoz.store.shared import Shared

LOOP_TURNS = 150  # enough to connect, and to send the first commands


@pytest.fixture
async def shared(redis, tmp_path):
    store = open_store(tmp_path)
    shared = Shared(redis.new_url(), store.cipher)
    yield shared
    await shared.aclose()
    store.close()


async def after_turns(count):
    for _ in range(count):
        await asyncio.sleep(0)


async def test_a_cancellation_is_never_lost_in_a_command(shared):
    async def renew_for_good():
        while True:
            await shared.lease("call", "me")

    for turns in range(LOOP_TURNS):
        renewing = asyncio.create_task(renew_for_good())
        await after_turns(turns)
        renewing.cancel()
        await asyncio.wait([renewing], timeout=5)
        assert renewing.cancelled(), turns


async def test_a_worker_stops_whatever_it_is_sending(shared):
    async def run(id: str, kind: str, index: int) -> None:
        raise AssertionError("nothing was sent")

    streams = Streams(shared, run)
    for turns in range(LOOP_TURNS):
        stop = asyncio.Event()
        serving = asyncio.create_task(streams.serve(stop))
        await after_turns(turns)
        stop.set()
        await asyncio.wait([serving], timeout=10)
        assert serving.done(), turns
    await streams.aclose()
