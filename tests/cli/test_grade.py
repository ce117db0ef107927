import json
import re

import pytest

from tests.support.commands import run
from tests.support.llm_server import MODEL, LlmServer
from vivavoz.cli.grade import grade
from vivavoz.runtime.errors import UserError

QUESTION = {
    "question": "¿Qué es la inflación?",
    "reference": "Es el aumento general y sostenido de los precios.",
    "language": "es",
}
MARKS = {"Un aumento sostenido de los precios en general.": 20, "Suben cosas.": 10, "": 0}


@pytest.fixture
def rows(tmp_path):
    lines = (json.dumps(QUESTION | {"answer": a, "human": mark}) for a, mark in MARKS.items())
    (tmp_path / "rows.jsonl").write_text("\n".join(lines))
    return tmp_path / "rows.jsonl"


@pytest.fixture
def llm():
    with LlmServer() as server:
        yield server


def reply_with(server, *scores):
    queue = iter(scores)
    server.replies["mark"] = lambda call: {"explanation": "So.", "score": next(queue)}


def printed(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def measures(result):
    return dict(re.findall(r"(?m)^  (\S.*?)  +(.*)$", result.stdout))


def test_the_built_in_examiner_marks_each_row_in_order_and_can_be_forced(rows, llm):
    marked = printed(run(grade, rows, "--json", "--examiner", "builtin", env=llm.env()))
    assert [(row["line"], row["examiner"]) for row in marked] == [(n, "builtin") for n in (1, 2, 3)]
    assert 100 >= marked[0]["score"] > marked[1]["score"] >= marked[2]["score"] == 0
    assert llm.calls == []


def test_the_llm_is_audited_on_the_teachers_own_scale(rows, llm):
    reply_with(llm, 100, 100, 50, 60, 0, 0)
    result = run(grade, rows, "--repeat", 2, env=llm.env())
    found = measures(result)
    assert f"Examiner: {MODEL}" in result.stdout and "LLM calls: 6" in result.stdout
    assert found["Human scale"] == "0 to 20, in steps of 10"
    assert found["Spearman correlation"] == found["Quadratic weighted kappa"] == "1.000"
    assert found["Same score every time"] == "67%"
    assert found["Spread between repeats"] == "mean 3.3, most 10"


def test_a_row_that_the_llm_fails_is_marked_by_the_built_in_examiner_and_says_so(rows, llm):
    llm.next_faults += ["rate_limit"]
    marked = printed(run(grade, rows, "--json", env=llm.env()))
    assert [row["examiner"] for row in marked] == ["builtin", MODEL, MODEL]
    assert "rate-limiting" in marked[0]["fallback_reason"] and not marked[1]["fallback_reason"]


def test_two_examiners_are_never_pooled_in_one_figure(rows, llm):
    llm.next_faults += ["rate_limit"]
    report = run(grade, rows, env=llm.env()).stdout
    assert re.findall(r"Examiner: (.*)\n  Answers +(\d)", report) == [
        ("builtin (terms mentioned only)", "1"),
        (MODEL, "2"),
    ]


def test_a_bad_last_row_costs_no_call(rows, llm):
    rows.write_text(rows.read_text() + "\n{")
    with pytest.raises(UserError, match="line 4"):
        run(grade, rows, "--json", env=llm.env())
    assert llm.calls == []


@pytest.mark.parametrize(
    ("scale", "told"), [("1-20", "Line 3"), ("20", "such as"), ("5-5", "such as")]
)
def test_a_scale_that_does_not_fit_is_refused(rows, scale, told):
    with pytest.raises(UserError, match=told):
        run(grade, rows, "--scale", scale)
