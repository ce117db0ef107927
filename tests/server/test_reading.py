"""What follows from the local model's reading, and from having to wait for it."""

import json

import pytest

from tests.support import drills
from tests.support.answers import STRONG
from tests.support.app import App
from tests.support.gate_answers import concept, sitting
from tests.support.gates import DAY_S, start
from tests.support.llm_gate_replies import gate_marks
from tests.support.llm_server import LlmServer
from tests.support.reader import NAME, StandInModel, reading_with
from tests.support.students import knowing
from vivavoz.core.marks import DecisionRequest
from vivavoz.examiner.local.status import Status
from vivavoz.formats.gates.rules.examining import Question

pytestmark = pytest.mark.stand_in_reader

BACKWARDS = "The followers send each write backwards to the leader."


def become(app, state):
    app.models.reader.model.status = Status(state)


async def sit(app, *first_answers):
    """A student who knows it, after those answers."""
    sat, answers, student = await start(app), iter(first_answers), knowing()
    await sat.finish(lambda question: next(answers, "{}").format(student(question)))
    return sat


async def final_verdict(sat):
    services = sat.app.services
    await services.journal.wait(sat.id, lambda record: not services.work.todo(record), 60)
    return await sat.verdict()


async def test_a_report_is_pending_through_the_download_and_a_restart(app):
    become(app, "downloading")
    session = await app.start(question_count=1)
    assert (await session.finish(STRONG))["pending"]["grades"]
    [listed] = (await app.http.get("/api/v1/interviews/history")).json()["interviews"]
    assert listed["pending"]
    assert (await app.http.get("/api/v1/info")).json()["local_model"]["state"] == "downloading"

    await app.restart()
    become(app, "ready")
    await session.settled()
    report = await session.get("/report")
    assert (report["pending"]["grades"], report["examiners"]) == (False, [NAME])


async def test_a_gate_has_no_result_until_the_model_has_read_it(app):
    become(app, "downloading")
    sat = await sit(app)
    waiting = await sat.verdict()
    assert (waiting["pending"], waiting["result"], waiting["dimensionScores"]) == (True, None, {})
    become(app, "ready")
    verdict = await final_verdict(sat)
    assert (verdict["pending"], verdict["result"], verdict["examiner"]) == (False, "pass", NAME)


@pytest.mark.parametrize("state", ["off", "unavailable"])
async def test_with_no_model_terms_are_counted_and_nobody_passes(app, state):
    become(app, state)
    verdict = await (await sit(app)).verdict()
    assert (verdict["pending"], verdict["result"]) == (False, None)
    assert "terms" in verdict["feedback"]
    report = await (await app.start(question_count=1)).finish(STRONG)
    assert report["structure_only"] and not report["pending"]["grades"]


async def test_a_download_that_fails_leaves_no_gate_waiting(app):
    become(app, "downloading")
    sat = await sit(app)
    become(app, "unavailable")
    verdict = await sat.verdict()
    assert (verdict["pending"], verdict["examiner"]) == (False, "builtin")


async def test_a_slow_reading_holds_up_no_follow_up_and_still_decides_the_marks(models, tmp_path):
    slow = StandInModel()
    slow.delay_s = 3600
    async with App(reading_with(models, slow), tmp_path, question_deadline_s=0.05) as app:
        sat = await start(app)
        assert (await sat.say(f"{knowing()('')} {BACKWARDS}"))["followUp"]
        slow.delay_s = 0
        await sat.finish(knowing())
        assert (await final_verdict(sat))["contradictions"]


async def test_a_contradiction_that_stands_cannot_pass_and_is_shown_with_what_to_review(app):
    verdict = await final_verdict(await sit(app, "{} " + BACKWARDS))
    [wrong] = verdict["contradictions"]
    assert verdict["result"] != "pass" and wrong["text"] in BACKWARDS
    assert wrong["text"] in verdict["feedback"] and wrong["idea"] in verdict["feedback"]


async def test_a_contradiction_that_the_student_takes_back_does_not_stand(app):
    taken_back = "I was wrong about who sends what. {}"
    verdict = await final_verdict(await sit(app, "{} " + BACKWARDS, "{}", taken_back))
    assert verdict["contradictions"] == []


@pytest.mark.parametrize(("opening", "grasp"), [("You're right.", "wrong"), ("Not quite.", "deep")])
async def test_agreeing_with_a_false_claim_is_wrong_whatever_reasons_follow(app, opening, grasp):
    claim, key = "Replicas make backups needless.", "A delete is copied to every replica."
    asked = Question("false_claim", "false_claim", claim, (key,), (claim,))
    answer = f"{opening} A delete of some table is copied to every replica within a few seconds."
    sat = sitting(concept("replication", "en"), "en", "socratic", (asked, answer))
    marks = await app.gates.panel.builtin.rate(sat, app.models.reader)
    assert marks.readings[0].grasp == grasp


async def test_an_llms_middling_marks_pass_nobody_whom_it_read_as_wrong(models, tmp_path):
    marks = {"coherence": 1, "reactivity": 2, "depth": 1}
    with LlmServer() as llm:
        llm.replies["gate_rate"] = lambda call: gate_marks(
            call, marks, answers=[{"turn": 3, "grasp": "wrong", "quote": BACKWARDS, "key_point": 1}]
        )
        async with App(models, tmp_path, llm.settings("anthropic"), report_deadline_s=60) as app:
            verdict = await (await sit(app, "{}", "{}", BACKWARDS)).verdict()
    assert (verdict["dimensionScores"], verdict["result"]) == (marks, "retry")
    assert "backwards" in verdict["contradictions"][0]["text"]


async def test_a_model_that_comes_later_changes_no_confirmed_grade(app):
    become(app, "off")
    sat = await sit(app, "{} " + BACKWARDS)
    await app.gates.decide(sat.id, DecisionRequest("teacher", result="pass", reason="Heard it."))
    confirmed = await sat.verdict()
    become(app, "ready")
    app.skipped_s += DAY_S
    await app.restart()
    assert await final_verdict(sat) == confirmed


async def test_misconduct_is_flagged_caps_the_score_and_is_no_strength(app):
    session = await app.start(question_count=1)
    await session.finish(f"{STRONG} I falsified the test results to ship on time.")
    await session.settled()
    report = await session.get("/report")
    assert report["final_score"] <= 35 and report["strengths"] == []
    assert "falsified" in report["questions"][0]["score"]["misconduct"]["text"]
    assert report["improvements"][0]["resources"][0].startswith("/api/v1/exercises/integrity")


async def test_two_answers_out_of_eight_are_no_whole_interview(models, tmp_path):
    async with App(models, tmp_path, shipped_bank=True) as app:
        session = await app.start(question_count=8)
        while (await session.get())["progress"] < 2:
            await session.say(STRONG)
        report = await session.post("/complete")
    assert (report["partial"], report["scored_questions"]) == (True, 2)


@pytest.mark.speech
async def test_a_garbled_answer_is_marked_so_and_not_scored(app, corpus):
    session = await app.start(question_count=1, mode="audio", consent=True)
    await session.upload((corpus / "field/garbled-a.wav").read_bytes())
    await session.post("/complete")
    await session.settled()
    report = await session.get("/report")
    assert report["questions"][0]["score"]["poorly_heard"] and report["final_score"] is None


async def test_a_drills_key_decides_its_grade_and_is_never_sent_during_the_run(app):
    key, scores = "Every write gets slower, since the index is updated too.", []
    for answer in (drills.ANSWERS[0], "It works backwards and makes writes faster."):
        drill = await drills.start(app, drills.a_set({"key": key}))
        assert key not in json.dumps([drill.created, await drill.say(answer), await drill.get()])
        await drill.post("/complete")
        await drill.post("/grades")
        await drill.settled()
        scores.append((await drill.post("/grades"))["answers"][0]["score"]["overall"])
    assert scores == [95, 10]
