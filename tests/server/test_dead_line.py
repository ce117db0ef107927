"""A dead line is not a silent candidate. Packets are dropped by relays on loopback."""

import asyncio

import pytest

from tests.support import caller, rtc_caller
from tests.support.listening import eventually, listening
from tests.support.relays import TcpRelay, UdpRelay
from tests.support.speech import say, silence
from vivavoz.engine.live import call_queue
from vivavoz.pipeline.audio import to_pcm
from vivavoz.server.transports import webrtc

BEGINNING = "Last year I moved our main office to a new building."
REST = "After that we did the same thing for the warehouse."
OUTAGE_S = 7  # longer than any wait for the end of a turn


@pytest.fixture
async def url(app):
    async with listening(app) as address, webrtc.router.lifespan_context(app.asgi):
        yield address


async def skip_the_question(line):
    await line.send("played", utterance_id=(await line.until("speech_end"))["utterance_id"])


@pytest.mark.speech
async def test_an_answer_waits_out_a_dead_socket_and_is_heard_whole(app, url):
    beginning, rest = say(BEGINNING, "en"), say(REST, "en")
    session, relay = await app.start(mode="audio"), TcpRelay()
    async with relay.before(url) as far, caller.call(far, session.created) as line:
        await skip_the_question(line)
        await line.say(beginning)
        relay.is_up.clear()
        speaking = asyncio.create_task(line.say(rest))
        await asyncio.sleep(OUTAGE_S)
        assert (await session.get())["turns"][0]["answer"] is None
        relay.is_up.set()
        await speaking
        answer = await line.until("answer")
    assert answer["turn"] == 1 and {"building", "warehouse"} <= set(words_of(answer))


@pytest.mark.speech
async def test_a_dead_webrtc_call_keeps_its_question_and_the_words_so_far(app, url):
    beginning, rest = say(BEGINNING, "en"), say(REST, "en")
    session = await app.start(mode="audio")
    async with (
        UdpRelay().opened() as relay,
        rtc_caller.call(url, session.created, relay=relay) as line,
    ):
        await line.hear_question()
        await line.say(beginning, silence(0.3))
        relay.is_up = False
        await asyncio.sleep(OUTAGE_S)
        assert (await session.get())["turns"][0]["answer"] is None
        assert "office" in await eventually(lambda: draft_of(session))

    async with caller.call(url, session.created) as line:
        await skip_the_question(line)
        await line.say(rest)
        answer = await line.until("answer")
    assert answer["turn"] == 1 and {"office", "warehouse"} <= set(words_of(answer))


@pytest.mark.speech
@pytest.mark.parametrize("transport", [caller, rtc_caller], ids=["socket", "webrtc"])
async def test_a_muted_microphone_on_a_live_line_still_ends_the_turn(app, url, transport):
    beginning, session = say(BEGINNING, "en"), await app.start(mode="audio")
    async with transport.call(url, session.created) as line:
        await line.hear_question()
        await line.say(beginning, silence(0.1))
        line.muted = True
        assert "office" in words_of(await line.until("answer"))


async def test_only_a_client_that_asks_is_told_that_the_line_is_alive(app, url):
    one, other = [(await app.start(mode="audio")).created for _ in "12"]
    async with caller.call(url, one) as old, caller.call(url, other, heartbeat=True) as new:
        for _ in range(3):
            await new.until("alive")
    assert not old.all("alive")


async def test_a_line_with_no_audio_goes_to_someone_who_waits(app, url, monkeypatch):
    monkeypatch.setattr(call_queue, "IDLE_S", 1, raising=False)
    app.services.call_queue.lines = 1
    one, other = [(await app.start(mode="audio")).created for _ in "12"]
    async with caller.call(url, one) as idle:
        idle.muted = True
        await idle.until("ready")
        await asyncio.sleep(2.5)
        assert not idle.all("error")  # nobody waits yet
        async with caller.call(url, other) as waiting:
            await waiting.until("ready", limit_s=30)
        assert (await idle.until("error"))["code"] == "line_idle"


async def test_a_caller_who_hung_up_with_audio_unread_frees_the_line(app, url):
    app.services.call_queue.lines = 1
    one, other = [(await app.start(mode="audio")).created for _ in "12"]
    async with caller.call(url, one) as gone:
        await gone.until("ready")
        for _ in range(8):  # far more than may be read at once
            await gone.socket.send(to_pcm(silence(30)))
        gone.socket.transport.abort()
    async with caller.call(url, other) as waiting:
        await waiting.until("ready", limit_s=45)


def words_of(answer):
    return answer["text"].lower().replace(".", "").replace(",", "").split()


async def draft_of(session):
    return (await session.get()).get("draft")
