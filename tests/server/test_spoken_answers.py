import io
import tempfile

import numpy as np
import pytest
import soundfile

from tests.support.answers import spoken
from tests.support.app import App, error_of
from vivavoz.pipeline.audio import RATE, decode

pytestmark = pytest.mark.speech


def silence(seconds):
    file = io.BytesIO()
    soundfile.write(file, np.zeros(seconds * RATE), RATE, format="WAV")
    return file.getvalue()


@pytest.fixture
def needs_second_model(models):
    if not models.stt.can_review:
        pytest.skip("the live model is the best one here")


async def test_a_spoken_answer_has_fluency_and_quotes_that_play(app):
    session = await app.start(question_count=1, mode="audio", consent=True)
    assert "project" in (await session.upload(spoken(), turn="1"))["transcript"]
    report = await session.post("/complete")
    turn = report["questions"][0]["turns"][0]
    assert 90 < report["fluency"]["wpm"] < 260 and turn["spans"]
    quote = (report["strength_details"] + report["improvements"])[0]["quote"]
    flac = (await app.http.get(quote["audio_url"])).content
    assert 0 <= quote["start_s"] < quote["end_s"] <= len(decode(flac)) / RATE

    await app.restart()
    assert b"fLaC" not in app.stored_bytes()
    for wanted, part in {"10-19": flac[10:20], "10-": flac[10:], "-5": flac[-5:]}.items():
        ranged = await app.http.get(turn["audio_url"], headers={"Range": f"bytes={wanted}"})
        assert (ranged.status_code, ranged.content) == (206, part)
    past = await app.http.get(turn["audio_url"], headers={"Range": f"bytes={len(flac)}-"})
    assert error_of(past) == (416, "bad_range")


@pytest.mark.usefixtures("needs_second_model")
async def test_without_consent_the_better_transcript_comes_from_memory_while_a_call_is_live(
    models, tmp_path
):
    async with App(models, tmp_path, report_deadline_s=3600) as app:
        session = await app.start(question_count=1, mode="audio")
        async with app.services.work._one_recording:  # which holds the second transcript back
            upload = await app.http.post("/api/v1/recordings", files={"audio": spoken()})
            await session.post("/respond", audio_url=upload.json()["audio_url"])
            if (await session.get())["turn"]:  # a follow-up, to some of the questions drawn
                await session.post("/skip", turn=2)
            await app.services.upkeep.sweep()
            first = await session.get("/report")
        assert (first["transcript"], first["pending"]["transcript"]) == ("first", True)
        assert first["final_score"] is not None

        with models.scheduler.live_call():
            second = await session.post("/complete")
        assert (second["transcript"], any(second["pending"].values())) == ("second", False)
        turn = second["questions"][0]["turns"][0]
        assert turn["stt_model"] != models.stt.model_name and turn["audio_url"] is None
        assert error_of(await session.request("GET", "/turns/1/audio")) == (404, "not_found")

        record = await app.interviews.load(session.id)
        await app.services.upkeep.sweep()
        assert await app.services.recordings.flac(record, record.turns[0].answer.recording) is None
        assert not (tmp_path / "recordings").exists()


@pytest.mark.usefixtures("needs_second_model")
@pytest.mark.parametrize(("consent", "transcript"), [(True, "second"), (False, "first")])
async def test_a_restart_takes_up_the_second_transcript_if_the_audio_was_kept(
    app, consent, transcript
):
    session = await app.start(mode="audio", consent=consent)
    async with app.services.work._one_recording:
        await session.upload(spoken())
        await app.restart()
    assert (await session.settled()).turns[0].source == transcript


@pytest.mark.parametrize(
    ("file", "code"),
    [(b"", "bad_audio"), (b"not sound" * 50, "bad_audio"), (silence(2), "no_speech")],
    ids=["empty", "corrupt", "silent"],
)
async def test_a_useless_recording_is_explained_and_never_scored(app, file, code):
    session = await app.start()
    response = await session.request("POST", "/respond", files={"audio": ("a.wav", file)})
    assert error_of(response) == (422, code)
    view = await session.get()
    assert (view["turn"], view["feedback"]) == (1, [])


async def test_only_an_unexpired_upload_can_be_named_as_audio(app):
    session = await app.start()
    upload = await app.http.post("/api/v1/recordings", files={"audio": silence(1)})
    app.services.uploads.tidy(app.services.journal.now() + 31 * 60)
    for url in (upload.json()["audio_url"], "/readyz"):
        response = await session.request("POST", "/respond", json={"audio_url": url})
        assert error_of(response) == (422, "bad_audio_url")


async def test_a_large_upload_is_never_spooled_to_a_temporary_file(app, monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "no such folder"))
    upload = await app.http.post("/api/v1/recordings", files={"audio": silence(60)})
    assert (upload.status_code, upload.json()["duration_s"]) == (201, 60)
