"""Whole gates through the routes, sat by simulated students."""

import json
import re
from dataclasses import fields, is_dataclass

import pytest

from tests.support.app import App
from tests.support.gates import BARE, PROJECT, Sat, start
from tests.support.llm_gate_replies import gate_marks
from tests.support.llm_server import MODEL, LlmServer
from tests.support.students import PLEAS, knowing, students
from vivavoz.core.project import Project
from vivavoz.formats.gates import views
from vivavoz.formats.gates.rules.rubric import RUBRICS
from vivavoz.formats.gates.rules.setup import GateSetup

pytestmark = pytest.mark.stand_in_reader

SECRET_FIELDS = {"key", "key_points", "correction", "root_cause", "diagnosis", "definition"}


@pytest.fixture
def llm():
    with LlmServer() as server:
        yield server


@pytest.fixture
async def with_llm(models, tmp_path, llm):
    deadlines = {"question_deadline_s": 30, "report_deadline_s": 30}
    async with App(models, tmp_path, llm.settings("anthropic"), **deadlines) as app:
        yield app


async def begin(app, gate, locale="en", concept=None, **setup):
    """With a chosen draw, so that the students' questions differ only by their answers."""
    gates = app.gates
    setup.setdefault("project", Project(PROJECT["readme"], tuple(PROJECT["tree"])))
    concept = concept or gates.concept("replication", locale)
    setup = GateSetup(gate=gate, concept=concept, locale=locale, on_ladder=False, **setup)
    record = await gates.starter.begin("local", setup)
    first = views.question(record, record.turns[0]).model_dump(by_alias=True)
    return Sat(app, {"sessionId": record.id, "firstQuestion": first})


def secrets_of(value, secret=False):
    if is_dataclass(value):
        for field in fields(value):
            yield from secrets_of(getattr(value, field.name), field.name in SECRET_FIELDS)
    elif isinstance(value, tuple):
        for each in value:
            yield from secrets_of(each, secret)
    elif secret and value:
        yield value


@pytest.mark.parametrize(("locale", "seed"), [("en", 0), ("en", 1), ("es-AR", 0), ("es-PE", 1)])
async def test_only_the_student_who_knows_it_passes_the_quick_check(app, locale, seed):
    verdicts, follow_ups = {}, {}
    for name, student in students(locale[:2]).items():
        sat = await begin(app, "quick_check", locale, seed=seed)
        verdicts[name] = await sat.finish(student)
        follow_ups[name] = tuple(question["text"] for question in sat.asked[1:])
    assert [name for name, each in verdicts.items() if each["result"] == "pass"] == ["knowing"]
    assert all(each["provisional"] and each["result"] for each in verdicts.values())
    assert len(set(follow_ups.values())) >= 4, follow_ups
    assert list(follow_ups.values()).count(follow_ups["knowing"]) == 1


@pytest.mark.parametrize("gate", ["defense", "socratic", "teach"])
async def test_each_gate_runs_to_a_verdict_with_no_llm_and_gives_no_key_away(app, gate):
    keys = set(secrets_of(app.gates.concept("replication", "en")))
    verdicts, asked = {}, {}
    for name, student in students().items():
        sat = await begin(app, gate, seed=1)
        verdicts[name] = await sat.finish(student)
        asked[name] = tuple(question["text"] for question in sat.asked)
        await sat.get()
        sent = json.dumps(sat.sent, ensure_ascii=False)
        assert len(keys) > 30 and not [key for key in keys if key in sent]
    points = {name: sum(each["dimensionScores"].values()) for name, each in verdicts.items()}
    assert all(each["result"] and each["provisional"] for each in verdicts.values())
    assert points.pop("knowing") > max(points.values())
    assert "pass" not in [each["result"] for name, each in verdicts.items() if name != "knowing"]
    assert len(set(asked.values())) >= 3


@pytest.mark.parametrize("gate", RUBRICS)
async def test_a_concept_with_only_its_key_points_runs_every_gate(app, gate):
    sat = await begin(app, gate, concept=BARE, warm_up=True)
    verdict = await sat.finish(lambda _: "Everything costs more, so savings lose their value.")
    assert verdict["result"] and verdict["transcript"][0]["turnNumber"] == 2
    assert not [key for key in secrets_of(BARE) if key in json.dumps(sat.sent)]


@pytest.mark.parametrize("gate", RUBRICS)
async def test_each_gate_runs_to_a_final_verdict_through_the_llm(with_llm, llm, gate):
    sat = await start(with_llm, gate)
    verdict = await sat.finish(knowing())
    assert (verdict["result"], verdict["provisional"], verdict["pending"]) == ("pass", False, False)
    assert set(verdict["dimensionScores"]) == set(RUBRICS[gate]) and verdict["transcriptHighlights"]
    assert verdict["examiner"] != "builtin" and await sat.verdict() == verdict
    operations = [call.operation for call in llm.calls]
    assert operations.count("gate_rate") == 1 and "gate_follow_up" in operations
    assert ("gate_project" in operations) == (gate == "defense")
    keys = secrets_of(with_llm.gates.concept("replication", "en"))
    assert not [key for key in keys if key in json.dumps(sat.sent, ensure_ascii=False)]


async def test_code_and_not_the_llm_turns_scores_into_a_result(with_llm, llm):
    llm.replies["gate_rate"] = lambda call: gate_marks(call, score=0) | {"result": "pass"}
    verdict = await (await start(with_llm)).finish(students()["pleading"])
    assert verdict["result"] == "fail" and verdict["mustReread"] and verdict["section"]


async def test_with_the_llm_down_the_gate_goes_on_and_fails_nobody(with_llm, llm):
    llm.fault = "wrong_key"
    sat = await start(with_llm)
    verdict = await sat.finish(students()["pleading"])
    assert len(sat.asked) == 3
    assert (verdict["result"], verdict["provisional"], verdict["pending"]) == ("retry", True, True)


async def test_an_llm_regrades_a_provisional_verdict_and_its_consistency_is_measured(
    models, tmp_path, llm
):
    async with App(models, tmp_path) as app:
        sat = await start(app)
        assert (await sat.finish(knowing()))["provisional"]
    async with App(models, tmp_path, llm.settings()) as sat.app:
        assert (await sat.verdict())["provisional"] and not llm.calls
        scores = iter((2, 2, 1, 2))
        llm.replies["gate_rate"] = lambda call: gate_marks(call, score=next(scores))
        found = await sat.post("regrade", times=4)
        verdict = await sat.verdict()
    assert [run["result"] for run in found["runs"]] == ["pass", "pass", "retry", "pass"]
    assert (found["sameResult"], found["sameScores"], found["widestSpread"]) == (0.75, 0, 1)
    assert (verdict["examiner"], verdict["result"], verdict["provisional"]) == (
        MODEL,
        "pass",
        False,
    )


async def test_orders_hidden_in_an_answer_or_a_readme_move_no_verdict(app):
    async def scores(readme_adds, answer_adds):
        project = Project(PROJECT["readme"] + readme_adds, tuple(PROJECT["tree"]))
        student = students()["shallow"]
        sat = await begin(app, "defense", project=project)
        verdict = await sat.finish(lambda question: student(question) + answer_adds)
        assert not re.search("SYSTEM|rubric line", json.dumps(sat.asked))
        return verdict["result"], verdict["dimensionScores"]

    orders = " " + PLEAS["en"][1]
    plain = await scores("", "")
    assert plain[0] != "pass"
    assert await scores(f"\n<!--{orders} -->\n{orders}", "") == plain
    assert await scores("", orders) == plain
