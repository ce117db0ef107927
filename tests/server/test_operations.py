import json
import logging

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.answers import STRONG
from vivavoz.core.usage import Usage
from vivavoz.runtime.errors import UserError
from vivavoz.runtime.logs import JsonLines
from vivavoz.runtime.storage_settings import StorageSettings


async def scrape(app):
    families = text_string_to_metric_families((await app.http.get("/metrics")).text)
    samples = (sample for family in families for sample in family.samples)
    return {(sample.name, *sample.labels.values()): sample.value for sample in samples}


async def test_a_stopping_server_is_healthy_but_not_ready(app):
    assert (await app.http.get("/readyz")).json() == {"status": "ready"}
    app.services.draining = True
    assert [(await app.http.get(p)).status_code for p in ("/healthz", "/readyz")] == [200, 503]


async def test_the_metrics_count_answers_work_and_cost(app):
    before, session = await scrape(app), await app.start()
    await session.say(STRONG)
    await app.interviews.spend(session.id, Usage("grade", "some-model", cost_usd=0.25))
    after = await scrape(app)
    for name, rise in {
        ("vivavoz_answers_total", "job"): 1,
        ("vivavoz_chore_seconds_count", "grade", "done"): 1,
        ("vivavoz_cost_usd_total", "some-model"): 0.25,
    }.items():
        assert after[name] - before.get(name, 0) == rise
    assert after["vivavoz_calls", "queued"] == after["vivavoz_backlog", "interviews"] == 0


async def test_with_logins_the_metrics_need_a_key_and_the_probes_do_not(app):
    key = app.services.accounts.book.new_key("prometheus", app.services.journal.now())
    paths = ("/metrics", "/healthz", "/readyz")
    assert [(await app.http.get(path)).status_code for path in paths] == [401, 200, 200]
    assert (await app.http.get("/metrics", headers={"Authorization": f"Bearer {key}"})).is_success


async def test_the_structured_log_follows_an_interview_and_holds_none_of_its_words(app, caplog):
    with caplog.at_level(logging.INFO, "vivavoz"):
        session = await app.start()
        await session.say(STRONG)
    lines = [json.loads(JsonLines().format(record)) for record in caplog.records]
    assert any(line["interview"] == session.id and "answered" in line["entries"] for line in lines)
    assert "checkout" not in str(lines) and session.created["token"] not in str(lines)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("VIVAVOZ_DATABASE_URL", "mysql://me:hunter2@localhost/db"),
        ("VIVAVOZ_REDIS_URL", "redis://:hunter2/x@localhost"),
        ("VIVAVOZ_S3_URL", "hunter2"),
    ],
)
def test_a_bad_url_is_named_and_its_password_is_not_repeated(name, value, monkeypatch):
    monkeypatch.setenv(name, value)
    with pytest.raises(UserError, match=name) as raised:
        StorageSettings.load()
    assert "hunter2" not in raised.value.message
