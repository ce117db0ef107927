"""The pages on a server with logins, and inside another site's page."""

import re
import runpy
import threading
import time
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser.steps import PHONE, button, check_accessibility, heading, microphone, needs_axe
from tests.support.answers import STRONG
from tests.support.people import PASSWORD, password_hash
from tests.support.records import open_store
from tests.support.server import serve
from tests.support.speech import silence
from vivavoz.server.accounts.book import Book

EXAMPLE = Path(__file__).parents[2] / "examples" / "embed" / "server.py"


@pytest.fixture(scope="module")
def site():
    with runpy.run_path(str(EXAMPLE))["Site"](0) as example:
        example.url = f"http://localhost:{example.server_port}"  # another site than 127.0.0.1
        threading.Thread(target=example.serve_forever).start()
        yield example
        example.shutdown()


@pytest.fixture(scope="module")
def server(tmp_path_factory, site):
    data = tmp_path_factory.mktemp("data")
    with closing(open_store(data)) as store:
        book = Book(store)
        book.add("root", "admin", password_hash(), time.time())
        site.key = book.new_key("job-board", time.time())
    with serve(data, VIVAVOZ_FRAME_ANCESTORS=site.url) as running:
        site.vivavoz = running.url
        yield running


def log_in(page, name, password=PASSWORD):
    page.get_by_role("textbox", name="Usuario").fill(name)
    page.get_by_label("Contraseña").fill(password)
    page.keyboard.press("Enter")


@needs_axe
def test_an_admin_adds_a_learner_who_exports_and_erases_her_data(visit):
    page = visit(viewport=PHONE, reduced_motion="reduce")
    page.goto("/#/users")
    log_in(page, "root", "a wrong guess")
    expect(page.get_by_role("alert")).to_contain_text("no coinciden")
    check_accessibility(page)
    log_in(page, "root")
    button(page, "Agregar usuario").click()  # the address outlived the login
    log_in(page, "Ana")
    expect(button(page, "Editar ana")).to_be_visible()
    expect(page.get_by_role("link", name="Clases")).to_be_in_viewport(ratio=1)
    check_accessibility(page)

    page.get_by_role("link", name="Cuenta").click()
    button(page, "Cerrar sesión").click()
    log_in(page, "ana")
    page.get_by_role("link", name="Cuenta").click()
    with page.expect_download() as download:
        button(page, "Descargar todo").click()
    assert b'"ana"' in ZipFile(download.value.path()).read("users.jsonl")
    expect(page.get_by_role("link", name="Clases")).to_have_count(0)
    check_accessibility(page)
    assert page.context.cookies() == []

    button(page, "Borrar todo").click()
    page.get_by_label("Contraseña").fill(PASSWORD)
    button(page, "Borrar para siempre").click()
    log_in(page, "ana")
    expect(page.get_by_role("alert")).to_contain_text("no coinciden")


def test_logging_out_empties_every_other_tab(visit):
    page = visit()
    log_in(page, "root")
    page.get_by_role("link", name="Cuenta").click()
    other = page.context.new_page()
    other.goto("/#/users")
    expect(button(other, "Editar root")).to_be_visible()
    button(page, "Cerrar sesión").click()
    expect(other.get_by_role("textbox", name="Usuario")).to_be_visible()
    expect(other.get_by_text("root")).to_have_count(0)


def test_the_example_site_runs_an_interview_in_a_frame_and_learns_the_score(visit, site, tmp_path):
    page = visit(*microphone(tmp_path, silence(1)))
    page.goto(site.url)
    button(page, "Practise for this job").click()
    frame = page.frame_locator("iframe")
    expect(button(frame, "Join the interview")).to_be_enabled()  # so it has the microphone
    assert "token" not in page.frames[1].url
    expect(frame.get_by_role("navigation")).to_have_count(0)

    button(frame, "Join the interview").click()
    expect(frame.get_by_text("Interviewer speaking")).to_be_visible()
    page.frames[1].evaluate("location.reload()")
    button(frame, "type").click()
    expect(frame.get_by_text("will assess your answers")).to_be_visible()
    frame.get_by_label("Your answer", exact=True).fill(STRONG)
    with page.expect_response("**/respond"):
        button(frame, "Send answer").click()
    frame.get_by_role("button", name="End", exact=True).click()
    button(frame, "End and see the report").click()
    expect(heading(frame, "Your report")).to_be_visible()
    expect(frame.locator("#again")).to_be_hidden()
    expect(page.get_by_role("status")).to_have_text(re.compile(r"Your score: \d"))


def test_a_frame_with_no_microphone_offers_a_tab_that_opens_the_same_interview(visit, site):
    page = visit("--use-fake-device-for-media-stream")
    page.goto(site.url)
    page.locator("iframe").evaluate("frame => frame.removeAttribute('allow')")
    button(page, "Practise for this job").click()
    with page.context.expect_page() as opened:
        page.frame_locator("iframe").get_by_role("link", name="Open in a new tab").click()
    expect(opened.value.get_by_text("Data analyst")).to_be_visible()


def test_the_page_says_when_https_is_missing(visit, server):
    page = visit("--host-resolver-rules=MAP school.test 127.0.0.1", "--no-proxy-server")
    page.goto(server.url.replace("127.0.0.1", "school.test"))
    expect(page.get_by_text("Esta conexión no es segura")).to_be_visible()
