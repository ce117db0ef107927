"""Two servers and a worker, each a process of its own, on PostgreSQL, Redis and S3."""

import asyncio
import re
import signal
from contextlib import ExitStack, closing

import httpx
import pytest
from sqlalchemy import select

from tests.support.answers import STRONG
from tests.support.caller import call, create, request
from tests.support.hook_server import HookServer
from tests.support.llm_server import LlmServer
from tests.support.records import open_store
from tests.support.server import launch
from tests.support.speech import say
from tests.support.waiting import eventually
from vivavoz.store.tables import entries

pytestmark = pytest.mark.speech

SAID = {1: "I rebuilt the payment page.", 2: "We talked to our customers."}


async def get(url):
    async with httpx.AsyncClient(trust_env=False) as http:
        return await http.get(url)


async def metric(process, name):
    text = (await get(f"{process.url}/metrics")).text
    return sum(map(float, re.findall(rf"^{re.escape(name)}.* (\S+)$", text, re.MULTILINE)))


async def speak(caller, turn):
    """Returns once the next turn is asked, which tells the caller that this one is saved."""
    await caller.until("turn", turn=turn)
    await caller.until("speech_end")
    await caller.send("played", utterance_id=caller.all("speech_end")[-1]["utterance_id"])
    await caller.say(say(SAID[turn], "en"))
    await caller.send("done")
    await eventually(lambda: caller.all("turn", turn=turn + 1))


async def test_no_answer_is_lost_or_doubled_whatever_dies(
    postgres, redis, s3, tmp_path, monkeypatch
):
    with ExitStack() as stack:
        llm, backend = stack.enter_context(LlmServer()), stack.enter_context(HookServer())
        shared = {
            "VIVAVOZ_DATABASE_URL": postgres.new_url(),
            "VIVAVOZ_REDIS_URL": redis.new_url(),
            "VIVAVOZ_S3_URL": s3.new_url(),
            "VIVAVOZ_SECRET_KEY": "ab" * 32,
        }
        env = shared | llm.env() | backend.env() | {"VIVAVOZ_DRAIN_S": 60}
        roles = enumerate(("serve", "serve", "worker"))
        starting = [
            stack.enter_context(launch(role, tmp_path / str(n), **env)) for n, role in roles
        ]
        first, second, worker = (each.await_ready() for each in starting)
        session = await create(first.url, question_count=4)
        interview = f"{second.url}/api/v1/interviews/{session['session_id']}"

        async def type_an_answer():
            turn = (await request("GET", interview))["turn"]
            if turn:
                body = {"response_text": f"{STRONG} That was number {turn}.", "turn": turn}
                await request("POST", f"{interview}/respond", body)
            return turn

        async def grades_by_worker():
            return await metric(worker, 'vivavoz_chore_seconds_count{kind="grade"')

        def kill_the_worker(_):
            del llm.replies["grade"]
            worker.process.kill()
            return ""

        # A server is killed in mid-call, and the caller goes on with the other.
        async with call(first.url, session) as caller:
            await speak(caller, 1)
            await eventually(lambda: is_served(f"{interview}/turns/1/audio"))  # from S3
            first.process.kill()
            await caller.until("closed")
        async with call(second.url, session) as caller:
            await caller.until("ready")
            # Redis restarts empty under that call, and the worker finds its way back.
            redis.stop()
            redis.start()
            await speak(caller, 2)
            await eventually(lambda: metric(second, "vivavoz_stage_seconds_count"))
        await eventually(lambda: redis.ask("EXISTS", "vivavoz:lease:workers"))
        before = await grades_by_worker()
        await type_an_answer()
        await eventually(lambda: is_over(grades_by_worker(), before))

        # The worker is killed while it waits for a grade, which a sweep then takes up.
        await eventually(lambda: is_idle(second))
        llm.replies["grade"] = kill_the_worker
        while await type_an_answer():
            pass
        assert worker.process.wait(30) == -signal.SIGKILL
        await eventually(lambda: any(result["final"] for result in backend.results()))
        report = await request("POST", f"{interview}/complete")
        assert (await get(f"{interview}/turns/1/audio")).content.startswith(b"fLaC")

        # On SIGTERM the last server is no longer ready, and serves its call to the end.
        async with call(second.url, await create(second.url)) as caller:
            await caller.until("ready")
            second.process.terminate()
            await eventually(lambda: is_unready(second))
            await caller.send("skip")
            await caller.until("turn", turn=2)
        await asyncio.to_thread(second.process.wait, 30)

    answers = [turn["answer"] for question in report["questions"] for turn in question["turns"]]
    assert "payment" in answers[0] and "customers" in answers[1]
    assert answers[2:] == [f"{STRONG} That was number {n}." for n in range(3, len(answers) + 1)]
    for name, value in shared.items():
        monkeypatch.setenv(name, value)
    with closing(open_store(tmp_path)) as store, store.engine.connect() as connection:
        own = select(entries.c.kind).where(entries.c.interview_id == session["session_id"])
        assert connection.scalars(own).all().count("answered") == len(answers)
        record = store.records.load(session["session_id"])
    assert [graded.grade.examiner != "builtin" for graded in record.grades.values()] == [True] * 4
    [final] = [result for result in backend.results() if result["final"]]
    assert final["score"] == report["final_score"]
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]


async def is_over(count, before):
    return await count > before


async def is_idle(server):
    return not await metric(server, 'vivavoz_backlog{of="interviews"}')


async def is_served(url):
    return (await get(url)).is_success


async def is_unready(server):
    return (await get(f"{server.url}/readyz")).status_code == 503
