"""Sixty students, marked in minutes.

With `--real-model` the default local model reads them, in about ten minutes. Otherwise a stand-in
knows which answers are wrong, so only the order of the list and the teacher's steps are tested.
"""

import sys
import time

import pytest
from playwright.sync_api import expect

from tests.browser.steps import PHONE, button, check_accessibility, heading, link, needs_axe
from tests.support.mixed_class import PLANTED, WORDING, pupils
from tests.support.people import bearer
from tests.support.server import serve
from vivavoz.runtime.settings import Settings

pytestmark = [needs_axe, pytest.mark.timeout(3600)]

API = "/api/v1"
COUNT_PRESSES = """
window.presses = 0;
for (const kind of ["keydown", "pointerdown"]) addEventListener(kind, () => presses++, true);
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory, request):
    data = tmp_path_factory.mktemp("data")
    if request.config.getoption("--real-model"):
        running = serve(data, VIVAVOZ_LOCAL_MODEL=Settings.model_fields["local_model"].default)
    else:
        running = serve(data, (sys.executable, "-m", "tests.support.mixed_class"))
    with running as server:
        yield server


class Course:
    def __init__(self, page, pupils):
        self.page = page
        roster = "id,name\n" + "".join(f"{n},Estudiante {n}\n" for n in range(len(pupils)))
        file = {"name": "roster.csv", "mimeType": "text/csv", "buffer": roster.encode()}
        form = {"name": "Derecho Civil I", "roster": file}
        made = page.request.post(f"{API}/classes", multipart=form).json()
        self.id, self.home = made["class_id"], f"{API}/classes/{made['class_id']}"
        concept = self.post(f"{API}/concepts", language="es-PE", wording=WORDING)
        self.post(f"{API}/concepts/{concept['concept_id']}/approve", revision=concept["revision"])
        terms = {"concept_id": concept["concept_id"], "out_of": 20, "pass_score": 55}
        self.assignment = self.post(f"{self.home}/assignments", **terms)["assignment_id"]
        seats = zip(made["students"], pupils, strict=True)
        self.pupils = {self.sit(student, pupil): pupil for student, pupil in seats}
        while any(each["state"] != "graded" for each in self.attempts()):
            time.sleep(0.5)

    def post(self, path, headers=None, **body):
        reply = self.page.request.post(path, data=body, headers=headers, timeout=120_000)
        assert reply.ok, reply.text()
        return reply.json()

    def sit(self, student, pupil):
        start = f"{API}/student/assignments/{self.assignment}/start"
        secret = bearer(student["link"].rpartition("/")[2])
        id = self.post(start, secret, mode="text")["session_id"]
        for answer in pupil.answers:
            self.post("/api/oral/respond", sessionId=id, transcriptText=answer)
        return id

    def attempts(self):
        return self.page.request.get(f"{self.home}/attempts").json()


def review_one(page, pupil, attempt):
    """She lowers the mark of a wrong student who passed, and raises a right one's who did not."""
    expect(heading(page, attempt["name"])).to_be_visible()
    deserves = {"right": True, "wrong": False, "bluff": False}.get(pupil.kind)
    if deserves in (None, attempt["result"] == "pass"):
        button(page, "Guardar y seguir").click()
    else:
        for mark in page.get_by_label("Tu nota para la pregunta").all():
            mark.click()
            page.keyboard.type("18" if deserves else "4")
        page.keyboard.press("Enter")
    expect(heading(page, attempt["name"])).to_have_count(0)


def test_the_wrong_come_first_and_the_class_is_released_in_few_presses(visit):
    page = visit()
    course = Course(page, pupils())
    listed = {each["session_id"]: each for each in course.attempts()}
    page.goto(f"/#/class-review/{course.id}")
    expect(link(page, "Estudiante")).to_have_count(61)  # and the tab
    hrefs = page.locator(".rows a").evaluate_all("all => all.map((each) => each.hash)")
    order = [href.rpartition("/")[2] for href in hrefs]
    for place, id in enumerate(order):
        attempt, kind = listed[id], course.pupils[id].kind
        print(place + 1, kind, attempt["result"], attempt["sureness"], attempt["flags"])
    check_accessibility(page)

    page.evaluate(COUNT_PRESSES)
    link(page, "Empezar a revisar").click()
    page.wait_for_url("**/class-attempt/**")
    while "class-attempt" in page.url:
        id = page.url.rpartition("/")[2]
        review_one(page, course.pupils[id], listed[id])
    reviewed = sum(each["reviewed"] for each in course.attempts())
    expect(page.get_by_text("mantuviste el resultado")).to_contain_text(f"de {reviewed}.")
    button(page, "Confirmar las seguras").click()
    button(page.get_by_role("dialog"), "Confirmar").click()
    expect(button(page, "Confirmar las seguras")).to_have_count(0)
    button(page, "Publicar").click()
    button(page.get_by_role("dialog"), "Publicar").click()
    expect(page.get_by_role("dialog")).to_have_count(0)

    presses = page.evaluate("presses")
    print(f"{presses} presses; {reviewed} reviewed one by one")
    assert presses <= 120
    assert all(each["released"] and not each["provisional"] for each in course.attempts())
    expect(page.get_by_text("mantuviste el resultado")).to_contain_text(f"de {reviewed}.")

    link(page, "Panorama").click()
    expect(page.locator(".wrong-idea").first).to_contain_text("La clave dice")
    print(*page.locator(".wrong-idea").all_inner_texts(), sep="\n\n")
    check_accessibility(page)
    hidden = [id for id in order[20:] if listed[id]["result"] == "pass"]
    assert [course.pupils[id] for id in hidden if course.pupils[id].kind in PLANTED] == []


def test_one_question_is_marked_across_the_class_from_the_keyboard(visit):
    page = visit(viewport=PHONE)
    wrong = next(each for each in pupils() if each.kind == "wrong")
    right = next(each for each in pupils() if each.kind == "right")
    course = Course(page, [right, wrong, right])
    page.goto(f"/#/class-review/{course.id}")
    link(page, "Calificar por pregunta").click()
    link(page, "Un deudor paga").click()

    expect(heading(page, "Estudiante 1")).to_be_visible()
    expect(page.locator(".key-points")).to_contain_text(
        "Lo contradijo No puede pedir la devolución"
    )
    check_accessibility(page)
    page.keyboard.type("25")
    page.keyboard.press("Enter")  # past her scale, so it stays
    page.get_by_label("Nota (de 20)").fill("2,5")
    page.keyboard.press("Enter")
    expect(page.get_by_text("2 de 3")).to_be_visible()
    page.keyboard.press("ArrowDown")

    page.context.set_offline(True)
    page.keyboard.type("17")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_be_visible()
    page.context.set_offline(False)
    page.keyboard.press("Enter")
    expect(page.get_by_text("Sin calificar: 1")).to_be_visible()

    page.reload()
    expect(page.get_by_text("2 de 3")).to_be_visible()
    page.keyboard.press("ArrowUp")
    expect(page.get_by_text("Tu nota: 2.5 / 20")).to_be_visible()
    link(page, "Estudiante 1").click()
    expect(page.get_by_text("Con tus cambios")).to_be_visible()
    check_accessibility(page)
