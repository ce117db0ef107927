"""A class with no platform behind it: files to take away, a reopening, and a mock interview."""

import csv
import re
from datetime import UTC, datetime, timedelta

from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.steps import button, heading, link
from tests.browser.test_classes import check, downloaded
from tests.browser.test_review import API, file
from tests.support.people import bearer

ROSTER = """\
Student,ID,SIS User ID,SIS Login ID,Section
    Points Possible,,,,
"Núñez, Ana",51,0071,ana@uni.test,A
"Paz, <b>Luis</b>",52,0072,lpaz,A
"Soto, Eva",53,0073,eva@uni.test,A
"""
OWN_QUESTION = "Cuéntame de una vez en que mejoraste un proceso de tu área."


class Group:
    def __init__(self, page):
        self.page = page
        form = {"name": "Contabilidad", "roster": file("canvas.csv", ROSTER)}
        made = page.request.post(f"{API}/classes", multipart=form).json()
        self.id, self.links = made["class_id"], [each["link"] for each in made["students"]]
        self.home = f"{API}/classes/{self.id}"

    def post(self, path, link=None, **body):
        headers = link and bearer(link.rpartition("/")[2])
        reply = self.page.request.post(path, data=body, headers=headers)
        assert reply.ok, reply.text()
        return reply.json()

    def assign(self, **terms):
        terms = {"concept_id": "replication", "title": "Oral"} | terms
        return self.post(f"{self.home}/assignments", **terms)["assignment_id"]

    def start(self, link, assignment):
        path = f"{API}/student/assignments/{assignment}/start"
        return self.post(path, link, mode="text")["session_id"]

    def sit_gate(self, link, assignment):
        id = self.start(link, assignment)
        for _ in range(3):
            self.post("/api/oral/respond", sessionId=id, transcriptText="No sé.")
        return id

    def open(self, tab):
        self.page.goto(f"/#/class-{tab}/{self.id}")


def rows_of(path):
    return list(csv.reader(path.read_text("utf-8").splitlines()))


@steps.needs_axe
def test_the_grades_go_to_canvas_and_moodle_and_the_links_to_a_mail_merge(visit, tmp_path):
    page = visit()
    group = Group(page)
    oral = group.assign(out_of=20)
    ids = [group.sit_gate(each, oral) for each in group.links[:2]]
    for id, score in zip(ids, (72.5, 40), strict=True):
        group.post(f"{group.home}/attempts/{id}/decision", score=score, reason="Lo escuché.")
    group.post(f"{group.home}/attempts/{ids[0]}/release")

    group.open("grades")
    expect(page.get_by_role("row", name="Núñez")).to_contain_text("14.5")
    page.get_by_text("Llevar las notas a Canvas o Moodle").click()
    expect(page.get_by_text("porque no están publicadas: 1")).to_be_visible()
    check(page)
    canvas = rows_of(downloaded(page, "Descargar para Canvas", tmp_path / "canvas.csv"))
    assert [(row[1], row[-1]) for row in canvas[1:4]] == [("", "20"), ("51", "14.5"), ("52", "")]
    page.get_by_label("Incluir las confirmadas").check()
    moodle = rows_of(downloaded(page, "Descargar para Moodle", tmp_path / "moodle.csv"))
    assert [row[-1] for row in moodle] == ["Oral", "14.5", "8", "-"]

    link(page, "Estudiantes").click()
    page.get_by_text("Enviar los enlaces por correo").click()
    expect(page.get_by_text("Estudiantes sin correo: 1")).to_be_visible()
    check(page)
    button(page, "Editar Paz").click()
    page.get_by_label("Correo (opcional)").fill("luis@uni.test")
    button(page, "Guardar").click()
    expect(page.get_by_text("Estudiantes sin correo")).to_have_count(0)
    sheet = load_workbook(downloaded(page, "Descargar Excel", tmp_path / "links.xlsx")).active
    assert list(sheet.values)[2] == ("0072", "Paz, <b>Luis</b>", "luis@uni.test", group.links[1])

    page.goto(group.links[0])
    link(page, "Ver").click()
    expect(page.get_by_text("14.5 / 20").first).to_be_visible()
    check(page)


@steps.needs_axe
def test_an_assignment_is_reopened_for_one_student_whose_time_then_grows(visit):
    teacher, student = visit(viewport=steps.PHONE), visit()
    group = Group(teacher)
    oral = group.assign()
    group.sit_gate(group.links[0], oral)
    closed = {"closes_at": (datetime.now(UTC) - timedelta(hours=1)).isoformat()}
    assert teacher.request.put(f"{group.home}/assignments/{oral}", data=closed).ok

    group.open("assignments")
    button(teacher, "Reabrir para alguien").click()
    dialog = teacher.get_by_role("dialog")
    dialog.get_by_label("Estudiante").select_option(label="Núñez, Ana · 0071")
    expect(dialog.get_by_label("Intentos adicionales")).to_have_value("1")
    until = dialog.get_by_label("Puede empezar hasta")
    offered = until.input_value()
    until.fill("2020-01-01T10:00")
    button(dialog, "Reabrir").click()
    expect(dialog.get_by_role("alert")).to_contain_text("Seguiría cerrada")
    check(teacher)
    until.fill(offered)
    button(dialog, "Reabrir").dblclick()
    expect(button(teacher, "Deshacer Núñez, Ana")).to_be_visible()
    check(teacher)

    student.goto(group.links[2])
    expect(student.get_by_text("Cerrada")).to_be_visible()
    student.goto(group.links[0])
    expect(student.get_by_text("Intentos que te quedan: 1 de 2")).to_be_visible()
    link(student, "Oral").click()
    student.get_by_role("radio", name="Por escrito").check()
    button(student, "Empezar").click()
    box = student.get_by_label("Tu respuesta", exact=True)
    box.fill("Son copias de los datos")
    expect(student.get_by_role("timer")).to_contain_text(re.compile(r"[01]:\d\d"))

    group.open("students")
    button(teacher, "Adaptaciones Núñez").click()
    teacher.get_by_label("Tiempo para responder").select_option("3")
    button(teacher, "Guardar").click()
    expect(student.get_by_role("timer")).to_contain_text(re.compile(r"[34]:\d\d"))
    expect(box).to_have_value("Son copias de los datos")


@steps.needs_axe
def test_a_careers_office_runs_a_mock_interview_and_sees_who_needs_help(visit):
    office, student = visit(), visit(viewport=steps.PHONE)
    group = Group(office)
    group.open("assign")
    office.get_by_label("Tipo de evaluación").select_option("job_interview")
    office.get_by_label("Puesto").fill("Asistente contable")
    office.get_by_label("Sector").fill("banca")
    office.get_by_text("del banco, o las tuyas").click()
    office.get_by_label("Buscar en el banco").fill("error")
    office.get_by_role("checkbox", name="error").first.check()
    office.get_by_label("Tus propias preguntas").fill(OWN_QUESTION)
    office.get_by_label("Nota máxima").fill("20")
    expect(office.get_by_label("Se aprueba con")).to_have_value("12")
    office.get_by_label("Se aprueba con").fill("7")
    check(office)
    button(office, "Asignar").dblclick()
    link(office, "Quién necesita ayuda").click()
    expect(office.get_by_text(OWN_QUESTION)).to_be_visible()
    [mock] = office.request.get(group.home).json()["assignments"]
    assert mock["pass_score"] == 35

    student.goto(group.links[0])
    link(student, "Empezar Asistente contable").click()
    student.get_by_role("radio", name="Por escrito").check()
    check(student)
    button(student, "Empezar").click()
    expect(student.locator(".question")).to_contain_text("error")
    check(student)
    while OWN_QUESTION not in (asked := student.locator(".question").inner_text()):
        steps.send(student, steps.STORY)
        expect(student.locator(".question")).not_to_have_text(asked)
    student.get_by_label("Tu respuesta", exact=True).fill(steps.STORY)
    button(student, "Finalizar").click()
    button(student, "Terminar el intento").click()
    expect(student.get_by_text("Entregado")).to_be_visible()

    weak = group.start(group.links[2], mock["assignment_id"])
    while group.post(f"{API}/interviews/{weak}/respond", response_text="No sé.")["next_question"]:
        pass
    office.request.get(f"{group.home}/gradebook.csv")  # which waits for the grades
    office.reload()
    rows = office.locator(".ranking > li")
    expect(rows).to_contain_text(["Soto, Eva", "Núñez, Ana", "Sin rendir"])
    expect(rows.first).to_contain_text(re.compile("Lo más flojo.+Necesita ayuda"))
    expect(rows.nth(1)).not_to_contain_text("Necesita ayuda")
    check(office)

    link(office, "Núñez, Ana").click()
    expect(office.get_by_text("automaticé las conciliaciones").first).to_be_visible()
    check(office)
    group.post(f"{group.home}/assignments/{mock['assignment_id']}/release", unreviewed_too=True)
    student.reload()
    link(student, "Ver").click()
    expect(heading(student, OWN_QUESTION)).to_be_visible()
    expect(student.locator(".total")).to_contain_text("/ 20")
    expect(button(student, re.compile("Corregir|de nuevo"))).to_have_count(0)
    check(student)
