"""Two servers in this process, on a real PostgreSQL and a real Redis."""

import asyncio
from contextlib import asynccontextmanager, suppress

import numpy as np
import pytest
from sqlalchemy import delete

from tests.support.answers import CV, STRONG, spoken
from tests.support.app import App, Session, error_of
from tests.support.caller import pong
from tests.support.waiting import eventually
from vivavoz.core.entries import ClockSet
from vivavoz.core.moves import Finish
from vivavoz.engine.interviews import NewAnswer
from vivavoz.engine.live.call import Call
from vivavoz.runtime.errors import TooMany, UserError
from vivavoz.store import tables

SOUND = np.sin(np.arange(16_000, dtype=np.float32) / 10) / 2


@pytest.fixture
def server(models, postgres, redis, tmp_path, monkeypatch):
    monkeypatch.setenv("VIVAVOZ_DATABASE_URL", postgres.new_url())
    monkeypatch.setenv("VIVAVOZ_REDIS_URL", redis.new_url())
    return lambda: App(models, tmp_path)


@pytest.fixture
async def one(server):
    async with server() as app:
        yield app


@pytest.fixture
async def two(server):
    async with server() as app:
        yield app


@asynccontextmanager
async def calling(app, id):
    """Gives the task of a call that has its line, and the events that it sends."""
    sent = []
    call = Call(app.services, await app.interviews.load(id), sent.append, pong)
    task = asyncio.create_task(app.services.call_queue.connect(call))
    try:
        await eventually(lambda: turns_in(sent))
        yield task, sent
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError, UserError):
            await task


def turns_in(sent):
    return [each["turn"] for each in sent if isinstance(each, dict) and each["type"] == "turn"]


async def ending_of(task):
    with pytest.raises(UserError) as ended:
        await asyncio.wait_for(task, 30)
    return ended.value.code


async def clock_of(app, id):
    return (await app.interviews.load(id)).clock


async def test_an_interview_moves_between_servers_with_its_unstored_cv(one, two, redis):
    session = await one.start(cv_text=CV)
    assert "Zorzalpay" in (await two.interviews.load(session.id)).setup.cv
    [(name, held)] = redis.held().items()
    assert b"Zorzalpay" not in held and 7000 < redis.ask("TTL", name) <= 7200
    assert two.services.store.records.load(session.id).setup.cv is None
    await session.say(STRONG)
    report = await Session(two, session.created).finish(STRONG)
    assert [len(question["turns"]) for question in report["questions"]] == [1, 1]
    assert redis.ask("TTL", name) <= 3600


@pytest.mark.speech
async def test_audio_held_without_consent_and_uploads_reach_the_other_server(one, two, redis):
    session = await one.start()
    async with one.services.work._one_recording, two.services.work._one_recording:  # no relisten
        record = await one.interviews.answer(
            session.id, 1, NewAnswer("Yes.", audio=SOUND), Finish("early")
        )
        flac = await two.services.recordings.awaited(record, record.turns[0].answer.recording)
    assert flac.startswith(b"fLaC") and b"fLaC" not in b"".join(redis.held().values())
    await one.services.upkeep.sweep()
    assert not redis.held()
    uploaded = await one.http.post("/api/v1/recordings", files={"audio": spoken()})
    id = uploaded.json()["audio_url"].rpartition("/")[2]
    assert await two.services.uploads.file("local", id) == spoken()
    with pytest.raises(UserError):
        await two.services.uploads.file("someone", id)


async def test_a_call_follows_an_answer_typed_on_the_other_server(one, two):
    session = await one.start()
    async with calling(two, session.id) as (_, sent):
        await session.say(STRONG)
        await eventually(lambda: turns_in(sent) == [1, 2])


async def test_a_newer_call_on_the_other_server_takes_over(one, two):
    session = await one.start(mode="audio")
    async with calling(one, session.id) as (older, _), calling(two, session.id) as (newer, _):
        assert await ending_of(older) == "taken_over"
        assert (await clock_of(one, session.id)).state == "on_call" and not newer.done()


async def test_only_a_call_that_no_server_holds_has_its_clock_stopped(one, server):
    live, orphan, typed = [await one.start(mode=mode) for mode in ("audio", "audio", "text")]
    await one.services.journal.append(orphan.id, ClockSet("on_call"))  # as a killed server left it
    async with calling(one, live.id), server() as starting:
        starting.skipped_s = 300
        await starting.services.upkeep.sweep()
        clocks = [await clock_of(starting, each.id) for each in (live, orphan, typed)]
    assert [clock.state for clock in clocks] == ["on_call", "stopped", "running"]
    assert clocks[1].banked_s == 0


async def test_the_time_between_a_kill_and_the_next_call_is_not_the_candidates(one):
    session = await one.start(mode="audio")
    await one.services.journal.append(session.id, ClockSet("on_call"))
    one.skipped_s = 300
    async with calling(one, session.id):
        assert (await clock_of(one, session.id)).banked_s < 100


@pytest.mark.speech
async def test_what_one_server_erases_the_other_forgets(one, two, redis):
    session = await one.start(cv_text=CV)
    await one.http.post("/api/v1/recordings", files={"audio": spoken()})
    async with calling(two, session.id) as (call, _):
        with one.services.store.engine.begin() as connection:
            connection.execute(delete(tables.interviews))
        await one.services.forget([session.id], "local")
        assert await ending_of(call) == "not_found"
    assert not redis.held() and not two.services.journal.remembers(session.id)
    assert error_of(await Session(two, session.created).request("GET")) == (404, "not_found")


async def test_what_one_server_rewrites_the_other_reads_afresh(one, two):
    session = await one.start(cv_text=CV)
    assert (await two.interviews.load(session.id)).setup.cv
    await one.services.forget([session.id])
    assert (await two.interviews.load(session.id)).setup.cv is None


async def test_a_rate_limit_is_one_budget_for_both(one, two):
    for app in (one, two, one):
        await app.services.limiter.take("ana", 3, 3600)
    with pytest.raises(TooMany) as refused:
        await two.services.limiter.take("ana", 3, 3600)
    assert 1100 < refused.value.retry_after_s <= 1200
    await two.services.limiter.take("luis", 3, 3600)


async def test_with_redis_down_interviews_go_on_and_it_is_used_again_once_back(one, two, redis):
    session = await one.start(cv_text=CV, question_count=3)
    async with calling(two, session.id) as (call, sent):
        redis.stop()
        try:
            assert (await session.say(STRONG))["score"]["overall"]
            await eventually(lambda: turns_in(sent) == [1, 2])
            assert (await one.http.get("/readyz")).json() == {"status": "degraded"}
            await one.services.limiter.take("ana", 1)
            with pytest.raises(TooMany):
                await one.services.limiter.take("ana", 1)
        finally:
            redis.start()
        await eventually(lambda: one.services.shared.is_leased(f"call/{session.id}"))
        await session.say(STRONG)
        assert redis.held() and not call.done()


async def test_a_request_does_not_hang_on_a_worker_that_takes_no_jobs(one, redis):
    redis.ask("SET", "vivavoz:lease:workers", "present")
    session = await one.start(question_count=1)
    assert (await session.say(STRONG))["score"]["overall"]
    assert redis.ask("XLEN", "vivavoz:grades")
    assert (await session.post("/complete"))["strengths"]


@pytest.mark.speech
async def test_a_worker_makes_the_second_transcript_of_audio_that_no_disk_holds(one, two, redis):
    stop, worker = asyncio.Event(), two.services.task_queue
    worker.is_worker = True
    serving = asyncio.create_task(worker.streams.serve(stop))
    await eventually(lambda: redis.ask("EXISTS", "vivavoz:lease:workers"))
    session = await one.start(question_count=1)
    await session.upload(spoken())
    assert not one.services.task_queue.at_work_on()
    assert (await session.settled()).turns[0].source == "second"
    assert redis.ask("XLEN", "vivavoz:transcripts") and b"fLaC" not in one.stored_bytes()
    stop.set()
    await serving


async def test_with_the_database_down_requests_are_told_to_retry(one, postgres):
    session = await one.start()
    postgres.stop()
    try:
        assert error_of(await session.request("GET")) == (503, "unavailable")
        probes = [await one.http.get(path) for path in ("/readyz", "/healthz")]
        assert [each.status_code for each in probes] == [503, 200]
    finally:
        postgres.start()
    assert (await session.say(STRONG))["score"]["overall"]


async def test_a_nul_character_is_no_fault_of_the_servers(one):
    for path in ("/api/v1/interviews/a%00b", "/api/v1/interviews/history?role=%00"):
        assert (await one.http.get(path)).status_code in (200, 404, 422)
