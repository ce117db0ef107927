import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema_rs import Draft202012Validator

from tests.support import caller
from tests.support.app import INTERVIEWS, App, error_of
from tests.support.listening import listening
from tests.support.people import keyed, logged_in
from tests.support.speech import say
from vivavoz.pipeline.audio import RATE, to_pcm
from vivavoz.server.transports import wire
from vivavoz.server.transports.wire import BURST_S, Pace

SECOND = 2 * RATE  # bytes


@pytest.fixture
async def strict(models, tmp_path, monkeypatch):
    limits = {"REQUESTS_PER_MINUTE": 5, "UPLOADS_PER_MINUTE": 1, "CALLS_PER_USER": 1}
    for name, value in limits.items():
        monkeypatch.setenv(f"VIVAVOZ_{name}", str(value))
    async with App(models, tmp_path) as app:
        yield app


async def test_each_user_has_a_share_and_the_local_one_has_no_limit(strict):
    async def statuses(headers):
        get = strict.http.get
        return [(await get(f"{INTERVIEWS}/history", headers=headers)).status_code for _ in range(6)]

    assert await statuses({}) == [200] * 6
    assert await statuses(await logged_in(strict, "ana")) == [200] * 5 + [429]
    assert await statuses(keyed(strict)) == [200] * 6

    upload = {"files": {"file": ("cv.txt", b"A cook.")}, "headers": await logged_in(strict, "luis")}
    assert (await strict.http.post("/api/v1/documents", **upload)).is_success
    refused = await strict.http.post("/api/v1/documents", **upload)
    assert error_of(refused) == (429, "rate_limited")
    assert 0 < int(refused.headers["Retry-After"]) <= 60


async def test_a_strangers_upload_is_refused_before_it_is_read(app):
    keyed(app)
    read = []

    async def body():
        read.append(True)
        yield b"--b"

    form = {"Content-Type": "multipart/form-data; boundary=b"}
    response = await app.http.post("/api/v1/recordings", content=body(), headers=form)
    assert (response.status_code, read) == (401, [])


async def test_one_user_cannot_take_every_line(strict):
    key = keyed(strict)["Authorization"].removeprefix("Bearer ")
    async with listening(strict) as url:
        first, second, anothers = [await caller.create(url, key=key, user_id=id) for id in "aab"]
        async with caller.call(url, first) as line:
            await line.until("ready")
            async with caller.call(url, second) as refused:
                error = await refused.until("error")
                assert error["code"] == "too_many_calls" and error["retry_after_s"] > 0
            for admitted in (anothers, first):  # the latter as a reconnection
                async with caller.call(url, admitted) as other:
                    await other.until("ready")


@given(st.lists(st.integers(1, SECOND), max_size=200), st.floats(1, 10))
def test_no_more_is_read_than_the_burst_and_the_speed_allow(frames, speed):
    held, now, heard_s = Pace(speed), 0.0, 0.0
    for size in frames * 5:
        now += held.wait_s(size, now)
        heard_s += size / SECOND
        assert now == pytest.approx(max(heard_s - BURST_S, 0) / speed, abs=1e-6)


def test_silence_on_the_line_saves_up_no_more_than_the_burst():
    assert Pace(2).wait_s(int((BURST_S + 10) * SECOND), now=10_000) == 5


@pytest.mark.speech
async def test_audio_that_comes_too_fast_is_all_heard_in_events_that_fit_the_schema(
    app, monkeypatch
):
    monkeypatch.setattr(wire, "BURST_S", 0.1)
    speech = np.concatenate([say("I cut the scope of the project.", "en"), *[caller.ROOM] * 25])
    async with listening(app) as url, caller.call(url, await caller.create(url)) as line:
        await line.send("played", utterance_id=(await line.until("speech_end"))["utterance_id"])
        line.muted = True
        await line.socket.send(to_pcm(speech))
        await line.send("done")
        assert "project" in (await line.until("answer"))["text"].lower()
    assert [error["code"] for error in line.all("error")] == ["too_fast"]

    schema = (await app.http.get("/api/v1/socket/schema")).json()
    client, server = (
        Draft202012Validator({"$ref": f"#/$defs/{side}Event", "$defs": schema["$defs"]})
        for side in ("Client", "Server")
    )
    assert client.is_valid({"type": "hello", "token": "t"}) and not client.is_valid(
        {"type": "hello"}
    )
    for event in line.events:
        if event["type"] not in ("audio", "played", "closed"):  # the test caller's own notes
            server.validate(event)
