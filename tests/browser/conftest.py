import os
import shutil
from contextlib import ExitStack
from functools import cache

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
    """Gives a Chromium with these flags, shared by the tests that ask for the same ones."""
    executable = os.environ.get("VIVAVOZ_CHROMIUM") or shutil.which("chromium")
    with sync_playwright() as playwright:
        yield cache(
            lambda *flags: playwright.chromium.launch(
                executable_path=executable, args=[*OFFLINE, *flags]
            )
        )


@pytest.fixture
def visit(launch, server):
    """Opens the start page in a fresh profile. A script error or a CSP breach fails the test."""
    faults = []

    def note_breach(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(*flags, **options):
        context = launch(*flags).new_context(base_url=server.url, **options)
        contexts.callback(context.close)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda event: faults.append(event.error))
        context.on("console", note_breach)
        page = context.new_page()
        page.goto("/")
        return page

    with ExitStack() as contexts:
        yield open_page
    assert faults == []
