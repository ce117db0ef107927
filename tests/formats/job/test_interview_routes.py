import asyncio

import pytest

from tests.support.answers import CV, STRONG, VAGUE
from tests.support.app import INTERVIEWS, App, error_of

MINUTE = 60


async def test_the_least_set_up_gives_eight_questions_in_spanish(app):
    response = await app.http.post(INTERVIEWS, json={"role": "Analista", "industry": "Banca"})
    created = response.json()
    assert response.status_code == 201
    assert created["token"] and created["expires_at"]
    assert created["config"]["language"] == "es-PE"
    assert created["first_question"]["type"] in ("behavioral", "situational")
    status = (await app.http.get(f"{INTERVIEWS}/{created['session_id']}/status")).json()
    assert status.pop("time_remaining_seconds") in range(29 * MINUTE, 30 * MINUTE + 1)
    assert status == {"state": "questioning", "current_question": 1, "total_questions": 8}


async def test_a_vague_answer_gets_one_follow_up_and_is_scored_with_it(app):
    session = await app.start()
    first = await session.say(VAGUE)
    assert first["next_question"]["follow_up_context"] == session.created["first_question"]["text"]
    assert (first["progress"], first["score"]["examiner"]) == (0, "builtin")
    second = await session.say(STRONG)
    assert (second["progress"], second["next_question"]["follow_up_context"]) == (1, None)
    assert second["score"]["overall"] > first["score"]["overall"]
    assert second["score"]["tip"] in second["feedback"]
    last = await session.say(STRONG)
    assert (last["progress"], last["next_question"]) == (2, None)
    assert last["score"]["quote"]["text"] in STRONG


async def test_a_repeated_turn_gets_its_first_reply_again(app):
    session = await app.start()
    twins = await asyncio.gather(session.say(VAGUE, turn=1), session.say(VAGUE, turn=1))
    await session.finish(STRONG)
    await app.restart()
    later = await session.say("anything else", turn=1)
    assert [twin | {"replayed": True} for twin in twins] == [later] * 2
    assert (await session.get())["turns"][0]["answer"] == VAGUE


async def test_an_answer_out_of_turn_or_after_the_end_is_refused(app):
    session = await app.start()
    early = await session.request("POST", "/respond", json={"response_text": "a", "turn": 2})
    assert error_of(early) == (409, "turn_taken")
    assert error_of(await session.request("GET", "/report")) == (409, "interview_open")
    await session.post("/complete")
    late = await session.request("POST", "/respond", json={"response_text": "a"})
    assert error_of(late) == (409, "interview_over")


async def test_a_skipped_question_earns_nothing_and_skipping_it_twice_skips_no_other(app):
    session = await app.start()
    await session.post("/skip", turn=1)
    view = await session.post("/skip", turn=1)
    assert (view["turn"], view["progress"], view["turns"][0]["skipped"]) == (2, 1, True)
    report = await session.finish(STRONG)
    skipped, answered = (q["score"]["overall"] for q in report["questions"])
    assert (skipped, report["final_score"]) == (None, pytest.approx(answered / 2, abs=0.01))


async def test_the_last_answer_can_be_given_again(app):
    session = await app.start(question_count=3)
    poor = await session.say("I don't know.")
    assert (await session.post("/turns/1/redo"))["turn"] == 1
    better = await session.say(STRONG, turn=1)
    assert better["score"]["overall"] > poor["score"]["overall"] + 25
    await session.say(STRONG)
    assert error_of(await session.request("POST", "/turns/1/redo")) == (409, "turn_taken")


async def test_a_correction_is_graded_again_even_after_the_end(app):
    session = await app.start(question_count=1)
    await session.say("I don't know.")
    before = await session.post("/complete")
    await session.put("/turns/1/transcript", text=STRONG)
    after = await session.get("/report")
    assert after["final_score"] > before["final_score"] + 25
    assert (after["transcript"], bool(after["strengths"])) == ("corrected", True)
    unanswered = await session.request("PUT", "/turns/2/transcript", json={"text": "a"})
    assert error_of(unanswered) == (409, "not_answered")


async def test_code_alone_is_an_answer_and_keeps_its_indentation(app):
    session = await app.start()
    await session.post("/respond", code="  return a + b\n")
    assert (await session.get())["turns"][0]["code"] == "  return a + b\n"


async def test_phone_mode_shows_no_feedback_until_the_report(app):
    session = await app.start(mode="phone")
    reply = await session.say(STRONG)
    assert (reply["score"]["overall"], reply["feedback"]) == (None, "")
    assert (await session.get())["feedback"] == []
    assert (await session.post("/complete"))["final_score"] > 50


async def test_when_the_time_is_up_the_answer_being_typed_is_still_taken(app):
    session = await app.start(duration_minutes=5)
    app.skipped_s = 5 * MINUTE
    view = await session.get()
    assert (view["end_reason"], view["time_remaining_seconds"]) == ("time", 0)
    assert (await session.say(STRONG, turn=1))["next_question"] is None
    assert (await session.post("/complete"))["final_score"] > 50


async def test_an_idle_interview_is_abandoned_with_its_answers_kept(app):
    session = await app.start()
    await session.say(STRONG)
    app.skipped_s = 31 * MINUTE
    await app.services.upkeep.sweep()
    assert app.services.journal.store.records.load(session.id).end_reason == "idle"
    report = await session.post("/complete")
    assert (report["state"], report["final_score"] > 50) == ("abandoned", True)


async def test_an_hour_later_it_is_archived_and_still_says_complete(app):
    session = await app.start(question_count=1)
    await session.finish(STRONG)
    app.skipped_s = 61 * MINUTE
    assert (await session.get("/status"))["state"] == "complete"
    assert error_of(await session.request("POST", "/turns/1/redo")) == (409, "interview_over")


async def test_a_token_opens_its_own_interview_until_it_expires(app):
    session, other = await app.start(), await app.start()
    fresh = (await session.post("/token"))["token"]

    async def status_with(token):
        return (
            await session.request("GET", headers={"Authorization": f"Bearer {token}"})
        ).status_code

    tokens = (session.created["token"], fresh, other.created["token"], "nonsense")
    assert [await status_with(token) for token in tokens] == [200, 200, 401, 401]
    app.skipped_s = 25 * 60 * MINUTE
    assert await status_with(fresh) == 401


async def test_questions_asked_lately_are_avoided(app):
    asked = [(await app.start()).created["first_question"]["id"] for _ in range(3)]
    assert len(set(asked)) == 3


async def test_a_cv_draws_the_questions_towards_it(models, tmp_path):
    cv = "I tune slow SQL queries, design database indexes and run PostgreSQL migrations."
    async with App(models, tmp_path, shipped_bank=True) as app:
        setup = {"role": "Backend developer", "question_types": ["technical"], "question_count": 1}
        text = (await app.start(cv_text=cv, **setup)).created["first_question"]["text"].lower()
    assert any(word in text for word in ("database", "query", "sql", "index", "table")), text


@pytest.mark.parametrize(("consent", "kept"), [(True, True), (False, False)])
async def test_the_cv_is_used_redacted_and_outlives_a_restart_only_with_consent(app, consent, kept):
    session = await app.start(cv_text=CV, consent=consent)
    setup = (await app.interviews.load(session.id)).setup
    assert "Kubernetes" in setup.terms and "45678912" not in setup.cv
    await app.restart()
    assert (await session.get())["config"]["has_cv"] is kept


async def test_a_document_gives_its_text_and_is_not_stored(app):
    before = app.stored_bytes()
    read = await app.http.post("/api/v1/documents", files={"file": ("cv.txt", CV.encode())})
    assert "Zorzalpay" in read.json()["text"]
    assert app.stored_bytes() == before
    broken = await app.http.post("/api/v1/documents", files={"file": ("cv.pdf", b"%PDF-1.4 no")})
    assert error_of(broken) == (422, "document_corrupt")


async def test_the_server_describes_itself(app):
    assert (await app.http.get("/readyz")).status_code == 200
    info = (await app.http.get("/api/v1/info")).json()
    assert (info["examiner"], set(info["voices"])) == ("builtin", {"es", "en"})
    assert info["sent_elsewhere"] == []
    assert f"{INTERVIEWS}/{{id}}/respond" in (await app.http.get("/openapi.json")).json()["paths"]
