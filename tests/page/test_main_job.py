"""From an empty folder to a downloaded PDF, by the same steps in Chromium and in Firefox."""

import gc
import os
import shutil

import pytest
import yaml
from playwright.sync_api import expect

from tests.docs.pages import DOCS, blocks
from tests.page.steps import field, press, saved
from tests.support import pdf_text

NO_FIREFOX = "no Firefox on PATH; on Debian, install it with: apt-get install firefox-esr"


def make_two_characters(user, folder):
    """`user` acts on what an XPath finds, and waits until that is there."""
    user.type("//input[@name='title']", "Harbour")
    user.click(button("Create the set"))
    user.click(button("Add to characters"))
    user.sees("//h2[.='New character']")
    user.type(box("name"), "Night Heron")
    user.type(box("speed/0"), "11")
    user.click(button("Add to powers"))
    user.type(box("powers/0/name"), "Wade")
    user.type(box("powers/0/text"), "Ignores <s>water</s>.")
    user.sees("//*[@id='large']//img[@alt='Night Heron, front']")
    user.click(button("Duplicate"))
    user.sees("//h2[.='Night Heron copy']")
    user.type(box("name"), "Day Heron")
    user.click(button("Move up"))
    user.sees("//*[@id='place'][contains(., '1 of 2')]")
    user.click("//a[.='Print']")
    user.sees("//*[@id='download-scope'][contains(., 'from Harbour')]")
    user.sees("//*[@id='status'][starts-with(., 'Saved')][not(@class='busy')]")
    text = pdf_text(user.download("//*[@id='download']")).lower()
    assert all(words in text for words in ("day heron", "night heron", "<s>water</s>"))
    (file,) = folder.rglob("harbour.yaml")
    heroes = yaml.safe_load(file.read_bytes())["characters"]
    assert [each["name"] for each in heroes] == ["Day Heron", "Night Heron"]
    assert heroes[0]["speed"].startswith("11")
    assert heroes[0]["powers"] == [{"name": "Wade", "text": "Ignores <s>water</s>."}]


def button(name):
    return f"//button[.='{name}' or @aria-label='{name}']"


def box(path):
    return f"(//*[@data-path='{path}']//*[self::input or self::textarea])[1]"


class InChromium:
    def __init__(self, page):
        self.page = page

    def sees(self, place):
        expect(self.page.locator(place)).to_be_visible()

    def click(self, place):
        self.page.click(place)

    def type(self, place, text):
        self.page.locator(place).select_text()
        self.page.keyboard.type(text)

    def download(self, place):
        with self.page.expect_download() as download:
            self.click(place)
        return download.value.path()


class InFirefox:
    def __init__(self, driver, wait, downloads):
        self.driver, self.wait, self.downloads = driver, wait, downloads

    def sees(self, place):
        self.wait().until(lambda _: self.driver.find_elements("xpath", place), message=place)
        return self.driver.find_element("xpath", place)

    def click(self, place):
        self._centred(place).click()

    def type(self, place, text):
        node = self._centred(place)
        self.driver.execute_script("arguments[0].focus(); arguments[0].select()", [node])
        node.send_keys(text)

    def download(self, place):
        def finished(_):
            files = list(self.downloads.iterdir())
            return len(files) == 1 and files[0].suffix == ".pdf" and files[0].stat().st_size

        self.click(place)
        self.wait().until(finished)
        return next(self.downloads.iterdir())

    def _centred(self, place):
        node = self.sees(place)
        self.driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", [node])
        return node


@pytest.fixture
def firefox(tmp_path_factory):
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        (pytest.fail if os.environ.get("CARDGEN_REQUIRE_BROWSER") else pytest.skip)(NO_FIREFOX)
    # These are slow to import, and no other test needs them.
    from marionette_driver import Wait
    from marionette_driver.marionette import Marionette

    home, downloads = map(tmp_path_factory.mktemp, ("firefox", "downloads"))
    preferences = {
        "browser.download.dir": str(downloads),
        "browser.download.folderList": 2,  # the folder above
        "pdfjs.disabled": True,
        "network.dns.disabled": True,  # so that Firefox itself asks no other host
        "network.proxy.type": 0,
    }
    options = {"workspace": str(home), "gecko_log": str(home / "log"), "startup_timeout": 120}
    driver = Marionette(bin=program, port=0, headless=True, prefs=preferences, **options)
    try:
        driver.start_session()
        driver.set_window_rect(width=1280, height=800)
        # A Wait's time runs from when it is made.
        yield InFirefox(driver, lambda: Wait(driver, 60), downloads)
    finally:
        driver.cleanup()
        driver.instance = None  # its profile complains if it lives until Python ends
        gc.collect()


def test_in_chromium(visit, editing, folder):
    make_two_characters(InChromium(visit(editing())), folder)


@pytest.mark.filterwarnings("ignore:'telnetlib' is deprecated")  # Marionette imports it
def test_in_firefox(firefox, editing, folder):
    firefox.driver.navigate(editing().page())
    make_two_characters(firefox, folder)


def test_the_tutorials_steps_write_the_file_that_it_shows(visit, editing, folder):
    page, file = visit(editing()), folder / "content" / "harbour-district.yaml"
    page.get_by_label("Title").fill("Harbour District")
    press(page, "Create the set")
    press(page.get_by_role("group", name="innocents"), "Add one")
    expect(field(page, "Name")).to_be_focused()
    page.keyboard.type("Ferry Captain")
    field(page, "Evasion").fill("5")
    page.get_by_role("button", name="Stock art…").first.click()
    page.keyboard.type("anchor")
    press(page, "anchor")
    field(page, "Copies").fill("3")
    saved(page, file)
    (shown,) = blocks(DOCS / "start/tutorial.md", "yaml")
    assert file.read_text(encoding="utf-8") == shown.text
