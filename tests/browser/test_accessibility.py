from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.steps import button, check_accessibility, heading, link
from tests.support.speech import silence


@steps.needs_axe
def test_axe_finds_no_fault_on_any_screen(visit, tmp_path):
    page = visit(
        *steps.microphone(tmp_path, silence(1)), viewport=steps.PHONE, reduced_motion="reduce"
    )
    expect(heading(page, "Ensaya")).to_be_visible()
    check_accessibility(page)

    steps.open_interview(
        page, mode="audio", language="en", job_posting="- Experience with accounting"
    )
    expect(button(page, "Entrar a la entrevista")).to_be_enabled()
    check_accessibility(page)
    button(page, "Entrar a la entrevista").click()
    expect(button(page, "Terminé")).to_be_enabled()
    check_accessibility(page)
    button(page, "Escribir o corregir").click()
    steps.send(page, steps.STORY)
    check_accessibility(page)

    steps.end_early(page)
    check_accessibility(page)
    page.get_by_role("link", name="Historial").click()
    expect(heading(page, "Tu historial")).to_be_visible()
    check_accessibility(page)


@steps.needs_axe
def test_axe_finds_no_fault_on_an_empty_waiting_or_failed_screen(visit):
    page = visit(
        "--use-fake-device-for-media-stream",
        "--use-fake-ui-for-media-stream=deny",
        viewport=steps.PHONE,
    )
    steps.open_interview(page, mode="audio")
    expect(page.get_by_role("alert")).to_contain_text("El micrófono está bloqueado")
    check_accessibility(page)

    page.goto("/#/report/no-such-interview")
    expect(link(page, "Ir al inicio")).to_be_visible()
    check_accessibility(page)

    waiting = []
    page.route("**/history?*", lambda route: waiting.append(route))
    link(page, "Historial").click()
    expect(page.get_by_text("Cargando")).to_be_visible()
    check_accessibility(page)
    waiting.pop().abort()
    expect(heading(page, "No pudimos abrir esta página")).to_be_visible()
    check_accessibility(page)

    page.route("**/history?*", lambda route: route.fulfill(json={"total": 0}))
    button(page, "Volver a intentar").click()
    expect(heading(page, "Aún no tienes entrevistas")).to_be_visible()
    check_accessibility(page)
