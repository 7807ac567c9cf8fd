"""Starts either command in the working folder, and opens its page in Chromium."""

import os
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tools.browser import NO_BROWSER, chromium, find_chromium, previewing

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        (pytest.fail if os.environ.get("CARDGEN_REQUIRE_BROWSER") else pytest.skip)(NO_BROWSER)
    with chromium() as launched:
        yield launched


@pytest.fixture
def editing(folder):
    with ExitStack() as closing:
        yield lambda *arguments: closing.enter_context(previewing(folder, *arguments, name="edit"))


@pytest.fixture
def viewing(folder):
    with ExitStack() as closing:
        yield lambda *arguments: closing.enter_context(previewing(folder, *arguments))


@pytest.fixture
def visit(browser):
    """Opens the page. It must raise no script error, break no policy and ask no other host."""
    complaints = []
    with ExitStack() as closing:

        def opened(server, query="", beside=None, **window):
            context = beside.context if beside else browser.new_context(**window)
            closing.callback(context.close)
            page, own = context.new_page(), (server.address, f"blob:{server.address}")
            page.set_default_timeout(60_000)
            page.on("pageerror", lambda error: complaints.append(error))
            page.on("console", lambda said: "Policy" in said.text and complaints.append(said.text))
            page.on("request", lambda ask: ask.url.startswith(own) or complaints.append(ask.url))
            page.goto(server.page(query))
            page.wait_for_selector("#status:is(.fine, .warning, .error)")
            return page

        yield opened
    assert not complaints
