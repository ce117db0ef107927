"""Levels, waits, and who may change a grade."""

import pytest

from tests.support.app import error_of
from tests.support.gates import BARE, DAY_S, ORAL, Sat, start, try_to_start
from tests.support.students import knowing, students
from vivavoz.formats.gates.rules.setup import GateSetup

pytestmark = pytest.mark.stand_in_reader


async def report(app, kind, headers=None, **body):
    body = {"userId": "ana", "conceptId": "replication", "kind": kind} | body
    return await app.http.post(f"{ORAL}/written", json=body, headers=headers)


async def standing(app, user="ana", headers=None):
    params = {"userId": user} if user else {}
    return (await app.http.get(f"{ORAL}/levels", params=params, headers=headers)).json()[0]


def bearer(secret):
    return {"Authorization": f"Bearer {secret}"}


async def test_a_level_needs_its_written_condition_a_confirmed_pass_and_the_levels_below(app):
    defence = await start(app, "defense", userId="ana")
    await defence.finish(knowing())
    await defence.post("decision", result="pass", reason="I listened to it.")
    assert (await report(app, "project")).json()["level"] == 0

    check = await start(app, userId="ana")
    assert (await check.finish(knowing()))["result"] == "pass"
    for id in ("a", "b", "b"):
        assert not (await report(app, "micro_test", resultId=id)).json()["steps"][0]["written"]
    provisional = (await report(app, "micro_test", resultId="c")).json()
    assert provisional["level"] == 0 and provisional["steps"][0]["provisional"]

    assert not (await check.post("decision"))["provisional"]
    await app.restart()
    assert (await standing(app))["level"] == 2
    assert (await standing(app, "beto"))["level"] == 0


async def test_the_owner_may_trust_the_built_in_examiner(app, monkeypatch):
    await (await start(app, userId="ana")).finish(knowing())
    await report(app, "test", score=60)
    monkeypatch.setenv("VIVAVOZ_GATE_TRUST_BUILTIN", "true")
    await app.restart()
    assert (await standing(app))["level"] == 1


async def test_a_fail_opens_after_a_day_and_once_its_section_is_marked_read(app):
    sat = await start(app, userId="ana")
    verdict = await sat.finish(students()["pleading"])
    assert verdict["result"] == "fail" and verdict["section"] in verdict["feedback"]
    assert error_of(await try_to_start(app, userId="ana")) == (409, "not_yet")
    app.skipped_s += DAY_S
    assert error_of(await try_to_start(app, userId="ana")) == (409, "must_reread")
    assert not (await sat.post("read"))["mustReread"]
    again = await start(app, userId="ana")
    assert again.id != sat.id and again.question["text"] != sat.asked[0]["text"]


async def test_starting_again_gives_the_open_attempt_and_not_another_question(app):
    sat = await start(app, userId="ana")
    await sat.say("Copies.")
    again = await start(app, userId="ana")
    assert (again.id, again.question, again.started["resumed"]) == (sat.id, sat.question, True)


@pytest.mark.parametrize("leaves", ["stops", "walks away"])
async def test_a_stopped_gate_resumes_next_day_at_its_phase_with_a_fresh_question(app, leaves):
    sat = await start(app, userId="ana")
    await sat.say(knowing()(sat.question["text"]))
    if leaves == "stops":
        await sat.post("stop")
    else:
        app.skipped_s += 9 * 60
        assert (await sat.get())["question"] == sat.question
        app.skipped_s += 61
    assert (await sat.get())["state"] == "stopped"
    verdict = await sat.verdict()
    assert (verdict["result"], verdict["partial"]) == (None, True)
    assert error_of(await sat.request("POST", "resume")) == (409, "not_yet")
    assert error_of(await try_to_start(app, userId="ana")) == (409, "not_yet")

    app.skipped_s += DAY_S
    resumed = await start(app, userId="ana")
    assert (resumed.id, resumed.question["phase"]) == (sat.id, sat.question["phase"])
    assert resumed.question["text"] != sat.question["text"]
    verdict = await resumed.finish(knowing())
    assert (verdict["result"], verdict["partial"]) == ("pass", False)


async def test_the_local_user_practises_during_a_wait_and_it_raises_no_level(app):
    await (await start(app)).finish(students()["pleading"])
    practice = await start(app)
    assert practice.started["practice"] and (await practice.finish(knowing()))["result"] == "pass"
    await practice.post("decision")
    assert (await standing(app, None))["steps"][0]["oral"] == "fail"


async def test_an_override_needs_a_reason_and_the_grades_history_is_kept(app):
    sat = await start(app, userId="ana")
    await sat.finish(students()["pleading"])
    await sat.post("appeal", reason="I was nervous.")
    review = await sat.get("review")
    assert "appealed" in review["flags"] and review["missedKeyPoints"]
    scores = {"coherence": 2, "reactivity": 1, "depth": 1}
    for body in ({"dimensionScores": scores}, {"dimensionScores": {"ownership": 2}, "reason": "x"}):
        assert error_of(await sat.request("POST", "decision", json=body))[0] == 422
    review = await sat.post("decision", dimensionScores=scores, reason="She told me in person.")
    assert not {"appealed", "provisional"} & set(review["flags"])
    verdict = await sat.verdict()
    assert (verdict["result"], verdict["opensAt"], verdict["mustReread"]) == ("pass", None, False)
    assert [each["kind"] for each in verdict["history"]] == ["appealed", "overridden"]
    assert "missedKeyPoints" not in verdict


async def test_a_withheld_verdict_shows_nothing_until_it_is_released(app):
    gates = app.gates
    setup = GateSetup(gate="quick_check", concept=BARE, locale="en", on_ladder=False, withheld=True)
    record = await gates.starter.begin("local", setup)
    sat = Sat(app, {"sessionId": record.id, "firstQuestion": {"text": record.turns[0].ask.text}})
    hidden = await sat.finish(lambda _: "No idea.")
    assert hidden["withheld"] and not any(hidden[k] for k in ("result", "feedback", "rubric"))
    assert error_of(await sat.request("POST", "appeal", json={"reason": "x"})) == (
        409,
        "no_verdict",
    )
    assert (await sat.get("review"))["result"]
    await gates.release(record.id, "teacher")
    assert (await sat.verdict())["result"]


async def test_no_student_request_can_write_a_verdict_a_level_or_an_accommodation(app):
    accounts, now = app.services.accounts, app.services.journal.now()
    admin, learner = (accounts.book.add(role, role, None, now) for role in ("admin", "learner"))
    as_admin, as_learner = [bearer((await accounts.new_login(u))[0]) for u in (admin, learner)]
    as_platform = bearer(accounts.book.new_key("platform", now))
    extra = {"accommodations": {"extraTime": 2}}
    assert (await try_to_start(app, headers=as_learner, **extra)).status_code == 403
    assert (await try_to_start(app, headers=as_learner, userId="ana")).status_code == 403
    granted = await start(app, headers=as_platform, userId="ana", **extra)
    assert granted.question["limitSeconds"] == 60

    sat = await start(app, headers=as_learner, result="pass", level=4)
    await sat.finish(students()["pleading"])
    claimed = {"result": "pass", "dimensionScores": {"depth": 2}, "reason": "Mine."}
    for headers in (as_learner, bearer(sat.started["token"])):
        sat.headers = headers
        assert (await sat.post("/verdict", **claimed))["result"] == "fail"
        for method, path in (("POST", "decision"), ("POST", "regrade"), ("GET", "review")):
            assert (await sat.request(method, path, json=claimed)).status_code == 403
        assert (await report(app, "test", sat.headers, userId=None, score=99)).status_code == 403
    sat.headers = as_platform
    assert (await sat.request("POST", "decision", json=claimed)).status_code == 404
    assert (await standing(app, None, as_learner))["level"] == 0
    assert error_of(await try_to_start(app, headers=as_learner)) == (409, "not_yet")

    sat.headers = as_admin
    await sat.post("decision", **claimed)
    await report(app, "test", as_admin, userId="learner", score=99)
    assert (await standing(app, None, as_learner))["level"] == 1


async def test_with_no_login_an_attempts_token_still_speaks_only_for_its_student(app):
    sat = await start(app)
    sat.headers = bearer(sat.started["token"])
    await sat.finish(knowing())
    assert (await sat.request("POST", "decision", json={})).status_code == 403
    assert (await report(app, "project", sat.headers)).status_code == 403
