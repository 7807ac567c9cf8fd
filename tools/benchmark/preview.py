"""The time from saving a set until the preview's page shows the change."""

from collections.abc import Callable
from pathlib import Path
from time import perf_counter

from playwright.sync_api import Error, Page

from tools.browser import chromium, previewing

from .measure import BenchError, Figures, memory_of
from .workspace import SET, Workspace

_PATIENCE = 600_000  # milliseconds
_SETTLE = 1_000  # for the pictures around the card
_AWAIT_CHANGE = """image => {
    window.shown = new Promise((done) => image.addEventListener("load", done, { once: true }))
        .then(() => image.decode())
        .then(() => new Promise(requestAnimationFrame))
        .then(() => true);
}"""
_SHOWN_IN_TIME = "most => Promise.race([window.shown, new Promise((end) => setTimeout(end, most))])"


def time_edit(
    space: Workspace, edited: bytes, piece: int, check: Callable[[Path], None]
) -> Figures:
    """`edited` is the set with a change to that piece, and `check` gets the page's PDF."""
    jobs = ["--jobs", str(space.jobs)] if space.jobs else []
    try:
        with (
            previewing(space.folder, SET, *jobs, variables=space.variables()) as preview,
            chromium() as browser,
        ):
            page = browser.new_page()
            page.set_default_timeout(_PATIENCE)
            page.goto(preview.address)
            seconds = _time(page, space.folder / SET, edited, piece)
            memory = memory_of(preview.process.pid)
            with page.expect_download() as download:
                page.click("#download")
            check(Path(download.value.path()))
    except Error as problem:
        raise BenchError(str(problem)) from None
    return Figures(seconds, memory)


def _time(page: Page, file: Path, edited: bytes, piece: int) -> float:
    page.wait_for_selector("#status:is(.fine, .warning)")
    image = page.locator(".piece").nth(piece).locator("img").first
    image.scroll_into_view_if_needed()
    image.evaluate("image => image.decode()")
    page.wait_for_timeout(_SETTLE)
    image.evaluate(_AWAIT_CHANGE)
    start = perf_counter()
    file.write_bytes(edited)
    if not page.evaluate(_SHOWN_IN_TIME, _PATIENCE):
        raise BenchError("the edit never showed")
    return perf_counter() - start
