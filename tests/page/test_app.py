"""What the app adds to the page: another folder, and Quit."""

import sys
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.launcher.starts import desktop_in
from tests.page.steps import field, press

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it uses Linux's folders")

SET = """game: heroclix
bystanders:
  - {name: Baker, points: 5, speed: 6, attack: 7, defense: 14, damage: 1}
"""


def test_typing_stays_with_its_folder_through_a_switch_and_a_quit(tmp_path, visit):
    with desktop_in(tmp_path) as desktop:
        (usual := desktop.documents / "cardgen").mkdir(parents=True)
        (town := usual / "town.yaml").write_text(SET)
        app = desktop.start()
        [address] = desktop.shown(1)
        page = visit(SimpleNamespace(address=address.partition("#")[0], page=lambda _: address))

        press(page, "cardgen: open another folder")
        press(page, "New folder")
        page.get_by_label("Name of the new folder").fill("Club")
        press(page, "Make it")
        expect(page.locator("#browser nav [aria-current]")).to_have_text("Club")
        (twin := desktop.documents / "Club/town.yaml").write_text(SET)
        press(page, "Open this folder")
        expect(page.locator("#folder")).to_have_text("Club")

        # Something is dropped on the program while a save cannot get through.
        page.route("**/edit/save", lambda route: route.abort())
        field(page, "Name").fill("Miller")
        expect(page.locator("#connection")).to_contain_text("Start it again, and this page goes")
        desktop.ask("app/drop", path=str(usual))
        page.unroute("**/edit/save")
        expect(page.locator("#connection")).to_contain_text("another folder open")
        page.click("#folder")
        with page.expect_navigation():
            page.locator("#recent").get_by_role("button", name="Club").click()
        expect(page.locator("#toast")).to_contain_text("What you had typed is saved")

        advice = page.evaluate(
            "text => import('/static/app/words.js').then(words => words.withoutCommands(text))",
            "run `'/my apps/cardgen' cutout` on the photo again",
        )
        assert advice == "press “Cut out the figure” under the photo"

        field(page, "Name").fill("Miller's son")
        press(page, "Quit")
        expect(page.locator("#farewell")).to_contain_text("You can close this tab")
        assert app.wait(120) == 0
        assert "Miller's son" in twin.read_text()
        assert town.read_text() == SET
