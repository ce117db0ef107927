from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.steps import button, check_accessibility, heading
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
