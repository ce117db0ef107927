"""A teacher publishes the grade that she sees, and loses no mark or edit on the way."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.steps import button, link
from tests.support.classes import NOTES, ROSTER
from tests.support.people import bearer
from tests.support.speech import say
from vivavoz.pipeline.audio import encode_flac

API = "/api/v1"
LINES = ("Coherencia", "Respuesta a la repregunta", "Profundidad")


def file(name, text):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}


class Course:
    """Two students have typed a quick check, and the page shows the first one's."""

    def __init__(self, page):
        self.page = page
        form = {"name": "Enfermería", "roster": file("roster.csv", ROSTER)}
        made = page.request.post(f"{API}/classes", multipart=form).json()
        self.id, self.students = made["class_id"], made["students"]
        self.home = f"{API}/classes/{self.id}"
        self.assignment = self.post(f"{self.home}/assignments", concept_id="replication")
        self.attempts = [self.sit(student) for student in self.students[:2]]
        self.attempt = f"{self.home}/attempts/{self.attempts[0]}"
        page.goto(f"/#/class-attempt/{self.id}/{self.attempts[0]}")

    def post(self, path, student=None, **body):
        headers = student and bearer(student["link"].rpartition("/")[2])
        reply = self.page.request.post(path, data=body, headers=headers)
        assert reply.ok, reply.text()
        return reply.json()

    def sit(self, student):
        start = f"{API}/student/assignments/{self.assignment['assignment_id']}/start"
        id = self.post(start, student, mode="text")["session_id"]
        for _ in range(3):
            self.post("/api/oral/respond", sessionId=id, transcriptText="No sé.")
        self.page.request.get(f"{self.home}/attempts/{id}")  # once it is graded
        return id

    def stored(self):
        return self.page.request.get(self.attempt).json()

    def give_full_marks(self):
        for line in LINES:
            self.page.get_by_role("group", name=line).get_by_role("radio").nth(2).check()
        self.page.get_by_label("Motivo").fill("Lo explicó en clase.")


@pytest.fixture
def course(visit):
    return Course(visit())


def test_release_publishes_the_marks_on_the_screen_and_can_be_taken_back(course):
    page = course.page
    course.give_full_marks()
    expect(page.get_by_text("Con tus cambios: 100 / 100")).to_be_visible()
    assert not course.stored()["reviewed"]
    button(page, "Publicar la nota").dblclick()
    expect(page.locator(".rulings strong")).to_have_text(["Nota cambiada", "Nota publicada"])
    assert (course.stored()["score"], course.stored()["released"]) == (100, True)
    expect(page.get_by_text("Calificado por IA")).to_have_count(0)

    button(page, "Retirar la publicación").click()
    expect(button(page, "Publicar la nota")).to_be_visible()
    assert not course.stored()["released"]


def test_next_asks_before_it_discards_marks(course):
    page = course.page
    course.give_full_marks()
    link(page, "Siguiente por revisar").click()
    button(page.get_by_role("dialog"), "Cancelar").click()
    expect(page.get_by_label("Motivo")).to_have_value("Lo explicó en clase.")
    link(page, "Siguiente por revisar").click()
    button(page, "Descartarlos y seguir").click()
    page.wait_for_url(f"**/{course.attempts[1]}")


def test_an_appeal_that_arrives_meanwhile_is_shown_with_her_marks_in_place(course):
    page = course.page
    button(page, "Publicar la nota").click()
    expect(page.locator(".rulings")).to_contain_text("Nota publicada")
    course.give_full_marks()
    appeal = f"{API}/student/attempts/{course.attempts[0]}/appeal"
    course.post(appeal, course.students[0], reason="Se cortó mi micrófono.")

    button(page, "Guardar la nueva nota").click()
    expect(page.get_by_role("alert")).to_contain_text("Mientras tenías esto abierto")
    expect(page.locator(".rulings")).to_contain_text("Se cortó mi micrófono.")
    assert course.stored()["appealed"]
    button(page, "Guardar la nueva nota").click()
    expect(page.locator(".rulings")).to_contain_text("Lo explicó en clase.")


def test_an_appeal_is_counted_on_her_first_page_and_answered_in_words_beside_the_grade(course):
    page, student = course.page, course.students[0]
    for id in course.attempts:
        course.post(f"{course.home}/attempts/{id}/decision")
    course.post(f"{course.attempt}/release")
    course.post(f"{API}/student/attempts/{course.attempts[0]}/appeal", student, reason="¿Por qué?")
    page.goto("/#/classes")
    expect(page.locator(f"a[href$='{course.id}']")).to_contain_text("Por revisar: 1")

    page.go_back()
    expect(page.get_by_text("Tu decisión responde")).to_be_visible()
    button(page, "Confirmar la nota").click()
    expect(page.get_by_role("alert")).to_contain_text("tu respuesta a su pedido")
    page.get_by_label("Motivo").fill("No diste ninguna respuesta.")
    button(page, "Confirmar la nota").click()
    expect(page.locator(".rulings")).to_contain_text("No diste ninguna respuesta.")

    page.goto(f"{student['link']}/result/{course.attempts[0]}")
    word = page.locator(".notice").filter(has_text="Tu docente escribió")
    expect(word).to_contain_text("No diste ninguna respuesta.")


def test_a_chosen_result_reopens_as_chosen_and_a_discounted_attempt_is_not_offered(course):
    page = course.page
    course.post(f"{course.attempt}/decision", result="pass", reason="Rindió en persona.")
    page.reload()
    expect(page.get_by_label("Resultado", exact=True).locator(":checked")).to_have_text("Aprobado")
    button(page, "No contar este intento").click()
    expect(button(page, "Publicar la nota")).to_have_count(0)


def test_a_concept_saved_in_another_tab_is_not_undone(visit):
    page = visit()
    form = {"file": file("notes.md", NOTES), "language": "en"}
    id = page.request.post(f"{API}/concepts/drafts", multipart=form).json()["concepts"][0]
    path = f"{API}/concepts/{id['concept_id']}"
    page.goto(f"/#/own-concept/{id['concept_id']}")
    other = page.context.new_page()
    other.goto(page.url)

    other.get_by_label("Definición").fill("Prices rise and money buys less.")
    page.get_by_label("Definición").fill("A lasting rise in all prices.")
    button(page, "Aprobar").click()
    expect(link(page, "Ir a tus clases")).to_be_visible()
    button(other, re.compile("^Guardar")).click()
    expect(other.get_by_role("alert")).to_contain_text("se guardó en otro lugar")
    expect(other.get_by_label("Definición")).to_have_value("Prices rise and money buys less.")
    assert page.request.get(path).json()["state"] == "approved"

    with other.expect_response(lambda reply: reply.request.method == "PUT"):
        button(other, "Reemplazarla por la mía").click()
    assert "money buys less" in page.request.get(path).json()["wording"]["definition"]


def test_erasing_everything_names_the_classes_that_would_go(course):
    course.page.goto("/#/account")
    button(course.page, "Borrar todo").click()
    expect(course.page.get_by_role("dialog")).to_contain_text("Enfermería (estudiantes: 3)")


def test_spoken_answers_play_by_themselves_at_one_and_a_half_times_speed(course):
    page, student = course.page, course.students[2]
    start = f"{API}/student/assignments/{course.assignment['assignment_id']}/start"
    id = course.post(start, student, consent=True)["session_id"]
    said = say("Se guardan copias de los mismos datos en varias máquinas distintas.", "es")
    sound = {"name": "answer.flac", "mimeType": "audio/flac", "buffer": encode_flac(said)}
    for _ in range(3):
        assert page.request.post(
            "/api/oral/respond", multipart={"sessionId": id, "audioBlob": sound}
        ).ok
    question = page.request.get(f"{course.home}/attempts/{id}").json()["questions"][0]

    page.goto(f"/#/class-questions/{course.id}/{course.assignment['assignment_id']}")
    link(page, question["text"]).click()
    expect(page.get_by_label("Velocidad")).to_have_value("1.5")
    while not page.locator("button.whole").count():
        page.keyboard.press("ArrowDown")
    page.wait_for_function("() => document.querySelector('audio').currentTime > 0")
    assert page.evaluate("document.querySelector('audio').playbackRate") == 1.5
    page.keyboard.press("Space")
    expect(page.locator("button.whole[aria-pressed=true]")).to_have_count(0)
