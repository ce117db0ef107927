"""A teacher builds an exam and assigns it, and her students sit it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.steps import button, heading, link
from tests.support.exams import KEYS, QUESTION_LIST
from tests.support.server import serve
from tests.support.speech import say

API = "/api/v1"
TITLE = "<b>Parcial</b> de Civil"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its own, since the pages list all of a teacher's concepts and exams."""
    with serve(tmp_path_factory.mktemp("data")) as running:
        yield running


def check(page):
    steps.check_accessibility(page)
    assert page.locator("main b").count() == 0


def as_file(text):
    return {"name": "list.csv", "mimeType": "text/csv", "buffer": text.encode()}


def prepare_a_class(teacher):
    """With two approved concepts."""
    post, form = teacher.request.post, {"file": as_file(QUESTION_LIST), "language": "en"}
    for draft in post(f"{API}/concepts/drafts", multipart=form).json()["concepts"]:
        post(f"{API}/concepts/{draft['concept_id']}/approve", data={"revision": 1})
    form = {"name": "Civil", "roster": as_file("ID,Name\n1,Ana\n2,Bo\n")}
    return post(f"{API}/classes", multipart=form).json()


def build_the_exam(teacher):
    link(teacher, "Clases").click()
    link(teacher, "Mis exámenes").click()
    link(teacher, "Nuevo examen").click()
    teacher.get_by_label("Título").fill(TITLE)
    teacher.get_by_label("Idioma de la evaluación").select_option("en")
    for name in ("Contracts", "Torts"):
        teacher.get_by_label("Concepto", exact=True).select_option(label=name)
        teacher.get_by_role("button", name="Agregar", exact=True).click()
    teacher.get_by_label("Peso Contracts").fill("3")
    expect(teacher.get_by_role("listitem").filter(has_text="Torts")).to_contain_text("25")
    teacher.get_by_label("Preguntas por estudiante").fill("2")
    button(teacher, "Agregar un criterio").click()
    teacher.keyboard.type("Claridad")

    link(teacher, "Tus conceptos").click()  # a look at another page loses nothing
    teacher.go_back()
    expect(teacher.get_by_label("Criterio 1", exact=True)).to_have_value("Claridad")
    expect(teacher.get_by_text("los puntúas tú")).to_be_visible()
    check(teacher)
    teacher.context.set_offline(True)
    button(teacher, "Guardar").click()
    expect(teacher.get_by_role("alert")).to_be_visible()
    teacher.context.set_offline(False)
    button(teacher, "Guardar").dblclick()
    expect(heading(teacher, TITLE)).to_be_visible()


def save_over_another_tab(teacher):
    [exam] = teacher.request.get(f"{API}/exams").json()
    path = f"{API}/exams/{exam['exam_id']}"
    assert teacher.request.put(path, data=exam | {"answer_seconds": 45}).ok
    teacher.get_by_label("Segundos por respuesta").fill("170")
    button(teacher, "Guardar").click()
    button(teacher, "Guardar la mía").click()
    expect(teacher.get_by_role("alert")).to_have_count(0)
    assert teacher.request.get(path).json()["answer_seconds"] == 170


def begin(student, address, mode):
    student.goto(address)
    button(student, "Español").click()
    link(student, f"Empezar {TITLE}").click()
    student.get_by_role("radio", name=mode).check()
    student.get_by_label("Autorizo").check()
    button(student, "Empezar").click()


def question(student, other_than=()):
    shown = student.locator(".question")
    expect(shown).to_contain_text(_any_of(KEYS.keys() - set(other_than)))
    return _any_of(KEYS).search(shown.inner_text())[0]


def _any_of(texts):
    return re.compile("|".join(text.replace("?", r"\?") for text in texts))


@steps.needs_axe
def test_she_builds_and_assigns_an_exam_and_students_sit_it_typed_and_aloud(visit):
    teacher, ana, bo = visit(), visit(viewport=steps.PHONE), visit()
    group = prepare_a_class(teacher)
    build_the_exam(teacher)
    save_over_another_tab(teacher)
    teacher.goto(f"/#/class-assign/{group['class_id']}")
    teacher.get_by_label("Tipo de evaluación").select_option("exam")
    teacher.get_by_role("button", name="Asignar", exact=True).click()
    expect(heading(teacher, TITLE)).to_be_visible()

    begin(ana, group["students"][0]["link"], "Por escrito")
    asked = [question(ana)]
    steps.send(ana, "Could you repeat that?")
    ana.reload()
    assert question(ana) == asked[0]
    check(ana)
    for _ in range(3):
        steps.send(ana, KEYS[asked[-1]])
        asked.append(question(ana, asked))
    expect(ana.get_by_text("Repregunta", exact=True)).to_be_visible()
    button(ana, "Saltar pregunta").click()
    expect(ana.get_by_text("Entregado", exact=True)).to_be_visible()

    steps.microphone_on_cue(bo)
    begin(bo, group["students"][1]["link"], "Con voz")
    button(bo, "Entrar a la evaluación").click()
    first = question(bo)
    assert first != asked[0]
    steps.speak(bo, say(KEYS[first], "en"))
    question(bo, [first])
    button(bo, "Detener").click()
    button(bo, "Terminar el intento").click()
    expect(bo.get_by_text("Entregado", exact=True)).to_be_visible()

    attempts = teacher.request.get(f"{API}/classes/{group['class_id']}/attempts").json()
    ids = {each["name"]: each["session_id"] for each in attempts}
    spoken = teacher.request.get(f"{API}/classes/{group['class_id']}/attempts/{ids['Bo']}").json()
    assert spoken["exam"]["questions"][0]["turns"][0]["audio_url"] and 0 < spoken["score"] <= 50
    teacher.goto(f"/#/class-attempt/{group['class_id']}/{ids['Ana']}")
    expect(teacher.get_by_text("Repregunta · Vale el 25").first).to_be_visible()
    button(teacher, "Publicar la nota").click()
    expect(teacher.get_by_role("alert")).to_contain_text("criterios sin puntaje")
    teacher.get_by_role("group", name="Claridad").get_by_role(
        "radio", name="Lo cumple"
    ).last.check()
    check(teacher)
    button(teacher, "Publicar la nota").click()
    expect(teacher.locator(".rulings strong")).to_have_text(["Nota confirmada", "Nota publicada"])

    ana.reload()
    link(ana, "Ver el resultado").click()
    expect(heading(ana, "Aprobado")).to_be_visible()
    expect(ana.get_by_role("listitem").filter(has_text="Claridad").first).to_contain_text(
        "100 / 100"
    )
    expect(ana.get_by_text("Se aprueba con 60 / 100")).to_be_visible()
    expect(heading(ana, asked[-1])).to_be_visible()
    assert KEYS[asked[-1]] not in ana.content()
    check(ana)
