"""Choosing the language model on the page."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import PHONE, button, check_accessibility, link, needs_axe
from tests.support.llm_server import KEY, MODEL, LlmServer
from tests.support.server import serve


@pytest.fixture(scope="module")
def llm():
    with LlmServer() as running:
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory, llm):
    vendors = {"ANTHROPIC_BASE_URL": llm.url, "OPENAI_BASE_URL": f"{llm.url}/v1"}
    with serve(tmp_path_factory.mktemp("data"), **vendors) as running:
        yield running


@needs_axe
def test_a_key_is_tested_saved_never_shown_and_removed(visit, llm):
    page = visit(viewport=PHONE)
    link(page, "Cuenta").click()
    link(page, "Elegir el modelo").click()
    llm.fault = "wrong_key"
    page.get_by_label("Clave de API").fill(KEY)
    button(page, "Probar y guardar").click()
    expect(page.get_by_role("alert")).to_contain_text("rechazó la clave")
    check_accessibility(page)

    llm.fault, llm.first_token_s, llm.calls = None, 0.5, []
    button(page, "Probar y guardar").dblclick()
    expect(page.get_by_role("main")).to_contain_text("quedó guardado")
    assert len(llm.calls) == 2  # one for each tier
    expect(page.get_by_label("Clave de API")).to_be_empty()
    page.reload()
    expect(page.get_by_text("claude-sonnet")).to_be_visible()
    assert KEY not in page.content()

    page.get_by_label("Clave de API").fill(KEY)
    page.get_by_label("Ollama u otro servidor").check()
    expect(page.get_by_label("Clave, si")).to_be_empty()
    page.get_by_label("Nombre del modelo").fill(MODEL)
    page.get_by_label("Dirección").fill(llm.url)
    llm.context = 4096
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("OLLAMA_CONTEXT_LENGTH")
    check_accessibility(page)

    button(page, "Quitar").click()
    button(page, "Sí, quitarlo").click()
    expect(page.get_by_text("Ninguno externo")).to_be_visible()
