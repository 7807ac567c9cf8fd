"""Takes the manual's pictures of the editor and the preview. `make screenshots` runs it."""

import io
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Browser, Page

from cardgen.assets.folders import CONTENT
from tools.browser import Preview, chromium, previewing
from tools.gallery import PICTURES, save

_PATIENCE = 300_000  # milliseconds
_ALL_LOADED = """() => [...document.images].every(
    (image) => image.naturalWidth || image.getBoundingClientRect().top > innerHeight
)"""
_QUAY = """game: heroclix
maps:
  - name: Old Quay
    plan: |
      ...SSSSSS...
      ...SSSSSS.hh
      ...........h
      .......##...
      ..hh...##...
      ..h.........
      .........www
      ..#....wwwww
      ......hwwwww
      .hh......www
      ...SSSSSS...
      ...SSSSSS..#
    walls: [B4-E4 top, B6-E6 bottom, B4-B6 left, E4-E6 right]
    doors: [D4 top, E6 right]
"""


def editor(browser: Browser, folder: Path) -> None:
    shutil.copy(CONTENT / "heroclix" / "characters.yaml", folder / "harbour-heroes.yaml")
    with previewing(folder.parent, name="edit") as server:
        page = _opened(browser, server)
        page.get_by_role("button", name="Night Heron").click()
        page.locator("#large").get_by_alt_text("Night Heron, front").wait_for()
        page.get_by_role("group", name="Pieces to print").locator("img").nth(4).wait_for()
        _take(page, "editor")


def designer(browser: Browser, folder: Path) -> None:
    shutil.copy(CONTENT / "heroclix" / "characters.yaml", folder / "harbour-heroes.yaml")
    with previewing(folder.parent, name="edit") as server:
        page = _opened(browser, server)
        page.get_by_role("link", name="Design").click()
        page.locator(".design-start").first.click()
        page.locator(".layer-name", has_text="Name").first.click()
        page.locator("#design-stage .face img").wait_for()
        page.wait_for_selector("#status:is(.fine, .warning)")
        _take(page, "designer")


def painter(browser: Browser, folder: Path) -> None:
    (folder / "harbour-nights.yaml").write_text(_QUAY, encoding="utf-8")
    with previewing(folder.parent, name="edit") as server:
        page = _opened(browser, server)
        page.locator("#sections").get_by_role("button", name="Old Quay").click()
        page.get_by_role("button", name="Water").click()
        page.get_by_alt_text("Old Quay, as it prints").wait_for()
        _take(page, "painter")


def preview(browser: Browser, folder: Path) -> None:
    path = Path(shutil.copy(CONTENT / "heroclix" / "innocents.yaml", folder))
    with previewing(folder.parent) as server:
        page = _opened(browser, server)
        before, after = path.read_text(encoding="utf-8").split("innocents:\n", 1)
        slip = after.replace("evasion:", "evasoin:", 1)
        path.write_text(f"{before}innocents:\n{slip}", encoding="utf-8")
        page.wait_for_selector("#status.error")
        _take(page, "preview")


def _opened(browser: Browser, server: Preview) -> Page:
    page = browser.new_page(viewport={"width": 1440, "height": 900})
    page.set_default_timeout(_PATIENCE)
    page.goto(server.page())
    page.wait_for_selector("#status:is(.fine, .warning)")
    return page


def _take(page: Page, name: str) -> None:
    page.mouse.move(0, 0)
    while not page.evaluate(_ALL_LOADED):
        page.wait_for_timeout(200)
    save(Image.open(io.BytesIO(page.screenshot())).convert("RGB"), PICTURES / f"{name}.png")
    print(f"docs/pictures/{name}.png")


if __name__ == "__main__":
    with chromium() as launched:
        for take in (editor, designer, painter, preview):
            with TemporaryDirectory() as home:
                Path(home, "content").mkdir()
                take(launched, Path(home, "content"))
