from typing import get_args

from tests.support.answers import STRONG, VAGUE
from tests.support.app import INTERVIEWS, error_of
from vivavoz.core.grades import Criterion

POSTING = "Requirements:\n- Experience interviewing customers\n- Fluent Japanese and Korean"


async def test_with_no_answers_there_is_no_score_and_nothing_is_claimed(app):
    report = await (await app.start()).post("/complete")
    assert (report["state"], report["final_score"], report["fluency"]) == ("complete", None, None)
    assert report["strengths"] == report["improvements"] == report["examiners"] == []


async def test_a_strong_interview_is_praised_in_its_own_words(app):
    session = await app.start(job_posting=POSTING)
    report = await session.finish(STRONG)
    assert report["final_score"] > 60 and report["dimension_scores"]["technical"] is None
    assert (report["weights"]["row"], report["examiners"]) == ("product_manager/mid", ["builtin"])
    assert 1 <= len(report["strengths"]) <= 3
    for line, claim in zip(report["strengths"], report["strength_details"], strict=True):
        assert claim["quote"]["text"] in STRONG and claim["quote"]["text"] in line
    assert [need["shown"] for need in report["requirements"]] == [True, False]
    segments = report["questions"][0]["turns"][0]["segments"]
    assert "".join(segment["text"] for segment in segments) == STRONG
    assert {"situation", "action", "result"} <= {segment["star"] for segment in segments}
    assert (report["transcript"], any(report["pending"].values())) == ("typed", False)
    assert report == await session.post("/complete") == await session.get("/report")


async def test_fine_as_an_answer_gets_a_low_score_and_no_invented_strength(app):
    report = await (await app.start()).finish("fine")
    assert (report["final_score"] < 25, report["strengths"]) == (True, [])


async def test_each_improvement_has_an_exercise_at_a_link_that_works(app):
    report = await (await app.start()).finish(VAGUE)
    assert 1 <= len(report["improvements"]) <= 3
    for improvement, resource in zip(report["improvements"], report["resources"], strict=True):
        assert improvement["quote"]["text"] in VAGUE
        assert improvement["resources"] == [resource["url"]]
        assert improvement["exercise"]["steps"][0] in (await app.http.get(resource["url"])).text
    for exercises in app.job.material.exercises.values():
        assert set(exercises) == {*get_args(Criterion), "integrity"}


async def test_the_report_and_the_history_show_the_change(app):
    first = await (await app.start()).finish(VAGUE)
    other = await (await app.start(role="Contadora")).finish(VAGUE)
    second = await (await app.start(role="Product owner")).finish(STRONG)
    assert first["comparison"] is other["comparison"] is None
    change = second["comparison"]
    assert change["session_id"] == first["session_id"]
    assert change["score_change"] == round(second["final_score"] - first["final_score"], 2) > 0
    assert change["dimension_changes"]["content"] > 0

    page = (await app.http.get(f"{INTERVIEWS}/history?limit=1&role=product")).json()
    assert (page["total"], page["has_more"]) == (2, True)
    assert page["interviews"][0]["session_id"] == second["session_id"]
    assert [p["final_score"] for p in page["trend"]] == [
        first["final_score"],
        second["final_score"],
    ]


async def test_one_question_again_shows_both_attempts(app):
    first = await app.start()
    question = (await first.finish(VAGUE))["questions"][1]
    again = await app.start(retry_of={"session_id": first.id, "question_id": question["id"]})
    assert again.created["first_question"]["text"] == question["text"]
    report = await again.finish(STRONG)
    earlier, (present,) = report["earlier_attempt"], report["questions"]
    assert earlier["question"]["turns"][0]["answer"] == VAGUE
    assert earlier["score_change"] > 25 and report["comparison"] is None
    scores = (question["score"]["overall"], present["score"]["overall"])
    assert (present["times_asked"], present["mean_score"]) == (2, round(sum(scores) / 2, 2))


async def test_a_question_and_its_feedback_can_be_rated_one_at_a_time(app):
    session = await app.start()
    await session.put("/questions/1/rating", relevance=5)
    await session.put("/questions/1/rating", feedback=2)
    unasked = await session.request("PUT", "/questions/2/rating", json={"feedback": 2})
    assert error_of(unasked) == (404, "not_found")
    report = await session.post("/complete")
    assert report["questions"][0]["rating"] == {"relevance": 5, "feedback": 2}
