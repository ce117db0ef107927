"""Choosing the language model through the API, against a stand-in provider."""

import asyncio
import logging

import pytest
from sqlalchemy import update

from tests.support.app import App, error_of
from tests.support.llm_samples import grade
from tests.support.llm_server import KEY, MODEL, LlmServer
from tests.support.people import bearer, keyed, logged_in
from tests.support.waiting import eventually
from vivavoz.engine import llm_switch
from vivavoz.runtime.llm_settings import Choice, LlmSettings
from vivavoz.store import llm_choice

LLM = "/api/v1/llm"


@pytest.fixture
def llm(monkeypatch):
    with LlmServer() as server:
        monkeypatch.setenv("ANTHROPIC_BASE_URL", server.url)
        monkeypatch.setenv("OPENAI_BASE_URL", f"{server.url}/v1")
        yield server


@pytest.fixture
def make_app(llm, models, tmp_path):
    return lambda: App(models, tmp_path / "data")


@pytest.fixture
async def app(make_app):
    async with make_app() as running:
        yield running


def own(server, **others):
    return {"provider": "compatible", "base_url": server.url, "model": MODEL, **others}


async def examiner(app):
    return (await app.http.get("/api/v1/info")).json()["examiner"]


@pytest.mark.parametrize("provider", ["anthropic", "openai", "compatible"])
async def test_a_choice_is_in_force_at_once_and_after_a_restart(app, llm, provider, caplog):
    caplog.set_level(logging.INFO)
    choice = own(llm) if provider == "compatible" else {"provider": provider}
    replies = [await app.http.put(LLM, json=choice | {"key": f" {KEY}\n"})]
    assert replies[0].json()["source"] == "page" and await examiner(app) == "llm"
    await app.restart()
    llm.calls.clear()
    replies += [await app.http.post(f"{LLM}/test"), await app.http.get(LLM)]
    assert [reply.json()["saved"]["has_key"] for reply in replies] == [True] * 3
    assert KEY in repr(llm.calls[0].headers)
    assert KEY not in caplog.text + "".join(reply.text for reply in replies)
    assert KEY.encode() not in app.stored_bytes()

    assert (await app.http.delete(LLM)).json()["source"] == "none"
    assert await examiner(app) == "builtin"
    assert error_of(await app.http.post(f"{LLM}/test")) == (409, "llm_not_set")


async def test_a_choice_that_fails_says_why_and_changes_nothing(app, llm, caplog):
    before = (await app.http.put(LLM, json={"provider": "openai", "key": "first"})).json()
    codes = {"wrong_key": "llm_wrong_key", "unknown_model": "llm_not_found"}
    codes |= {"hang_up": "llm_unreachable", "bad_json": "llm_invalid", None: "llm_small_context"}
    llm.context = 4096
    for llm.fault, code in codes.items():
        refused = await app.http.put(LLM, json=own(llm, key=KEY))
        assert error_of(refused) == (422, code) and KEY not in refused.text + caplog.text
    assert (await app.http.get(LLM)).json() == before


async def test_what_is_mistyped_is_named_and_not_repeated(app, llm):
    mistakes = [
        ({"provider": "openai"}, "llm_bad_key"),
        ({"provider": "openai", "key": "“hush”"}, "llm_bad_key"),
        ({"provider": "openai", "key": "hush" * 2000}, "invalid_request"),
        ({"provider": "openai", "key": "hush", "base_url": llm.url}, "invalid_request"),
        (own(llm, base_url="hush"), "llm_bad_address"),
        (own(llm, base_url=llm.url.replace("//", "//me:hush@")), "llm_bad_address"),
        (own(llm, base_url=f"{llm.url}?key=hush"), "llm_bad_address"),
        (own(llm, model=" "), "llm_bad_model"),
    ]
    for body, code in mistakes:
        refused = await app.http.put(LLM, json=body)
        assert error_of(refused) == (422, code) and "hush" not in refused.text
    assert llm.calls == llm.probes == []


async def test_a_typed_address_gets_no_key_but_the_one_typed_with_it(make_app, llm, monkeypatch):
    monkeypatch.setenv("VIVAVOZ_LLM_API_KEY", KEY)
    async with make_app() as app:
        await app.http.put(LLM, json=own(llm, key=KEY))
        with LlmServer() as other:
            assert (await app.http.put(LLM, json=own(other))).json()["saved"]["has_key"] is False
    assert other.calls and KEY not in repr(other.calls + other.probes)


@pytest.mark.parametrize(("name", "value"), [("VIVAVOZ_LLM", "off"), ("OPENAI_API_KEY", "k")])
async def test_variables_win(app, llm, monkeypatch, name, value):
    await app.http.put(LLM, json=own(llm))
    monkeypatch.setenv(name, value)
    app.llm_settings = LlmSettings.load()
    await app.restart()
    await app.services.upkeep.sweep()
    state = (await app.http.get(LLM)).json()
    assert state["source"] == "variables"
    assert [one["provider"] for one in state["models"]] == ([] if value == "off" else ["openai"])
    assert error_of(await app.http.put(LLM, json=own(llm))) == (409, "llm_fixed")
    assert (await app.http.delete(LLM)).json() == state | {"saved": None}


async def test_only_the_local_user_and_admins_may(app, llm):
    async def statuses(headers):
        asked = [("GET", LLM), ("PUT", LLM), ("POST", f"{LLM}/test"), ("DELETE", LLM)]
        replies = [await app.http.request(*one, json=own(llm), headers=headers) for one in asked]
        return {reply.status_code for reply in replies}

    assert await statuses(bearer((await app.start()).created["token"])) == {403}
    assert await statuses(await logged_in(app, "root", "admin")) == {200}
    assert await statuses(keyed(app, "root")) == {200}
    for others in (await logged_in(app, "ana"), await logged_in(app, "eva", "teacher"), keyed(app)):
        assert await statuses(others) == {403}


async def test_another_server_follows_in_its_sweep_and_warms_the_model(app, make_app, llm):
    async with make_app() as other:
        await app.http.put(LLM, json=own(llm))
        llm.probes.clear()
        await other.services.upkeep.sweep()
        in_use = other.services.llm
        await eventually(lambda: llm.probes)
        await other.services.upkeep.sweep()
        assert other.services.llm is in_use
        await app.http.delete(LLM)
        await other.services.upkeep.sweep()
        assert await examiner(other) == "builtin"


async def test_a_start_warms_the_model_without_waiting_for_it(app, llm):
    await app.http.put(LLM, json=own(llm))
    llm.fault, llm.probes = "hang", []
    await asyncio.wait_for(app.restart(), 30)
    await eventually(lambda: llm.probes)


async def test_a_replaced_model_is_closed_only_after_its_calls(app, llm, monkeypatch):
    monkeypatch.setattr(llm_switch, "GRACE_S", 0)
    await app.http.put(LLM, json=own(llm))
    old, llm.thinking_s, llm.calls = app.services.llm, 1, []
    grading = asyncio.create_task(grade(old))
    await eventually(lambda: llm.calls)
    await app.http.delete(LLM)
    assert (await grading).ratings and len(llm.calls) == 1
    await eventually(lambda: not app.services.llm_switch._retired)


async def test_the_notices_follow_the_model(app, llm, monkeypatch):
    monkeypatch.setattr("vivavoz.examiner.llm.asker.is_elsewhere", lambda url: True)
    app.services.notices.append("Another notice.")
    before = list(app.services.notices)
    for _ in range(2):
        await app.http.put(LLM, json={"provider": "openai", "key": KEY})
    *same, sent = (await app.http.get("/api/v1/info")).json()["notices"]
    assert same == before and "sent as text to 127.0.0.1" in sent
    await app.http.delete(LLM)
    assert app.services.notices == before


async def test_a_damaged_choice_can_be_made_again(app, llm, caplog):
    llm_choice.save(app.services.store, Choice.typed("openai", KEY, "", ""))
    with app.services.store.engine.begin() as connection:
        connection.execute(update(llm_choice.llm_choice).values(body=b"damaged"))
    await app.restart()
    assert (await app.http.get(LLM)).json()["source"] == "none"
    assert caplog.text.count("is damaged") == 1
    assert (await app.http.put(LLM, json=own(llm))).is_success
