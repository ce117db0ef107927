from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.steps import (
    PHONE,
    STORY,
    button,
    end_early,
    fits_the_width,
    heading,
    microphone,
    open_interview,
    send,
)
from tests.support.speech import silence

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"


def check(page):
    """In both themes, with every section unfolded."""
    page.locator("details").evaluate_all("all => all.forEach((section) => (section.open = true))")
    assert fits_the_width(page)
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        violations = page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
        assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == []


@pytest.mark.skipif(not AXE.exists(), reason="run `npm ci` to get axe-core")
def test_axe_finds_no_fault_on_any_screen(visit, tmp_path):
    page = visit(*microphone(tmp_path, silence(1)), viewport=PHONE, reduced_motion="reduce")
    page.evaluate(AXE.read_text(encoding="utf-8"))
    expect(heading(page, "Ensaya")).to_be_visible()
    check(page)

    open_interview(page, mode="audio", language="en", job_posting="- Experience with accounting")
    expect(button(page, "Entrar a la entrevista")).to_be_enabled()
    check(page)
    button(page, "Entrar a la entrevista").click()
    expect(button(page, "Terminé")).to_be_enabled()
    check(page)
    button(page, "Escribir o corregir").click()
    send(page, STORY)
    check(page)

    end_early(page)
    check(page)
    page.get_by_role("link", name="Historial").click()
    expect(heading(page, "Tu historial")).to_be_visible()
    check(page)
