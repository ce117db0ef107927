"""Live calls to a real server, in real time."""

import asyncio
import json
from contextlib import suppress

import numpy as np
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from benchmarks.turns import word_errors
from tests.support.app import App
from tests.support.caller import address, call, create, request
from tests.support.listening import listening
from tests.support.llm_replies import WORDS
from tests.support.llm_server import LlmServer
from tests.support.server import serve
from tests.support.speech import say, silence
from vivavoz.pipeline.audio import to_pcm

pytestmark = pytest.mark.speech

STORY = "Last year I moved our main office to a new building, and we were done a week early."
MORE = "After that we did the same thing for the other two offices."


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    for text in (STORY, MORE, "Okay."):  # made now, since making it would stall a call's microphone
        say(text, "en")
    with serve(tmp_path_factory.mktemp("data"), VIVAVOZ_MAX_CALLS=4) as server:
        yield server.url


async def view(url, session):
    return await request("GET", f"{url}/api/v1/interviews/{session['session_id']}")


def same_words(said, heard):
    return word_errors([said], [heard]) <= 25


async def test_a_spoken_interview_runs_to_its_report(url):
    session = await create(url, question_count=1)
    async with call(url, session) as caller:
        assert (await caller.until("speech_start"))["text"] == session["first_question"]["text"]
        await caller.hear_question()
        await caller.say(silence(1.5), say(STORY, "en"))
        answer = await caller.until("answer")
        await caller.until("updated")
        if (await view(url, session))["question"]:  # a follow-up
            await caller.hear_question()
            await caller.say(say(MORE, "en"))
            await caller.send("done")
        await caller.until("ended")
    assert answer["turn"] == 1 and same_words(STORY, answer["text"])
    assert answer["fluency"]["latency_s"] == pytest.approx(1.5, abs=0.15)
    assert caller.all("transcript", text=answer["text"])[0]["at"] <= answer["at"]
    report = await request("POST", f"{url}/api/v1/interviews/{session['session_id']}/complete")
    assert report["questions"][0]["turns"][0]["answer"] == answer["text"]


async def test_a_spanish_request_is_obeyed_word_for_word_and_not_graded(url):
    asking = say("Perdón, ¿puedes repetir la pregunta?", "es")
    session = await create(url, "es")
    async with call(url, session) as caller:
        await caller.hear_question()
        await caller.say(asking)
        assert (await caller.until("speech_start"))["text"] == session["first_question"]["text"]
    assert not caller.all("answer")


async def test_going_on_withdraws_the_reply_and_no_stale_audio_follows(url):
    more, session = say(MORE, "en"), await create(url)
    async with call(url, session) as caller:
        await caller.hear_question()
        await caller.say(say(STORY, "en"))
        await caller.until("audio")
        await caller.say(more)
        cleared, again = await caller.until("clear"), await caller.until("answer")
        await caller.until("speech_start", kind="question")
    assert (
        caller.all("pause") and again["turn"] == 1 and same_words(f"{STORY} {MORE}", again["text"])
    )
    assert not [e for e in caller.all("audio") if cleared["at"] < e["at"] < again["at"]]
    turns = (await view(url, session))["turns"]
    assert [turn["answer"] for turn in turns] == [again["text"], None]


async def test_a_listening_noise_pauses_a_question_which_then_goes_on(url):
    async with call(url, await create(url)) as caller:
        await caller.until("audio")
        await caller.say(silence(0.5), say("Okay.", "en"))
        await caller.until("resume")
        await caller.hear_question()
    assert not caller.all("clear")


async def test_the_interviewers_echo_neither_interrupts_nor_enters_the_answer(url):
    story = say(STORY, "en")
    async with call(url, await create(url)) as caller:
        caller.echo = (10 ** (-15 / 20), 0.15)
        await caller.hear_question()
        await caller.say(silence(0.6), story)
        answer = await caller.until("answer")
        await caller.hear_question()
    assert not caller.all("pause") and len(caller.all("answer")) == 1
    assert same_words(STORY, answer["text"])


async def test_half_duplex_hears_nothing_over_the_question(url):
    over, after = say("Sorry, one thing.", "en"), say("I worked with the nurses.", "en")
    async with call(url, await create(url), half_duplex=True) as caller:
        await caller.until("audio")
        await caller.say(over)
        await caller.hear_question()
        await caller.say(silence(0.6), after, silence(0.3))
        await caller.send("done")
        text = (await caller.until("answer"))["text"]
    assert not caller.all("pause") and "nurses" in text and "orry" not in text


async def test_real_words_cut_a_question_through_its_echo(url):
    story, session = say(STORY, "en"), await create(url)
    async with call(url, session) as caller:
        caller.echo = (10 ** (-15 / 20), 0.15)
        await caller.until("speech_end")
        await caller.say(silence(0.8), story)
        await caller.until("clear")
        await caller.until("timing")
    played = (await view(url, session))["turns"][0]["played"]
    question = session["first_question"]["text"]
    assert played and question.startswith(played) and played != question


async def test_a_microphone_muted_in_mid_sentence_still_closes_the_turn(url):
    story = say(STORY, "en")
    async with call(url, await create(url)) as caller:
        await caller.hear_question()
        await caller.say(story[: len(story) // 2])
        caller.muted = True
        assert "office" in (await caller.until("answer"))["text"].lower()


async def test_four_calls_keep_their_own_words_and_a_fifth_waits_its_turn(url):
    trades = ["nurse", "farmer", "teacher", "doctor"]  # a plural sounds like a possessive
    speech = {trade: say(f"I worked with the {trade}s all summer.", "en") for trade in trades}
    connected, fifth_queued = asyncio.Semaphore(0), asyncio.Event()

    async def one(trade):
        async with call(url, await create(url)) as caller:
            await caller.until("ready")
            connected.release()
            await caller.hear_question()
            await caller.say(speech[trade])
            await fifth_queued.wait()
            return (await caller.until("answer"))["text"]

    calls = asyncio.gather(*map(one, trades))
    for _ in trades:
        await connected.acquire()
    session = await create(url)
    async with call(url, session) as fifth:
        assert (await fifth.until("queued"))["position"] == 1
        assert not (await view(url, session))["clock_running"]
        fifth_queued.set()
        await fifth.until("speech_start")
    assert [[trade for trade in trades if trade in text] for text in await calls] == [
        [t] for t in trades
    ]


async def test_a_newer_connection_takes_over_with_what_was_said(url):
    story, more = say(STORY, "en"), say(MORE, "en")
    session = await create(url, patience="manual")
    async with call(url, session) as older:
        await older.hear_question()
        await older.say(story)
        async with call(url, session) as newer:
            assert (await older.until("error"))["code"] == "taken_over"
            assert (await older.until("closed"))["code"] == 1008
            assert (await newer.until("speech_start"))["text"] == session["first_question"]["text"]
            await newer.hear_question()
            await newer.say(more)
            await newer.send("done")
            assert same_words(f"{STORY} {MORE}", (await newer.until("answer"))["text"])


async def test_the_call_follows_typed_answers_skips_and_an_early_end(url):
    session = await create(url, spoken_feedback=True)
    interview = f"{url}/api/v1/interviews/{session['session_id']}"
    async with call(url, session) as caller:
        await caller.until("speech_end")
        reply = await request("POST", f"{interview}/respond", {"response_text": "fine", "turn": 1})
        await caller.until("speech_start", text=reply["next_question"]["text"])
        await caller.hear_question()
        await caller.say(say(MORE, "en"))
        await caller.send("done")
        assert (await caller.until("speech_start", kind="feedback"))["text"]
        await caller.until("timing")
        await caller.send("skip")
        await caller.until("turn", turn=4)
        await request("POST", f"{interview}/complete")
        await caller.until("ended")
    async with call(url, session) as late:
        await late.until("ended")


async def test_code_alone_is_an_answer(url):
    session = await create(url, role="Backend engineer", question_types=["coding"])
    async with call(url, session) as caller:
        await caller.until("speech_end")
        await caller.send("code", text="print(sorted(items))")
        await caller.send("done")
        await caller.until("timing")
    assert (await view(url, session))["turns"][0]["code"] == "print(sorted(items))"


async def test_bad_frames_get_an_error_and_the_call_goes_on(url):
    pcm = to_pcm(np.concatenate([say(STORY, "en"), silence(1)]))
    async with call(url, await create(url)) as caller:
        await caller.hear_question()
        for frame, code in [
            ('{"type": "dance"}', "bad_frame"),
            ('{"type": "played"}', "bad_frame"),
            ("[" * 5000, "bad_frame"),
            (bytes(2**20 + 2), "frame_too_large"),
        ]:
            await caller.socket.send(frame)
            assert (await caller.until("error"))["code"] == code
        caller.muted = True
        for start in range(0, len(pcm), 777):  # frames that end in mid-sample
            await caller.socket.send(pcm[start : start + 777])
        assert same_words(STORY, (await caller.until("answer"))["text"])


@pytest.mark.parametrize(("wrong", "code"), [("token", "bad_token"), ("session_id", "not_found")])
async def test_a_wrong_token_or_id_is_refused(url, wrong, code):
    async with call(url, await create(url) | {wrong: "wrong"}) as caller:
        assert (await caller.until("error"))["code"] == code
        assert (await caller.until("closed"))["code"] == 1008


async def test_a_foreign_page_cannot_open_the_socket(url):
    with pytest.raises(InvalidStatus, match="403"):
        await connect(address(url, await create(url)), origin="https://example.com", proxy=None)


async def test_a_client_that_stops_reading_is_dropped_and_its_line_goes_to_the_next(
    models, tmp_path, monkeypatch
):
    monkeypatch.setattr("vivavoz.server.transports.socket.STUCK_S", 1.0)

    async def ask_for_more_than_the_buffers_hold(deaf):
        with suppress(ConnectionClosed):
            while True:
                await deaf.send(json.dumps({"type": "repeat"}))
                await asyncio.sleep(0.05)

    async with App(models, tmp_path, max_calls=1) as app, listening(app) as url:
        stalled, waiting = await create(url), await create(url)
        options = {"proxy": None, "close_timeout": 0, "compression": None, "ping_interval": None}
        async with connect(address(url, stalled), **options) as deaf:
            await deaf.send(json.dumps({"type": "hello", "token": stalled["token"]}))
            assert json.loads(await deaf.recv())["type"] == "ready"
            async with call(url, waiting) as caller:
                await caller.until("queued")
                deaf.transport.pause_reading()
                asking = asyncio.create_task(ask_for_more_than_the_buffers_hold(deaf))
                await caller.until("speech_end")
                asking.cancel()
                assert app.services.call_queue.calls == 1


async def test_killing_the_server_loses_no_finished_answer(tmp_path):
    story = say(STORY, "en")
    with serve(tmp_path) as server:
        session = await create(server.url)
        async with call(server.url, session) as caller:
            await caller.hear_question()
            await caller.say(story)
            answer = await caller.until("answer")
            asked = await caller.until("speech_start", kind="question")
            server.process.kill()
    with serve(tmp_path, HF_HUB_OFFLINE=1) as server:  # the cached models are enough
        assert (await view(server.url, session))["turns"][0]["answer"] == answer["text"]
        async with call(server.url, session) as caller:
            assert (await caller.until("speech_start"))["text"] == asked["text"]


async def test_an_llm_words_the_follow_up_and_a_hung_one_stalls_nothing(tmp_path):
    vague = say("I really like to cook rice and beans on Sunday mornings.", "en")
    with LlmServer() as llm, serve(tmp_path, **llm.env(), VIVAVOZ_QUESTION_DEADLINE_S=6) as server:
        for fault in (None, "hang"):
            llm.fault, session = fault, await create(server.url)
            async with call(server.url, session) as caller:
                await caller.hear_question()
                await caller.say(vague)
                await caller.send("done")
                asked = (await caller.until("speech_start", kind="question"))["text"]
            assert asked.endswith(tuple(WORDS["en"]["questions"])) == (fault is None)
            assert "rice" in (await view(server.url, session))["turns"][0]["answer"].lower()
    assert caller.all("speech_start", kind="ack")
