"""Marks on her own scale and by question, the sample, and a key that is corrected."""

import io
import zipfile
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.app import App, error_of
from tests.support.classes import Teacher
from tests.support.mixed_class import ANSWERS, WORDING, Knowing
from tests.support.reader import reading_with
from vivavoz.classroom.rules import sample
from vivavoz.classroom.rules.enrolment import AssignedAttempt, Terms
from vivavoz.classroom.rules.papers import Paper
from vivavoz.classroom.rules.wrong_ideas import Statement, recurring
from vivavoz.core.marked import MarkedQuestion, total_with
from vivavoz.core.marks import Mark
from vivavoz.store import personal

RIGHT, WRONG = ([turn[0] for turn in ANSWERS[kind]] for kind in ("right", "wrong"))
ROSTER = "id,name\n" + "".join(f"{n},Student {n}\n" for n in range(8))


@pytest.fixture
async def app(models, tmp_path):
    async with App(reading_with(models, Knowing()), tmp_path / "data") as running:
        yield running


@pytest.fixture
async def teacher(app):
    teacher = Teacher(app.http)
    teacher.students = iter(await teacher.open_class(ROSTER))
    teacher.concept = await teacher("POST", "/concepts", language="es-PE", wording=WORDING)
    await teacher.approve(teacher.concept)
    id = await teacher.assign(concept_id=teacher.concept["concept_id"], out_of=20, pass_score=55)
    teacher.id, teacher.assignment = id, f"assignments/{id}"
    return teacher


async def sit(teacher, answers):
    said = iter(answers)
    seat = await next(teacher.students).sit(teacher.id, lambda _: next(said))
    return await teacher("GET", f"attempts/{seat.id}")


async def mark(teacher, review, number, score):
    path = f"attempts/{review['session_id']}"
    query = {"question_id": review["questions"][number]["question_id"]}
    reply = await teacher.request(
        "PUT", f"{path}/question-mark", params=query, json={"score": score}
    )
    assert reply.is_success, reply.text
    return await teacher("GET", path)


def statuses(review):
    return [[point["status"] for point in each["points"]] for each in review["questions"]]


async def test_each_point_is_stated_contradicted_or_absent_with_its_words(teacher):
    review = await sit(teacher, [RIGHT[0], WRONG[1], "No sé."])
    first, second, third = statuses(review)
    assert ("stated" in first, second, set(third)) == (True, ["contradicted"], {"absent"})
    assert review["questions"][1]["points"][0]["quote"]["text"] in WRONG[1]
    assert "contradiction" in review["flags"]


async def test_a_gate_takes_any_mark_and_keeps_it_through_an_appeal(teacher):
    path = f"attempts/{(await sit(teacher, RIGHT))['session_id']}"
    low = await teacher("POST", f"{path}/decision", score=52.5, reason="Leyó sus apuntes.")
    assert (low["score"], low["result"], low["provisional"]) == (52.5, "fail", False)
    high = await teacher("POST", f"{path}/decision", score=57.5, reason="Lo pensé mejor.")
    assert (high["score"], high["result"]) == (57.5, "pass")
    assert (await teacher("POST", f"{path}/decision"))["score"] == 57.5
    by_lines = await teacher("POST", f"{path}/decision", dimension_scores={"depth": 1}, reason="x")
    assert by_lines["score"] == 83.3


async def test_her_mark_on_the_last_question_decides_the_attempt(teacher):
    review = await sit(teacher, RIGHT)
    for number, score in enumerate((100, 50)):
        review = await mark(teacher, review, number, score)
    assert (review["reviewed"], review["score"], review["score_by_question"]) == (False, 100, 83.33)
    review = await mark(teacher, review, 2, 0)
    assert (review["reviewed"], review["score"], review["result"]) == (True, 50, "fail")


async def test_a_release_takes_in_the_questions_that_she_has_marked(teacher):
    review = await mark(teacher, await sit(teacher, RIGHT), 0, 40)
    await teacher("POST", f"{teacher.assignment}/release", unreviewed_too=True)
    review = await teacher("GET", f"attempts/{review['session_id']}")
    assert (review["released"], review["score"]) == (True, 80)


async def test_a_later_mark_for_a_question_moves_her_own_mark_and_does_not_undo_it(teacher):
    review = await sit(teacher, RIGHT)
    await teacher("POST", f"attempts/{review['session_id']}/decision", score=40, reason="Leyó.")
    review = await mark(teacher, review, 0, 100)
    assert (review["score"], review["result"]) == (40, "fail")
    assert (await mark(teacher, review, 1, 70))["score"] == 30


async def test_a_result_that_she_overturned_outlasts_a_mark_for_a_question(teacher):
    review = await sit(teacher, RIGHT)
    path = f"attempts/{review['session_id']}/decision"
    await teacher("POST", path, result="fail", reason="Copió.")
    review = await mark(teacher, review, 0, 70)
    assert (review["score"], review["result"]) == (90, "fail")


async def test_a_lower_mark_for_a_question_gains_no_pass(teacher):
    review = await sit(teacher, RIGHT)
    path = f"attempts/{review['session_id']}/decision"
    capped = await teacher("POST", path, dimension_scores={"depth": 0}, reason="Superficial.")
    assert (capped["score"], capped["result"]) == (66.7, "retry")
    review = await mark(teacher, review, 0, 85)
    assert (review["score"], review["result"]) == (61.7, "retry")


async def test_a_release_holds_back_marks_that_make_no_grade_yet(models, tmp_path):
    """The quick reader alone gives no result to answers that have the right terms."""
    async with App(models, tmp_path) as app:
        teacher = Teacher(app.http)
        ana, *_ = await teacher.open_class()
        concept = await teacher("POST", "/concepts", language="es-PE", wording=WORDING)
        await teacher.approve(concept)
        id, said = await teacher.assign(concept_id=concept["concept_id"]), iter(RIGHT)
        seat = await ana.sit(id, lambda _: next(said))
        review = await mark(teacher, await teacher("GET", f"attempts/{seat.id}"), 0, 10)
        assert (review["score"], review["score_by_question"]) == (None, None)
        done = await teacher("POST", f"assignments/{id}/release", unreviewed_too=True)
        assert done == {"released": 0, "held": 1}


def test_a_low_mark_lowers_a_grade_whose_questions_have_none():
    """As in an attempt that was graded before questions were read one by one."""
    questions = [MarkedQuestion(id, "", ()) for id in "abc"]
    assert [total_with({"a": hers}, questions, 60) for hers in (30, 60, 90)] == [50, 60, 70]


async def test_the_sure_ones_are_confirmed_only_after_the_sample(teacher):
    wrong = await sit(teacher, WRONG)
    everyone = [(await sit(teacher, RIGHT))["session_id"] for _ in range(7)] + [wrong["session_id"]]
    confirm = f"{teacher.assignment}/confirm"
    refused = await teacher.request("POST", confirm, json={"session_ids": everyone})
    assert error_of(refused) == (409, "sample_unchecked")

    progress = await teacher("GET", f"{teacher.assignment}/marking")
    assert (progress["doubtful"], len(progress["waiting"])) == ([wrong["session_id"]], 2)
    for id in progress["sample"]:
        await teacher("POST", f"attempts/{id}/decision")
    assert await teacher("POST", confirm, session_ids=everyone) == {"confirmed": 2}
    assert await teacher("POST", confirm, session_ids=everyone) == {"confirmed": 0}
    progress = await teacher("GET", f"{teacher.assignment}/marking")
    assert (progress["doubtful"], progress["reviewed"]) == ([wrong["session_id"]], 5)


async def test_a_corrected_key_has_the_undecided_attempts_read_again(app, teacher):
    decided, undecided = await sit(teacher, RIGHT), await sit(teacher, RIGHT)
    decided = await teacher("POST", f"attempts/{decided['session_id']}/decision")
    added = "El plazo de caducidad no admite suspensión."
    wording = WORDING | {"key_points": [added], "openings": [{"text": "¿Otra pregunta?"}]}
    path = f"/concepts/{teacher.concept['concept_id']}"
    await teacher.approve(await teacher("PUT", path, wording=wording))

    await app.restart()
    teacher.http = app.http
    again = await teacher("GET", f"attempts/{undecided['session_id']}")
    first = again["questions"][0]
    assert (first["text"], first["points"][1]["text"]) == (WORDING["openings"][0]["text"], added)
    assert again["revision"] > undecided["revision"]
    assert await teacher("GET", f"attempts/{decided['session_id']}") == decided

    await teacher("POST", f"attempts/{again['session_id']}/release")
    student = (await app.services.journal.load(again["session_id"])).owner
    with zipfile.ZipFile(
        io.BytesIO(b"".join(personal.export(app.services.store, student)))
    ) as file:
        assert "no admite" not in file.read("entries.jsonl").decode()


async def test_a_wrong_idea_is_named_once_two_students_hold_it(teacher):
    await sit(teacher, [RIGHT[0], WRONG[1], WRONG[2]])
    assert await teacher("GET", f"{teacher.assignment}/wrong-ideas") == []
    await sit(teacher, [RIGHT[0], WRONG[1], RIGHT[2]])
    [idea] = await teacher("GET", f"{teacher.assignment}/wrong-ideas")
    assert idea["against"].startswith("No puede pedir") and idea["text"] in WRONG[1]
    assert {each["name"] for each in idea["quotes"]} == {"Student 0", "Student 1"}


def test_one_student_who_repeats_an_error_is_not_a_recurring_one():
    said = [Statement("ana", "key"), Statement("ana", "key"), Statement("eva", "key")]
    assert recurring(said, np.array([[1, 0], [1, 0], [0, 1]], np.float32)) == []


def test_a_result_that_she_overturns_doubles_the_sample():
    passed = Mark(100, "pass")
    sittings = (AssignedAttempt(str(n), "owner", "assignment", 1, 0) for n in range(40))
    papers = [Paper(each, "graded", passed, passed, sureness=1) for each in sittings]
    drawn = sample.sample(papers)
    papers[papers.index(drawn[0])] = replace(drawn[0], mark=Mark(10, "fail"), reviewed=True)
    assert (len(drawn), len(sample.sample(papers)), len(sample.waiting(papers))) == (5, 10, 30)


SCORE = st.integers(0, 100).map(float)


@given(st.lists(st.tuples(SCORE, st.none() | SCORE, st.integers(1, 5)), min_size=1), SCORE)
def test_her_marks_move_the_whole_within_its_scale_and_agreeing_moves_nothing(rows, examiners):
    questions = [MarkedQuestion(str(n), "", (), (), s, w) for n, (s, _, w) in enumerate(rows)]
    hers = {str(n): score for n, (_, score, _) in enumerate(rows) if score is not None}
    assert 0 <= total_with(hers, questions, examiners) <= 100
    assert (
        total_with({each.id: each.score for each in questions}, questions, examiners) == examiners
    )


async def test_an_excuse_for_not_knowing_is_no_contradiction(teacher):
    excuse = (
        "No sé, la verdad. Leí el libro backwards y no llegué a esa parte para la clase de hoy."
    )
    review = await sit(teacher, [excuse, *RIGHT[1:]])
    assert (set(statuses(review)[0][1:]), "contradiction" in review["flags"]) == ({"absent"}, False)


async def test_a_preview_gives_the_grade_that_the_decision_will_and_saves_nothing(teacher):
    review = await sit(teacher, RIGHT)
    path = f"attempts/{review['session_id']}"
    marks = {"question_scores": {each["question_id"]: 50 for each in review["questions"]}}
    preview = await teacher("POST", f"{path}/decision/preview", **marks)
    assert preview == {"score": 50, "result": "fail"}
    assert await teacher("GET", path) == review
    decided = await teacher("POST", f"{path}/decision", **marks)
    assert {name: decided[name] for name in preview} == preview


async def test_marks_from_a_class_are_not_decided_without_its_pass_score(app, teacher):
    review = await mark(teacher, await sit(teacher, WRONG), 0, 20)
    refused = await app.http.post(f"/api/oral/sessions/{review['session_id']}/decision", json={})
    assert error_of(refused) == (409, "marked_in_class")


async def test_once_she_passes_it_the_student_is_no_longer_told_of_an_error(teacher):
    review = await sit(teacher, [RIGHT[0], WRONG[1], RIGHT[2]])
    reasons = [line["reason"] for line in review["gate"]["rubric"]]
    assert sum("no parece coincidir" in each for each in reasons) == 1
    path = f"attempts/{review['session_id']}/decision"
    decided = await teacher("POST", path, score=70, reason="Lo que dijiste está bien.")
    assert "no parece coincidir" not in str(decided["gate"])


@pytest.mark.parametrize(
    ("score", "top", "shown"),
    [(16.7, 20, 3.33), (83.3, 20, 16.67), (66.7, 100, 66.7), (51.25, 20, 10.25)],
)
def test_a_rubrics_sixths_are_not_rounded_twice(score, top, shown):
    assert Terms(out_of=top).on_scale(score) == shown
