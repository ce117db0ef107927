import asyncio
import io
from datetime import UTC, datetime, timedelta

import pytest
from openpyxl import load_workbook

from tests.support import drills
from tests.support.app import error_of
from tests.support.classes import Student, Teacher
from tests.support.speech import say
from tests.support.students import knowing
from vivavoz.pipeline.audio import encode_flac

pytestmark = pytest.mark.stand_in_reader

HOUR_S, DAY_S = 60 * 60, 24 * 60 * 60
TOP = {"coherence": 2, "reactivity": 2, "depth": 2}
ZERO = dict.fromkeys(TOP, 0)


def in_hours(hours):
    return (datetime.now(UTC) + timedelta(hours=hours)).isoformat()


async def override(teacher, seat, scores=TOP):
    path = f"attempts/{seat.id}/decision"
    return await teacher("POST", path, dimension_scores=scores, reason="I listened to it.")


async def test_a_roster_gives_links_and_codes_and_a_faulty_one_gives_nothing(app):
    teacher = Teacher(app.http)
    refused = await teacher.try_roster("id,name\n1,Ana\n1,Eva")
    assert error_of(refused) == (422, "bad_roster")
    (fault,) = refused.json()["error"]["faults"]
    assert (fault["code"], fault["row"], fault["values"]["first"]) == ("duplicate_id", 3, 2)
    assert await teacher("GET", "/classes") == []

    ana, *_ = await teacher.open_class()
    assert ana.listed["link"].startswith("http://localhost/#/student/")
    assert (await teacher("GET"))["links_local_only"]
    assert (await ana("GET"))["name"] == "Ana Núñez"
    card = (await teacher("GET", "cards"))[0]
    assert card["link"] == ana.listed["link"] and card["qr"].startswith("data:image/svg+xml")
    assert not any(each in app.stored_bytes() for each in (b"Luis", card["link"][-32:].encode()))

    late = {"student_id": "0004", "name": "Eva"}
    twice = await asyncio.gather(*(teacher.request("POST", "students", json=late) for _ in "12"))
    assert sorted(each.status_code for each in twice) == [201, 409]
    assert (await teacher("GET", "/classes"))[0]["student_count"] == 4


async def test_from_an_attempt_through_an_override_and_an_appeal_to_the_gradebook(app):
    teacher = Teacher(app.http)
    ana, eva, _ = await teacher.open_class()
    assignment = await teacher.assign(title="=Quiz")
    seat, other = await ana.sit(assignment, knowing()), await eva.sit(assignment, "No idea.")

    review = await teacher("GET", f"attempts/{seat.id}")
    assert review["needs_review"] and {"provisional", "typed"} <= set(review["flags"])
    assert {clip["line"] for clip in review["clips"]} == set(TOP)
    own = await ana("GET", f"attempts/{seat.id}")
    assert (own["score"], own["result"], own["gate"]) == (None, None, None)
    assert (await seat("POST", "/api/oral/verdict", sessionId=seat.id))["withheld"]
    early = await ana.request("POST", f"attempts/{seat.id}/appeal", json={"reason": "Soon."})
    assert error_of(early) == (409, "no_verdict")

    path = f"attempts/{seat.id}/decision"
    assert (await teacher.request("POST", path, json={"dimension_scores": ZERO})).status_code == 422
    await override(teacher, seat, ZERO)
    assert await teacher("POST", f"assignments/{assignment}/release") == {"released": 1, "held": 1}
    assert (await ana("GET"))["assignments"][0]["sat"][0]["result"] == "fail"

    await ana("POST", f"attempts/{seat.id}/appeal", reason="I did explain it.")
    await override(teacher, other, ZERO)
    first, second = await teacher("GET", "attempts")
    assert (first["student_id"], first["needs_review"], second["needs_review"]) == (
        "001",
        True,
        False,
    )
    await override(teacher, seat, TOP | {"depth": 1})
    history = (await ana("GET", f"attempts/{seat.id}"))["history"]
    assert [each["kind"] for each in history] == [
        "overridden",
        "released",
        "appealed",
        "overridden",
    ]

    assert await teacher.gradebook(scale="0-20") == [
        ["student_id", "name", "'=Quiz", "'=Quiz (status)"],
        ["001", "Ana Núñez", "16.7", "graded"],
        ["002", "'=1+1", "0", "graded"],
        ["003", "<b>Luis</b>", "", "absent"],
    ]
    spanish = await teacher.gradebook(scale="pass", language="es")
    assert [row[2] for row in spanish[1:]] == ["aprobado", "no aprobado", ""]
    semicolons = await teacher.request("GET", "gradebook.csv", params={"separator": "semicolon"})
    assert '"001";"Ana Núñez";"83,3"' in semicolons.text
    file = (await teacher.request("GET", "gradebook.xlsx")).content
    rows = list(load_workbook(io.BytesIO(file)).active.iter_rows(min_row=2, max_col=3))
    assert [[cell.value for cell in row] for row in rows[1:]] == [
        ["002", "=1+1", 0],
        ["003", "<b>Luis</b>", None],
    ]
    assert rows[1][1].data_type == "s"

    summary = await teacher("GET", f"assignments/{assignment}/summary")
    assert (summary["absent"], summary["results"]["pass"], summary["reviewed"]) == (1, 1, 2)
    assert summary["missed"][0]["students"] >= 1

    app.skipped_s = 400 * DAY_S
    await app.services.accounts.privacy.expire()
    assert (await teacher("GET", f"attempts/{seat.id}"))["state"] == "expired"
    assert [row[2] for row in (await teacher.gradebook())[1:]] == ["83.3", "0", ""]


async def test_the_window_and_the_attempts_are_kept(app):
    teacher = Teacher(app.http)
    ana, eva, _ = await teacher.open_class()
    assignment = await teacher.assign(opens_at=in_hours(1), closes_at=in_hours(2))
    assert error_of(await ana.try_start(assignment)) == (409, "not_open")

    app.skipped_s = 2 * HOUR_S - 60
    seat, again = await asyncio.gather(ana.start(assignment), ana.start(assignment))
    assert seat.id == again.id
    app.skipped_s = 2 * HOUR_S + 60
    assert (await ana.start(assignment)).opened["resumed"]
    assert error_of(await eva.try_start(assignment)) == (409, "not_open")

    await teacher("PUT", f"assignments/{assignment}", closes_at=in_hours(9))
    await seat("POST", "stop")
    assert (await seat.request("POST", "resume")).status_code == 409
    assert error_of(await ana.try_start(assignment)) == (409, "no_attempts_left")
    assert (await teacher.gradebook())[1][2:] == ["", "could not be rated"]
    assert error_of(await teacher.request("DELETE", f"assignments/{assignment}")) == (409, "in_use")
    await teacher("POST", f"attempts/{seat.id}/excuse")
    assert (await ana.start(assignment)).id != seat.id


async def test_an_attempt_that_lapses_unheard_costs_nothing_and_draws_no_other_question(app):
    teacher = Teacher(app.http)
    ana, *_ = await teacher.open_class()
    assignment = await teacher.assign()
    asked = (await (await ana.start(assignment))("GET"))["question"]["text"]
    app.skipped_s = HOUR_S
    assert (await ana("GET"))["assignments"][0]["attempts_left"] == 1
    assert (await (await ana.start(assignment))("GET"))["question"]["text"] == asked


async def test_typing_counts_only_if_allowed_or_accepted_and_extra_time_is_given(app):
    teacher = Teacher(app.http)
    ana, eva, luis = await teacher.open_class()
    assignment = await teacher.assign(typing_counts=False)
    await teacher("PATCH", f"students/{eva.id}", accommodations={"may_type": True})
    await teacher("PATCH", f"students/{luis.id}", accommodations={"extra_time": 1.5})
    assert (await (await luis.start(assignment))("GET"))["question"]["limitSeconds"] == 45

    seat = await ana.sit(assignment, knowing())
    await eva.sit(assignment, knowing())
    rows = (await teacher.gradebook())[1:]
    assert [row[3] for row in rows] == ["typed, not accepted", "provisional", "in progress"]
    assert [bool(row[2]) for row in rows] == [False, True, False]
    await teacher("POST", f"attempts/{seat.id}/decision")
    assert (await teacher.gradebook())[1][3] == "graded"


@pytest.mark.speech
async def test_a_rubric_line_plays_its_clip_to_the_teacher(app):
    teacher = Teacher(app.http)
    ana, *_ = await teacher.open_class()
    seat = await ana.start(await teacher.assign(), consent=True)
    spoken = say("You keep copies of the same data on several machines.", "en")
    form = {"files": {"audioBlob": encode_flac(spoken)}, "data": {"sessionId": seat.id}}
    for _ in range(3):
        assert (await seat.request("POST", "/api/oral/respond", **form)).is_success
    clips = (await teacher("GET", f"attempts/{seat.id}"))["clips"]
    assert {clip["line"] for clip in clips if clip["audio_url"]} == set(TOP)
    assert (await teacher.request("GET", clips[0]["audio_url"])).content.startswith(b"fLaC")


async def test_a_drill_is_withheld_reviewed_and_graded_as_a_gate_is(app):
    teacher = Teacher(app.http)
    ana, *_ = await teacher.open_class()
    await drills.start(app)
    assignment = await teacher.assign(kind="drill", questionset_id="backend", pass_score=55)
    seat = await ana.start(assignment, mode="text")
    for answer in drills.ANSWERS:
        await seat("POST", "respond", response_text=answer)
    assert (await seat("POST", "grades"))["score"] is None
    review = await teacher("GET", f"attempts/{seat.id}")
    assert review["score"] == review["drill"]["score"] > 0 and review["needs_review"]

    await teacher("POST", f"attempts/{seat.id}/decision", score=56, reason="Fair.")
    await teacher("POST", f"attempts/{seat.id}/release")
    own = await ana("GET", f"attempts/{seat.id}")
    assert (own["score"], own["result"], own["drill"]["score"]) == (56, "pass", 56)
    assert (await teacher.gradebook(scale="0-20"))[1][2:] == ["11.2", "graded"]


async def test_a_late_student_sits_a_defence_of_their_own_upload(app):
    teacher = Teacher(app.http)
    await teacher.open_class()
    assignment = await teacher.assign(kind="defense")
    eva = Student(app.http, await teacher("POST", "students", student_id="9", name="Eva"))
    assert error_of(await eva.try_start(assignment)) == (422, "project_needed")
    readme = ("README.md", "# Ledger\nA key-value store with one leader and two followers.")
    project = (await eva.request("POST", "project", files={"file": readme})).json()
    assert (await (await eva.start(assignment, project=project))("GET"))["phase"] == "tour"
