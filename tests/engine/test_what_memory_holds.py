"""What exists only in memory is not pushed out by someone else's."""

import numpy as np

from tests.support.answers import CV
from tests.support.app import error_of
from tests.support.people import keyed
from tests.support.speech import silence
from vivavoz.engine import recordings, uploads
from vivavoz.pipeline.audio import encode_flac

RECORDINGS = "/api/v1/recordings"


async def test_no_open_interview_loses_a_cv_that_may_not_be_stored(app):
    sessions = [await app.start(cv_text=CV) for _ in range(130)]
    for session in sessions:
        assert (await app.interviews.load(session.id)).setup.cv


async def test_uploads_past_ones_share_are_refused_and_anothers_is_kept(app, monkeypatch):
    file, key = encode_flac(silence(1)), keyed(app)
    monkeypatch.setattr(uploads, "_OWNER_BYTES", 2 * len(file))
    monkeypatch.setattr(uploads, "_MEMORY_BYTES", 4 * len(file))

    async def upload(user):
        form = {"files": {"audio": file}, "params": {"user_id": user}}
        return await app.http.post(RECORDINGS, headers=key, **form)

    held = (await upload("ana")).json()["audio_url"].rpartition("/")[2]
    assert [(await upload("luis")).status_code for _ in range(4)] == [201, 201, 429, 429]
    assert (await upload("eva")).is_success
    assert error_of(await upload("eva")) == (429, "too_many_recordings")
    owner = f"{app.services.accounts.book.named('platform').id}.{b'ana'.hex()}"
    assert await app.services.uploads.file(owner, held) == file


async def test_a_backlog_of_audio_is_not_dropped_in_silence(app, monkeypatch, caplog):
    monkeypatch.setattr(recordings, "_MEMORY_BYTES", 1)
    record, held = await app.interviews.load((await app.start()).id), app.services.recordings
    held.keep(record, held.hold(record, np.ones(1600, np.float32) / 2))
    await held.flush()
    assert f"interview {record.id} keeps a first transcript" in caplog.text
