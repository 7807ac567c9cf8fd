"""The time from a start, or from a change to a set, until the page shows it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter

from playwright.sync_api import Error, Locator, Page

from tools.browser import Preview, chromium, previewing

from .measure import AS_INSTALLED, BenchError, Figures, memory_of
from .workspace import SET, Workspace

_PATIENCE = 600_000  # milliseconds
_SETTLE = 1_000  # for the pictures around the card
_SAVING = 5_000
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
    with _opened(space, "preview") as (preview, page):
        image = page.locator(".tile").nth(piece).locator("img").first
        seconds = _time(image, lambda: (space.folder / SET).write_bytes(edited))
        memory = memory_of(preview.process.pid)
        check(_downloaded(page))
    return Figures(seconds, memory)


def time_typing(space: Workspace, text: str, piece: int, check: Callable[[Path], None]) -> Figures:
    """`text` goes into that entry's first power."""
    with _opened(space, "edit") as (editor, page):
        entry = page.locator("#sections .item").nth(piece)
        entry.locator("img").wait_for()  # the whole set is drawn
        entry.click()
        name = entry.inner_text().strip()
        image = page.locator("#large").get_by_alt_text(f"{name}, front")
        power = page.locator("#form").get_by_label("Text", exact=True).first
        seconds = _time(image, lambda: power.fill(text))
        memory = memory_of(editor.process.pid)
        check(_downloaded(page))
    return Figures(seconds, memory)


def time_move(space: Workspace, piece: int) -> Figures:
    """An arrow key moves the second box of that entry's layout."""
    before = (space.folder / SET).read_bytes()
    with _opened(space, "edit", f"?view=design&entry={piece + 1}") as (editor, page):
        boxes = page.locator("#stage-boxes")
        for _ in range(2):
            boxes.press("n")
        seconds = _time(page.locator("#stage .face img"), lambda: boxes.press("Shift+ArrowDown"))
        memory = memory_of(editor.process.pid)
        page.wait_for_timeout(_SAVING)
    if (space.folder / SET).read_bytes() == before:
        raise BenchError("the move was not saved")
    return Figures(seconds, memory)


def time_start(space: Workspace, program: Path | None) -> Figures:
    """From the start of the app, or else of the installed command, to the first card's picture."""
    variables = space.variables() | AS_INSTALLED
    try:
        with chromium() as browser:
            page = browser.new_page()
            page.set_default_timeout(_PATIENCE)
            start = perf_counter()
            with previewing(
                space.folder, SET, variables=variables, name="edit", program=program
            ) as editor:
                page.goto(editor.page())
                page.locator("#large img").first.evaluate("image => image.decode()")
                return Figures(perf_counter() - start, memory_of(editor.process.pid))
    except Error as problem:
        raise BenchError(str(problem)) from None


@contextmanager
def _opened(space: Workspace, command: str, query: str = "") -> Iterator[tuple[Preview, Page]]:
    jobs = ["--jobs", str(space.jobs)] if space.jobs else []
    try:
        with (
            previewing(space.folder, SET, *jobs, variables=space.variables(), name=command) as run,
            chromium() as browser,
        ):
            page = browser.new_page()
            page.set_default_timeout(_PATIENCE)
            page.goto(run.page(query))
            page.wait_for_selector("#status:is(.fine, .warning)")
            yield run, page
    except Error as problem:
        raise BenchError(str(problem)) from None


def _time(image: Locator, change: Callable[[], object]) -> float:
    image.scroll_into_view_if_needed()
    image.evaluate("image => image.decode()")
    image.page.wait_for_timeout(_SETTLE)
    image.evaluate(_AWAIT_CHANGE)
    start = perf_counter()
    change()
    if not image.page.evaluate(_SHOWN_IN_TIME, _PATIENCE):
        raise BenchError("the edit never showed")
    return perf_counter() - start


def _downloaded(page: Page) -> Path:
    page.get_by_role("link", name="Print", exact=True).click()
    with page.expect_download() as download:
        page.click("#download")
    return Path(download.value.path())
