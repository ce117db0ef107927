"""A gate on the live socket."""

import pytest

from tests.support.caller import call, request
from tests.support.server import serve
from tests.support.speech import say, silence

pytestmark = pytest.mark.speech

SPOKEN = "We keep copies of the data on several machines."


async def test_a_spoken_answer_is_timed_begun_again_once_and_followed_up(tmp_path):
    audio = say(SPOKEN, "en")
    with serve(tmp_path) as server:
        oral = f"{server.url}/api/oral"
        body = {"conceptId": "replication", "assessmentType": "quick_check", "language": "en"}
        started = await request("POST", f"{oral}/start", body)
        id = started["sessionId"]
        async with call(server.url, {"session_id": id, "token": started["token"]}) as caller:
            assert (await caller.until("clock"))["limit_s"] == 30
            await caller.say(silence(0.5))  # so that the clock has moved when it restarts
            await caller.send("restart")
            await caller.until("clock", turn=1)
            await caller.send("restart")
            await caller.until("error", code="no_retake")
            await caller.say(silence(0.3), audio)
            await caller.send("done", text=SPOKEN.replace("copies", "replicas"))
            follow_up = await caller.until("speech_start", kind="question")
            session = await request("GET", f"{oral}/sessions/{id}")
            for text in ("A leader sends each write to its followers.", "Writes get slower."):
                await request("POST", f"{oral}/respond", {"sessionId": id, "transcriptText": text})
            await caller.until("ended")
        verdict = await request("POST", f"{oral}/verdict", {"sessionId": id})
    assert session["question"]["text"] == follow_up["text"]
    assert session["phase"] == "first_follow_up" and "copies" in session["turns"][0]["original"]
    assert [said["mode"] for said in verdict["transcript"]] == ["audio", "text", "text"]
    assert verdict["result"] and "replicas" in verdict["transcript"][0]["answer"].lower()
