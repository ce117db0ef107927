"""A teacher's questions, from a CSV or XLSX file: one passage a topic, or else a question."""

import re

from vivavoz.documents.faults import fault
from vivavoz.documents.fields import one_line, slug
from vivavoz.documents.table import Layout, Row
from vivavoz.formats.gates.files.drafts import sentences
from vivavoz.formats.gates.files.packs_schema import MAX_ITEMS
from vivavoz.formats.gates.rules.drafts import Passage
from vivavoz.formats.gates.rules.pack import Prompt
from vivavoz.languages.pack import in_any_language

_LONGEST = {"topic": 200, "question": 1000, "section": 1000, "answer": 5000, "points": 5000}
_LAYOUT = Layout(
    "bad_question_list",
    {
        column: in_any_language(f"{column}_column")
        for column in ("question", "answer", "points", "topic", "section")
    },
    lambda found: "question" in found,
    fault(
        "no_list_header",
        "A question list needs a column of questions (Question, Pregunta). It may have one of "
        "answers (Answer, Respuesta) and one of topics (Topic, Tema).",
    ),
)
_LONG_CELL = "the {column} is over {most} characters."
_LARGE_TOPIC = "a topic takes {most} questions at most."
_ASKS_WHAT = re.compile(
    rf"¿?{in_any_language('asks_for_a_definition')} (?!{in_any_language('asks_for_more')} )"
    r"((?:\S+ ){0,4}\S+?)[?.]?",
    re.IGNORECASE,
)


def read_questions(data: bytes) -> list[Passage]:
    """Blocking. A row with no topic has the one above it, as merged cells do."""
    topics: dict[str, list[Row]] = {}
    faults, topic = [], ""
    for row in _LAYOUT.read(data):
        topic = row.cells.get("topic", topic)
        faults += [
            fault("long_cell", _LONG_CELL, row.number, column=column, most=_LONGEST[column])
            for column, text in row.cells.items()
            if len(text) > _LONGEST[column]
        ]
        if "question" in row.cells:
            same = topics.setdefault(slug(topic) or f"row {row.number}", [])
            same.append(Row(row.number, row.cells | {"topic": topic}))
            if len(same) == MAX_ITEMS + 1:
                faults.append(fault("large_topic", _LARGE_TOPIC, row.number, most=MAX_ITEMS))
        elif row.cells.keys() & {"answer", "points"}:
            faults.append(fault("no_question", "it has an answer and no question.", row.number))
    if faults:
        raise _LAYOUT.refusal(*faults)
    if not topics:
        raise _LAYOUT.refusal(fault("empty_list", "There is no question under the header."))
    return [_passage([row.cells for row in same]) for same in topics.values()]


def _passage(rows: list[dict[str, str]]) -> Passage:
    questions = [Prompt(one_line(row["question"]), one_line(row.get("answer", ""))) for row in rows]
    points = [one_line(p) for row in rows for p in re.split("[;\n|]", row.get("points", ""))]
    stated = [*filter(None, points), *(each for q in questions for each in sentences(q.key))]
    asked = _ASKS_WHAT.fullmatch(questions[0].text)
    lines = [" ".join(row.get(c, "") for c in ("question", "answer", "points")) for row in rows]
    return Passage(
        text="\n".join(map(one_line, lines)),
        name=one_line(rows[0]["topic"]) or (asked[1] if asked else ""),
        section=one_line(rows[0].get("section", "")),
        sentences=tuple(dict.fromkeys(stated)),
        questions=tuple(dict.fromkeys(questions)),
    )
