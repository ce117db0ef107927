"""Answering a gate by typing and by upload, and what may go wrong on the way."""

import asyncio
import io
import zipfile

import pytest

from tests.support.app import error_of
from tests.support.gates import ORAL, start, try_to_start
from tests.support.speech import say, silence
from tests.support.students import knowing
from vivavoz.pipeline.audio import RATE, decode, encode_flac

SPOKEN = "We keep copies of the same data on several machines."


def recording():
    return encode_flac(say(SPOKEN, "en"))


async def test_the_concepts_are_listed_in_argentine_spanish_by_default(app):
    listed = (await app.http.get(f"{ORAL}/concepts")).json()
    assert {"conceptId": "replication", "name": "Replicación"}.items() <= listed[0].items()
    sat = await start(app, language=None)
    assert (await sat.get())["language"] == "es-AR"


async def test_a_request_sent_twice_does_not_answer_the_next_question(app):
    sat = await start(app)
    first = await sat.say("Copies.", turnNumber=1)
    assert await sat.say("Copies.", turnNumber=1) == first | {"replayed": True}
    twice = await asyncio.gather(sat.say("More copies."), sat.say("More copies."))
    assert twice[0]["followUp"] == twice[1]["followUp"] and (await sat.get())["turnNumber"] == 3
    last = await sat.say("Done.", turnNumber=3)
    assert (last["followUp"], last["isLastTurn"], last["mode"]) == (None, True, "text")
    assert await sat.say("Done.", turnNumber=3) == last | {"replayed": True}
    late = await sat.request("POST", "/respond", json={"sessionId": sat.id, "transcriptText": "x"})
    assert error_of(late) == (409, "interview_over")


async def test_bad_requests_get_a_clear_error_and_lose_nothing(app):
    assert error_of(await try_to_start(app, conceptId="alchemy")) == (404, "not_found")
    assert error_of(await try_to_start(app, "viva")) == (422, "invalid_request")
    assert error_of(await try_to_start(app, "defense", project=None)) == (422, "project_needed")
    sat, job = await start(app), await app.start()
    for body, error in (
        ({"transcriptText": "  "}, (422, "empty_answer")),
        ({"transcriptText": "x" * 20_001}, (422, "invalid_request")),
        ({"transcriptText": "x", "turnNumber": 2}, (409, "turn_taken")),
        ({"transcriptText": "x", "sessionId": job.id}, (404, "not_found")),
    ):
        refused = await sat.request("POST", "/respond", json={"sessionId": sat.id} | body)
        assert error_of(refused) == error
    assert error_of(await sat.upload("/respond", b"not audio")) == (422, "bad_audio")
    assert error_of(await sat.upload("/respond", encode_flac(silence(2)))) == (422, "no_speech")
    assert error_of(await sat.request("GET", "questions/9/audio")) == (404, "not_found")
    assert (await sat.get())["turnNumber"] == 1


@pytest.mark.speech
async def test_a_recording_is_checked_made_again_once_and_corrected_before_the_reply(app):
    sat = await start(app, consent=True)
    assert (await sat.upload("/transcribe", recording())).json()["retakesLeft"] == 1
    heard = (await sat.upload("/transcribe", recording())).json()
    assert heard["retakesLeft"] == 0 and "copies" in heard["transcriptText"].lower()
    assert error_of(await sat.upload("/transcribe", recording())) == (409, "no_retake")
    assert error_of(await sat.upload("/respond", recording())) == (409, "no_retake")
    corrected = heard["transcriptText"].replace("copies", "replicas")
    assert (await sat.say(corrected))["mode"] == "audio"
    turn = (await sat.get())["turns"][0]
    assert (turn["answer"], turn["original"]) == (corrected, heard["transcriptText"])
    assert len(decode((await app.http.get(turn["audioUrl"])).content)) > RATE

    rewritten = await sat.upload("/respond", recording(), transcriptText="A leader takes writes.")
    assert rewritten.json()["mode"] == "text"
    await sat.post("/respond", skip=True)
    assert {"edited", "typed"} <= set((await sat.get("review"))["flags"])


async def test_a_question_can_be_fetched_as_sound(app):
    sat = await start(app)
    assert len(decode((await app.http.get(sat.question["audioUrl"])).content)) > RATE


async def test_a_typed_answer_has_a_countdown_and_is_kept_if_it_comes_late(app):
    sat = await start(app)
    assert not (await sat.get())["clockRunning"] and (await sat.post("resume"))["clockRunning"]
    sat = await start(app, mode="text")
    app.skipped_s += 60
    assert 25 < (await sat.get())["timeRemainingSeconds"] <= 30
    app.skipped_s += 60
    assert (await sat.finish(knowing()))["mode"] == "text"
    assert "late" in (await sat.get("review"))["flags"]


async def test_the_scenario_stays_on_screen_through_its_follow_ups(app):
    sat = await start(app, "defense")
    await sat.finish(knowing())
    shown = [(each["phase"] == "debugging", each["material"]) for each in sat.asked]
    assert all(debugging == bool(material) for debugging, material in shown)
    assert len({material["title"] for _, material in shown if material}) == 1


@pytest.mark.parametrize(("name", "status"), [("ledger/README.md", 200), ("../README.md", 422)])
async def test_a_project_zip_is_read_before_the_defence(app, name, status):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr(name, "# Ledger")
    read = await app.http.post(f"{ORAL}/project", files={"file": file.getvalue()})
    assert read.status_code == status
    if read.is_success:
        assert read.json() == {"readme": "# Ledger", "tree": ["README.md"]}
        await start(app, "defense", project=read.json())
