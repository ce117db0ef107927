import asyncio

import pytest

from tests.support.answers import STRONG, VAGUE
from tests.support.app import App
from tests.support.hook_server import HookServer
from tests.support.waiting import eventually
from vivavoz.engine.webhooks import RETRY_AFTER_S
from vivavoz.runtime.errors import UserError


@pytest.fixture
def backend(monkeypatch):
    with HookServer() as server:
        for name, value in server.env().items():
            monkeypatch.setenv(name, value)
        yield server


@pytest.fixture
async def app(backend, models, tmp_path):
    async with App(models, tmp_path) as running:
        yield running


async def finished(app):
    session = await app.start(question_count=1)
    return session, await session.finish(STRONG)


async def test_a_result_is_sent_signed_and_again_only_if_it_changes(app, backend):
    session, report = await finished(app)
    [result] = await eventually(backend.results)
    assert result.items() >= {"session_id": session.id, "format": "job", "final": True}.items()
    assert result["score"] == report["final_score"] and "checkout" not in str(backend.calls)
    await session.put("/questions/1/rating", relevance=5)
    await session.put("/turns/1/transcript", text=VAGUE)
    await session.settled()
    await eventually(lambda: not app.services.store.records.outbox.waiting())
    first, second = backend.results()
    assert second["score"] < first["score"] and second["sequence"] > first["sequence"]


@pytest.mark.parametrize("status", [500, 307])
async def test_a_refused_result_outlives_a_restart_and_keeps_its_id(app, backend, status):
    backend.status = status
    await finished(app)
    await eventually(lambda: backend.calls)
    await app.restart()
    backend.status, app.skipped_s = 200, 120
    await app.services.webhooks.deliver_due()
    await eventually(backend.results)
    assert len({call.id for call in backend.calls}) == 1 and len(backend.results()) == 1


async def test_a_backend_that_never_answers_is_given_up_on(app, backend):
    backend.status = 503
    await finished(app)
    async with asyncio.timeout(60):
        while app.services.store.records.outbox.waiting():
            app.skipped_s += max(RETRY_AFTER_S) + 1
            await app.services.webhooks.deliver_due()
    await eventually(lambda: len(backend.calls) == len(RETRY_AFTER_S) + 1)


async def test_of_several_servers_one_sends_each_result(
    backend, models, postgres, tmp_path, monkeypatch
):
    monkeypatch.setenv("VIVAVOZ_DATABASE_URL", postgres.new_url())
    async with App(models, tmp_path) as one, App(models, tmp_path) as two:
        backend.status = 500
        ids = {(await finished(one))[0].id for _ in range(4)}
        await eventually(lambda: len(backend.calls) >= 4)
        await one.restart()
        backend.status, one.skipped_s, two.skipped_s = 200, 600, 600
        await asyncio.gather(*(app.services.webhooks.deliver_due() for app in (one, two) * 3))
        await eventually(lambda: not one.services.store.records.outbox.waiting())
    assert sorted(result["session_id"] for result in backend.results()) == sorted(ids)


@pytest.mark.parametrize("secret", ["", "hunter2", "whsec_c2hvcnQ="])
async def test_a_missing_or_weak_secret_is_explained(
    backend, models, tmp_path, monkeypatch, secret
):
    monkeypatch.setenv("VIVAVOZ_WEBHOOK_SECRET", secret)
    with pytest.raises(UserError, match="VIVAVOZ_WEBHOOK_SECRET"):
        await App(models, tmp_path).__aenter__()
