import io

import docx
import pytest

from tests.documents.test_cv import pdf
from tests.support.classes import workbook
from vivavoz.formats.gates.files.course_notes import read_notes
from vivavoz.formats.gates.files.drafts import checked, seeded
from vivavoz.formats.gates.files.question_list import read_questions
from vivavoz.runtime.errors import UserError

SECTIONS = {
    "1. Fotosíntesis": [
        "La fotosíntesis convierte la luz en energía química.",
        "Ocurre en los cloroplastos de las hojas.",
    ],
    "Tema 2: Respiración celular": [
        "La respiración libera la energía de la glucosa.",
        "Según el Dr. Krebs, ocurre en las mitocondrias.",
    ],
}


def markdown():
    parts = [
        f"## {head}\n\n**{first}**\n\n- {second}\n" for head, (first, second) in SECTIONS.items()
    ]
    return "---\ntitle: Apuntes\n---\n# Biología\n\n" + "```\n# no es un título\n```\n".join(parts)


def word(styled):
    document = docx.Document()
    for heading, sentences in SECTIONS.items():
        if styled:
            document.add_heading(heading)
        else:
            document.add_paragraph().add_run(heading).bold = True
        document.add_paragraph(" ".join(sentences))
    document.save(file := io.BytesIO())
    return file.getvalue()


def printed(heading_size):
    def page(number, heading, sentences):
        text = " ".join(sentences)
        cut = text.index(" ", 25)
        lines = [(heading_size, heading), (11, text[:cut]), (11, text[cut + 1 :]), (11, number)]
        shown = (f"/F1 {size} Tf ({line}) Tj 0 -20 Td " for size, line in lines)
        return f"BT 72 720 Td {''.join(shown)}ET".encode("cp1252")

    return pdf(*(page(n, *section) for n, section in enumerate(SECTIONS.items(), 1)))


NOTES = {
    "notes.md": markdown().encode(),
    "windows.md": markdown().replace("\n", "\r\n").encode("utf-8-sig"),
    "plain.txt": "\n".join(f"{head}\n{' '.join(s)}" for head, s in SECTIONS.items()).encode(),
    "styled.docx": word(styled=True),
    "bold.docx": word(styled=False),
    "larger.pdf": printed(16),
    "even.pdf": printed(11),
}


@pytest.mark.parametrize("filename", NOTES)
def test_every_form_of_notes_gives_the_same_drafts(filename):
    passages = read_notes(NOTES[filename], filename)
    assert {each.section: list(each.sentences) for each in passages} == SECTIONS
    first, second = (checked(seeded(each)) for each in passages)
    assert (first["name"], second["name"]) == ("Fotosíntesis", "Respiración celular")
    assert [first["definition"], *first["key_points"]] == SECTIONS["1. Fotosíntesis"]
    assert all(sentence in passages[0].text for sentence in passages[0].sentences)


def test_notes_with_no_heading_are_one_passage_named_after_the_file():
    (only,) = read_notes(b"Prices rise across the whole economy.", "Inflation.md")
    assert only.name == "Inflation"


def test_notes_that_state_nothing_are_refused():
    with pytest.raises(UserError, match="no sentences"):
        read_notes(b"# One\n# Two", "notes.md")


ROWS = [
    ["Tema", "Pregunta", "Respuesta esperada"],
    ["Ósmosis", "¿Qué pasa, y por qué, en agua salada?", "La célula pierde agua; se encoge."],
    ["", "¿Hacia dónde va el agua?", "Hacia donde hay más soluto."],
    ["Difusión", "¿Qué la acelera?", "El calor."],
]


def lines(separator, rows=ROWS):
    return "\r\n".join(separator.join(f'"{c}"' if separator in c else c for c in r) for r in rows)


@pytest.mark.parametrize(
    "data",
    [
        lines(",").encode(),
        lines(";").encode("cp1252"),
        lines("\t").encode("utf-16"),
        lines(
            ";",
            [["Preguntas de biología"], [], ["TOPIC", "question", "Answer"], *ROWS[1:], ["", ""]],
        ).encode("utf-8-sig"),
        workbook([["Examen oral"], [], *ROWS]),
    ],
    ids=["commas", "semicolons", "tabs", "a title", "a workbook"],
)
def test_every_form_of_a_question_list_gives_the_same_drafts(data):
    passages = read_questions(data)
    assert [each.name for each in passages] == ["Ósmosis", "Difusión"]
    asked = [[q.text, q.key] for each in passages for q in each.questions]
    assert asked == [row[1:] for row in ROWS[1:]]
    assert checked(seeded(passages[0]))["key_points"] == [ROWS[1][2], ROWS[2][2]]


def test_a_bare_column_of_questions_is_read_whole_and_gives_a_draft_each():
    passages = read_questions("Pregunta\n¿Qué es la ósmosis?\nSi hay sal, ¿qué pasa?".encode())
    assert [each.name for each in passages] == ["la ósmosis", ""]
    assert passages[1].questions[0].text == "Si hay sal, ¿qué pasa?"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("question,answer\nWhy?,Heat\n,Salt", "Row 3: it has an answer and no question"),
        ("question,answer\nIf so, why?,Heat", "Row 2: it has more cells"),
        ("Why?,Heat", "needs a column of questions"),
    ],
)
def test_an_ambiguous_question_list_is_refused_with_its_row(text, said):
    with pytest.raises(UserError, match=said):
        read_questions(text.encode())
