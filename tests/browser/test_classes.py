"""A teacher's class, from her notes to the gradebook."""

import csv
import re
from pathlib import Path

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

import vivavoz
from tests.browser import steps
from tests.browser.steps import button, heading, link
from tests.support.speech import say
from vivavoz.classroom.files import roster
from vivavoz.documents.faults import Fault
from vivavoz.formats.gates.files import question_bank

NOTES = """# Photosynthesis

Photosynthesis is how plants make sugar from light. Chlorophyll absorbs the light in the leaves.
The plant takes in water and carbon dioxide. It releases oxygen into the air.

# Respiration

Respiration is how cells get energy from sugar. It takes place in the mitochondria.
"""
ANSWERS = (
    "Plants make sugar from light, and chlorophyll absorbs the light in the leaves.",
    "They take in water, because sugar needs it.",
    "Without light, the plant makes no sugar.",
)
MARKUP = "<b>Ana</b> Núñez"
ROSTER = f"Biología\r\n\r\nCÓDIGO;Nombre\r\n007;{MARKUP}\r\n008;=1+1\r\n009;Luis Peña\r\n"
DESKTOP = {"width": 1280, "height": 800}


def check(page):
    steps.check_accessibility(page)
    assert page.locator("main b").count() == 0


def upload(page, label, name, data):
    page.get_by_label(label).set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": data}
    )


def downloaded(page, label, path):
    with page.expect_download() as download:
        button(page, label).click()
    download.value.save_as(path)
    return path


def approve_a_concept(teacher):
    link(teacher, "Clases").click()
    link(teacher, "Tus conceptos").click()
    teacher.get_by_label("Idioma de la evaluación").select_option("en")
    upload(teacher, "Subir apuntes", "biology.md", NOTES.encode())
    expect(link(teacher, "Respiration")).to_contain_text("Borrador")
    check(teacher)

    link(teacher, "Photosynthesis").click()
    expect(teacher.get_by_label("El pasaje de biology.md")).to_contain_text("Chlorophyll")
    button(teacher, "Agregar Preguntas iniciales").click()
    teacher.get_by_label("Lo que dice el examinador").fill("Why? And how?")
    button(teacher, "Guardar").click()
    expect(teacher.get_by_text("hace más de una pregunta")).to_be_visible()
    teacher.get_by_label("Lo que dice el examinador").fill("How do plants eat?")
    check(teacher)
    button(teacher, "Aprobar").click()
    link(teacher, "Ir a tus clases").click()


def open_a_class(teacher):
    """Gives the first student's link."""
    teacher.get_by_label("Nombre de la clase").fill("Biología 3.º B")
    upload(teacher, "Elegir la lista", "lista.csv", f"{ROSTER}007;Eva Paz\r\n".encode("cp1252"))
    button(teacher, "Crear la clase").click()
    expect(teacher.get_by_role("alert")).to_contain_text("Fila 7: el código «007» también está")
    check(teacher)
    upload(teacher, "Elegir la lista", "lista.csv", ROSTER.encode("cp1252"))
    button(teacher, "Crear la clase").click()

    expect(teacher.get_by_text("solo funcionan en esta computadora")).to_be_visible()
    button(teacher, f"Adaptaciones {MARKUP}").click()
    teacher.get_by_label("Tiempo para responder").select_option("2")
    button(teacher, "Guardar").click()
    expect(teacher.get_by_role("dialog")).to_have_count(0)
    check(teacher)
    button(teacher, f"Copiar enlace {MARKUP}").click()
    expect(button(teacher, "Copiado")).to_be_visible()
    address = teacher.evaluate("navigator.clipboard.readText()")
    link(teacher, "Tarjetas con QR").click()
    expect(teacher.get_by_role("img", name="Código QR")).to_have_count(3)
    expect(teacher.locator("code").first).to_have_text(address)
    check(teacher)
    link(teacher, "Biología").click()
    return address


def assign_the_concept(teacher):
    link(teacher, "Evaluaciones").click()
    link(teacher, "Asignar una evaluación").click()
    concept = teacher.get_by_label("Concepto", exact=True)
    concept.select_option(label="Photosynthesis")
    expect(concept).not_to_contain_text("Respiration")  # which she has not approved
    teacher.get_by_label("Se cierra").fill("2099-06-01T18:00")
    teacher.get_by_label("Vale responder por escrito").uncheck()
    check(teacher)
    button(teacher, "Asignar").click()
    expect(teacher.get_by_text(re.compile("Hasta el 1 jun.* 2099, 6:00"))).to_be_visible()
    check(teacher)


def take_the_quick_check(student, address):
    spoken = [say(answer, "en") for answer in ANSWERS]
    steps.microphone_on_cue(student)
    student.goto(address)
    expect(heading(student, f"Hello, {MARKUP}")).to_be_visible()  # as the assignment is in English
    student.reload()
    button(student, "Español").click()
    student.reload()
    expect(heading(student, f"Hola, {MARKUP}")).to_be_visible()
    link(student, "Empezar Photosynthesis").click()
    expect(student.get_by_text("Una inteligencia artificial evaluará")).to_be_visible()
    expect(student.get_by_text("se rinde con voz")).to_be_visible()
    student.get_by_label("Autorizo").check()
    check(student)
    button(student, "Empezar").click()
    expect(button(student, "Entrar a la evaluación")).to_be_visible()
    student.reload()  # which goes on with the same attempt
    button(student, re.compile("(Entrar a|Continuar) la evaluación")).click()

    expect(student.locator(".question")).to_contain_text("How do plants eat?")
    expect(student.get_by_text("es de práctica")).to_have_count(0)
    for phase, audio in zip(("Explicación", "Primera", "Segunda"), spoken, strict=True):
        expect(student.locator("[aria-current=step]")).to_contain_text(phase)
        steps.speak(student, audio)
    expect(student.get_by_text("Entregado", exact=True)).to_be_visible()
    expect(link(student, "Ver el resultado")).to_have_count(0)
    check(student)


def play_a_clip(page):
    page.locator("button.clip").first.click()
    page.wait_for_function("() => document.querySelector('audio').played.length")


def override_and_release(teacher):
    link(teacher, "Revisión").click()
    expect(teacher.get_by_text("Nota provisional")).to_be_visible()
    check(teacher)
    link(teacher, MARKUP).click()
    expect(button(teacher, "Confirmar la nota")).to_be_visible()
    expect(teacher.locator(".marking:has(button.quote)")).to_have_count(3)
    play_a_clip(teacher)

    for line, score in (("Coherencia", 1), ("Respuesta a la repregunta", 2), ("Profundidad", 2)):
        teacher.get_by_role("group", name=line).get_by_role("radio").nth(score).check()
    teacher.get_by_label("Motivo").fill("Lo explicó bien en el audio.")
    check(teacher)
    button(teacher, "Guardar la nueva nota").click()
    expect(teacher.locator(".rulings")).to_contain_text("Lo explicó bien en el audio.")
    button(teacher, "Publicar la nota").click()
    expect(teacher.locator(".rulings strong")).to_have_text(["Nota cambiada", "Nota publicada"])
    link(teacher, "Volver a la lista").click()


def read_the_result_and_appeal(student):
    student.reload()
    link(student, "Ver el resultado").click()
    expect(student.locator(".outcome")).to_contain_text("5 / 6")
    button(student, "Pedir una revisión").click()
    student.get_by_label("¿Qué debería revisar").fill("La última respuesta.")
    button(student, "Enviar el pedido").click()
    expect(student.locator(".rulings")).to_contain_text("La última respuesta.")
    play_a_clip(student)
    check(student)


def export_the_gradebook(teacher, folder):
    link(teacher, "Notas").click()
    teacher.get_by_label("0 a 20").check()
    expect(teacher.get_by_role("cell")).to_have_text(
        [re.compile("^16.7$"), "Sin rendir", "Sin rendir"]
    )
    check(teacher)

    text = downloaded(teacher, "Descargar CSV", folder / "notas.csv").read_text("utf-8-sig")
    rows = list(csv.reader(text.splitlines(), delimiter=";"))
    assert [row[2:] for row in rows[1:]] == [["16,7", "calificado"], *[["", "ausente"]] * 2]
    sheet = load_workbook(downloaded(teacher, "Descargar Excel", folder / "notas.xlsx")).active
    assert list(sheet.values)[1:3] == [
        ("007", MARKUP, pytest.approx(16.7), "calificado"),
        ("008", "=1+1", None, "ausente"),
    ]
    assert sheet["B3"].data_type == "s"


def test_the_page_has_words_for_every_fault_of_a_file():
    package = Path(vivavoz.__file__).parent
    python = "".join(path.read_text("utf-8") for path in package.rglob("*.py"))
    raised = {*re.findall(r'\bfault\(\s*"(\w+)"', python), *roster._FAULTS, Fault.code}
    raised |= set(question_bank._NOTES)
    files = package.glob("static/js/*/strings/es.js")  # tsc checks en.js
    spanish = "".join(path.read_text("utf-8") for path in files)
    assert raised == set(re.findall(r'"class\.fault\.(\w+)":', spanish)) - {"title", "row"}


@steps.needs_axe
def test_notes_become_a_spoken_quick_check_and_then_a_gradebook(visit, tmp_path):
    teacher = visit(
        viewport=DESKTOP,
        reduced_motion="reduce",
        timezone_id="America/Lima",
        permissions=["clipboard-read", "clipboard-write"],
    )
    student = visit(viewport=steps.PHONE, reduced_motion="reduce")

    approve_a_concept(teacher)
    address = open_a_class(teacher)
    assign_the_concept(teacher)
    take_the_quick_check(student, address)
    override_and_release(teacher)
    read_the_result_and_appeal(student)
    export_the_gradebook(teacher, tmp_path)

    link(teacher, "Panorama").click()
    expect(teacher.locator(".figures")).to_contain_text("1/3")
    expect(teacher.locator(".rows")).to_contain_text("It releases oxygen")
    check(teacher)

    link(teacher, "Estudiantes").click()
    button(teacher, f"Anular enlace {MARKUP}").click()
    button(teacher.get_by_role("dialog"), "Anular enlace").click()
    expect(teacher.get_by_text("Enlace anulado")).to_be_visible()
    student.reload()
    expect(heading(student, "Este enlace no funciona")).to_be_visible()
