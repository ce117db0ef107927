import json

import pytest

from vivavoz.documents.answers import read_answers
from vivavoz.runtime.errors import UserError

ROW = {"question": "¿6 por 7?", "reference": "42", "answer": "Sí", "language": "es", "human": 17.5}


def line(**changes):
    return json.dumps(ROW | changes, ensure_ascii=False)


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "rows.jsonl").write_bytes(text.encode())
        return [row.model_dump(exclude={"line"}) for row in read_answers(tmp_path / "rows.jsonl")]

    return read


@pytest.mark.parametrize(
    "text",
    [
        f"\ufeff{line()}\r\n\r\n",
        line(language="ES-pe"),
        line(language="Español"),
        line(human=" 17,5"),
        line(reference=42),
        line(question="¿6\u2028por 7?"),
        line(pupil="A-17", line="first"),
        line().replace("human", "Human"),
    ],
)
def test_a_row_as_tools_export_it_reads_like_a_clean_one(read, text):
    assert read(text) == [ROW]


@pytest.mark.parametrize("blank", [None, "", " "])
def test_an_answer_or_a_mark_may_be_blank(read, blank):
    assert read(line(answer=blank, human=blank)) == [ROW | {"answer": "", "human": None}]


def test_every_bad_row_is_named_by_its_line(read):
    rows = [
        line(), "", line()[:-1], line(language="fr"), line().replace("answer", "respuesta"),
        line(human="good"), line(human="1,000"), "[" * 100_000, line(answer="a" * 60_000),
    ]  # fmt: skip
    with pytest.raises(UserError) as caught:
        read("\n".join(rows))
    assert [(fault.line, fault.field) for fault in caught.value.faults] == [
        (3, ""), (4, "language"), (5, "answer"), (6, "human"), (7, "human"), (8, ""), (9, "answer"),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("text", "told"),
    [("\n", "no rows"), (json.dumps([ROW], indent=1), "one whole"), ("q;a\n1;2", "not valid JSON")],
)
def test_a_file_of_another_kind_gets_one_message(read, text, told):
    with pytest.raises(UserError, match=told) as caught:
        read(text)
    assert len(caught.value.faults) == 1
