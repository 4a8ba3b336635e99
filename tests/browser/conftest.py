import os

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import jupyter


# Playwright keeps an event loop running, which other tests' kernels must not meet.
@pytest.fixture(scope="package")
def browser():
    if not jupyter.CHROMIUM:
        reason = "Chromium is not on PATH, and CHROMIUM does not name it"
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    with sync_playwright() as playwright, jupyter.launch(playwright) as chromium:
        yield chromium


@pytest.fixture(scope="package")
def shared_server(browser):
    with jupyter.serve("start", "lessons") as started:
        yield started


@pytest.fixture
def server(shared_server, page):
    """The same server for every test, with each test's kernels shut down after it."""
    yield shared_server
    for session in page.request.get(shared_server.url("api/sessions")).json():
        page.request.delete(shared_server.url(f"api/sessions/{session['id']}"))


@pytest.fixture
def page(browser):
    with jupyter.offline_page(browser) as opened:
        yield opened
        assert opened.blocked == []
