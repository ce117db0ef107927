import os
import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.server import serve

OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--no-pings",
]
PATIENCE_MS = 40_000  # real models on a busy machine

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with serve(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture(scope="package")
def launch():
    executable = os.environ.get("VIVAVOZ_CHROMIUM") or shutil.which("chromium")
    with sync_playwright() as playwright:
        yield lambda *flags: playwright.chromium.launch(
            executable_path=executable, args=[*OFFLINE, *flags]
        )


@pytest.fixture(scope="package")
def plain_browser(launch):
    with launch() as browser:
        yield browser


@pytest.fixture
def visit(launch, plain_browser, server):
    """Opens the start page in a fresh profile. A script error or a CSP breach fails the test."""
    faults = []

    def note_breach(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(*flags, **options):
        browser = opened.enter_context(launch(*flags)) if flags else plain_browser
        options.setdefault("reduced_motion", "reduce")  # with no GPU, animation takes half a core
        options.setdefault("locale", "es-AR")
        context = opened.enter_context(browser.new_context(base_url=server.url, **options))
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda event: faults.append(event.error))
        context.on("console", note_breach)
        page = context.new_page()
        page.goto("/")
        return page

    with ExitStack() as opened:
        yield open_page
    assert faults == []
