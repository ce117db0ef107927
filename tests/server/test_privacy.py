import io
import json
import logging
from dataclasses import replace
from zipfile import ZipFile

import pytest
from sqlalchemy import func, select, update

from tests.support.answers import STRONG, spoken
from tests.support.app import INTERVIEWS, SETUP, App, error_of
from tests.support.people import PASSWORD, keyed, logged_in, one_of_each
from vivavoz.core.entries import Asked, Decided, Released
from vivavoz.core.record import Record
from vivavoz.runtime.errors import UserError
from vivavoz.server.accounts.privacy import DAY_S
from vivavoz.store.expiry import marks
from vivavoz.store.schema import every_table
from vivavoz.store.tables import interviews

SECRET = "My zorzalpay replicas lag behind the leader."


def rows(app):
    with app.services.store.engine.connect() as connection:
        counts = {
            t.name: connection.scalar(select(func.count()).select_from(t)) for t in every_table()
        }
    return {name: count for name, count in counts.items() if count}


def on_disk(app):
    """With the files' names, which hold owners and ids."""
    return app.stored_bytes() + bytes(str(list(app.settings.data_dir.rglob("*"))), "utf-8")


async def add_recordings(app, ids):
    for id in ids:
        owner = (await app.interviews.load(id)).owner
        for take in ("first", "second"):
            app.services.store.recordings.put(f"{owner}/{id}/{take}", b"fLaC of " + id.encode())


async def exported(app, headers, **query):
    response = await app.http.get("/api/v1/me/export", headers=headers, params=query)
    with ZipFile(io.BytesIO(response.content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


async def expire_after(app, days):
    app.skipped_s = days * DAY_S
    await app.services.accounts.privacy.expire()


@pytest.mark.speech
async def test_no_word_or_secret_is_in_the_clear_on_disk_or_in_the_logs(app, caplog):
    audio = spoken()  # first: the voice that plays the candidate logs its text
    caplog.set_level(logging.DEBUG)
    key, ana = keyed(app), await logged_in(app, "ana")
    await app.http.post("/api/v1/login", json={"name": "ana", "password": PASSWORD})
    tokens = await one_of_each(app, ana, SECRET)
    app.http.headers.update(key)
    session = await app.start(consent=True, mode="audio")
    once = {"Idempotency-Key": "1"}
    reply = await session.request("POST", "/respond", files={"audio": audio}, headers=once)
    assert "cut the scope" in reply.json()["transcript"]
    await app.services.recordings.flush()
    [name] = app.services.store.recordings.names()
    question = (await app.interviews.load(session.id)).turns[0].ask.text
    index = (await exported(app, key))["README.txt"].decode()
    assert f"1. {question}\n      recordings/{name.partition('/')[2]}.flac" in index

    secrets = [each["Authorization"][-40:] for each in (key, ana)]
    for private in ("zorzalpay", "cut the scope", "fLaC", PASSWORD, *secrets, *tokens.values()):
        assert private.encode() not in app.stored_bytes() and private not in caplog.text


async def test_the_export_has_all_of_ones_own_and_no_answer_key_or_credential(app):
    ana = await logged_in(app, "ana")
    ids = await one_of_each(app, ana, SECRET)
    others = await one_of_each(app, await logged_in(app, "luis"), "Another's words.")
    await add_recordings(app, [*ids, *others])
    files = await exported(app, ana)

    entries = [json.loads(line) for line in files["entries.jsonl"].splitlines()]
    answered = {e["interview_id"] for e in entries if SECRET in json.dumps(e["body"])}
    assert answered == set(ids) and b"zorzalpay" in files["interviews.jsonl"]
    assert all(files[f"recordings/{id}/first.flac"] == b"fLaC of " + id.encode() for id in ids)

    for page in (files["README.txt"].decode(), files["LEEME.txt"].decode()):
        assert all((name in page) == bool(files[name]) for name in files if ".txt" not in name)

    whole = b"".join(files.values()).decode()
    assert (await app.interviews.load(list(ids)[1])).setup.concept.key_points
    for withheld in ("argon2", "sha256", "key_points", "luis", *others):
        assert withheld not in whole


async def test_a_person_is_told_how_long_each_kind_of_recording_is_kept(app):
    kept = (await app.http.get("/api/v1/me")).json()["kept_days"]
    assert (kept["audio"], kept["video"]) == (90, 30)


async def test_a_verdict_is_not_exported_before_the_teacher_releases_it(app):
    gate = await app.interviews.load(list(await one_of_each(app, {}, SECRET))[1])
    blank = Record.new("withheld", gate.owner, gate.created_at, replace(gate.setup, withheld=True))
    decided = Decided("profe", confirms=False, reason="Not for her eyes yet")
    await app.services.journal.create(blank, [Asked(1, gate.turns[0].ask), decided])
    assert b"her eyes" not in (await exported(app, {}))["entries.jsonl"]
    await app.services.journal.append("withheld", Released("profe"))
    assert b"her eyes" in (await exported(app, {}))["entries.jsonl"]


@pytest.mark.speech
async def test_after_erasure_nothing_of_the_person_is_left_and_others_lose_nothing(app):
    luis = await logged_in(app, "luis")
    kept = await one_of_each(app, luis, "Another's words.")
    await add_recordings(app, kept)
    ana = await logged_in(app, "ana.quispe")
    ids = await one_of_each(app, ana, SECRET)
    await add_recordings(app, ids)
    await app.http.post(INTERVIEWS, json=SETUP, headers=ana | {"Idempotency-Key": "1"})
    upload = await app.http.post("/api/v1/recordings", files={"audio": spoken()}, headers=ana)
    record = await app.interviews.load(next(iter(ids)))
    with app.services.store.engine.connect() as connection:
        sealed = connection.scalar(select(interviews.c.setup).where(interviews.c.id == record.id))
    traces = [sealed[:40], *(text.encode() for text in ("ana.quispe", record.owner, *ids))]
    assert all(trace in on_disk(app) for trace in traces)

    def erase(password):
        return app.http.post("/api/v1/me/erase", json={"password": password}, headers=ana)

    assert error_of(await erase("not mine")) == (403, "wrong_password")
    assert (await erase(PASSWORD)).status_code == 204
    assert [trace for trace in traces if trace in on_disk(app)] == []
    assert not any(map(app.services.journal.remembers, ids))
    with pytest.raises(UserError, match="audio_url"):
        await app.services.uploads.file(record.owner, upload.json()["audio_url"].split("/")[-1])
    assert len([name for name in await exported(app, luis) if name.endswith(".flac")]) == 6


async def test_a_key_exports_and_erases_one_of_its_users_and_never_all_by_mistake(app):
    key = keyed(app)
    gone, kept = [await one_of_each(app, key, SECRET, user_id=id) for id in ("1", "10")]
    once = {"headers": key | {"Idempotency-Key": "1"}, "json": SETUP | {"user_id": "1"}}
    await app.http.post(INTERVIEWS, **once)
    assert (await exported(app, key, user_id="1"))["interviews.jsonl"].count(b"\n") == 4

    assert (await app.http.post("/api/v1/me/erase", json={}, headers=key)).status_code == 422
    await app.http.post(
        "/api/v1/me/erase?user_id=1", json={}, headers=key | {"Idempotency-Key": "2"}
    )
    assert rows(app)["interviews"] == len(kept) and rows(app)["replies"] == 1  # the erasure's own
    assert not any(id.encode() in on_disk(app) for id in gone)


async def test_audio_goes_first_then_words_then_scores_in_every_format(app):
    session = await app.start(question_count=1)
    score = (await session.finish(STRONG))["final_score"]
    await session.settled()
    ids = await one_of_each(app, {}, SECRET)
    await add_recordings(app, list(ids)[:1])
    recordings = app.services.store.recordings

    await expire_after(app, 89)
    assert len(list(recordings.names())) == 2
    await expire_after(app, 91)
    assert list(recordings.names()) == [] and rows(app)["interviews"] == 4

    await expire_after(app, 366)
    assert set(rows(app)) == {"old_scores", "marks", "key_ids"}
    assert error_of(await session.request("GET", "/report")) == (404, "not_found")
    old = (await app.http.get("/api/v1/me/old-scores")).json()
    assert {each["session_id"]: each["score"] for each in old}[session.id] == score

    await expire_after(app, 731)
    assert set(rows(app)) == {"marks", "key_ids"}


async def test_what_was_stored_before_anything_expired_gets_its_whole_time(
    models, tmp_path, monkeypatch
):
    async with App(models, tmp_path) as app:
        await add_recordings(app, [(await app.start(consent=True)).id])
        with app.services.store.engine.begin() as connection:
            connection.execute(update(interviews).values(created_at=1e9, consented_at=1e9))
            upgrade = update(marks).where(marks.c.name == "retention_began")
            connection.execute(upgrade.values(at=app.services.journal.now()))
        await app.restart()
        assert any("VIVAVOZ_KEEP_AUDIO_DAYS" in notice for notice in app.services.notices)
        await expire_after(app, 89)
        assert len(list(app.services.store.recordings.names())) == 2

        for kind in ("WORDS", "SCORES"):
            monkeypatch.setenv(f"VIVAVOZ_KEEP_{kind}_DAYS", "forever")
        await app.restart()
        await expire_after(app, 5000)
        assert list(app.services.store.recordings.names()) == [] and rows(app)["interviews"] == 1


def test_every_table_has_an_owner_and_an_end():
    servers_own = {"marks", "key_ids", "llm_choice", "lti_keys", "lti_platforms", "lti_spent"}
    kept_until_erased = {"users", "question_sets", "question_lists", "concepts", "exams"}
    kept_until_erased |= {"mock_interviews"}  # the questions that a teacher set
    kept_until_erased |= {"ladder_invitations", "ladder_offers"}  # a teacher's, of no student
    for table in every_table():
        assert "owner" in table.c or table.name in servers_own, table.name
        follows = any(key.ondelete == "CASCADE" for key in table.foreign_keys)
        ends = follows or table is interviews or "expires_at" in table.c or "expires" in table.info
        assert ends or table.name in servers_own | kept_until_erased, f"{table.name} never expires"
