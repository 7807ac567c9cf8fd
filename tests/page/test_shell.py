"""The tabs, the one status, the list of entries and the ways to start something."""

import io
import signal

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.page.steps import field, press, saved, show
from tests.support import write_set

TOWN = """\
game: heroclix
innocents:
  - {name: Doctor, evasion: 4}
  - &baker {name: Baker, evasion: 3}
  - *baker
"""
_DROP = """(bytes) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], "Ape.png", { type: "image/png" }));
  const options = { dataTransfer, bubbles: true, cancelable: true };
  document.body.dispatchEvent(new DragEvent("drop", options));
}"""


def picture(format):
    Image.effect_noise((200, 200), 60).save(out := io.BytesIO(), format)
    return out.getvalue()


def test_the_status_counts_what_only_drawing_finds_and_leads_to_it(visit, editing, folder):
    one = "game: heroclix\ninnocents:\n  - {name: Doctor, evasion: 4}\n"
    write_set(folder / "content", one, "town.yaml")
    write_set(folder / "content", one + "  - {name: Vet, evasion: 4, art: cut.jpg}\n", "zoo.yaml")
    (folder / "content" / "cut.jpg").write_bytes(picture("JPEG")[:4000])
    page = visit(editing())
    status = page.locator("#status")
    expect(status).to_have_text("Saved, 1 error elsewhere")
    status.click()
    expect(field(page, "Name")).to_have_value("Vet")
    expect(page.locator("#sections .item:has(b.error)")).to_contain_text(["Vet"])
    field(page, "Art").fill("")
    expect(status).to_have_text("Saved")

    page.evaluate(
        """() => {
          const status = document.getElementById("status");
          window.tones = [];
          const observer = new MutationObserver(() => tones.push(status.className));
          observer.observe(status, { attributes: true });
        }"""
    )
    field(page, "Name").fill("Wwwwwwwwwwwwwww " * 9)
    expect(status).to_have_text("Saved, 1 error")
    assert "fine" not in page.evaluate("tones")
    show(page, "Pieces")
    status.click()
    expect(page.locator(".fault:focus")).to_contain_text("too long")


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="Windows suspends no process")
def test_the_preview_offers_no_editing_and_says_when_it_is_suspended(visit, viewing, folder):
    write_set(folder / "content", "game: heroclix\ninnocents:\n  - {name: Doctor, evasion: 4}\n")
    page = visit(server := viewing(), "?view=edit")
    expect(page.locator("#views a")).to_have_text(["Pieces", "Sheets", "Print"])
    server.process.send_signal(signal.SIGSTOP)
    try:
        expect(page.locator("#status")).to_have_text("Not answering")
    finally:
        server.process.send_signal(signal.SIGCONT)
    expect(page.locator("#status")).to_have_text("Up to date")
    server.stop()
    expect(page.locator("#connection")).to_contain_text("cardgen preview --port")


def test_a_wrong_value_stays_and_undo_restores_the_bytes(visit, editing, folder):
    town = write_set(folder / "content", TOWN, "town.yaml")
    page = visit(editing())
    field(page, "Evasion").fill("four")
    page.reload()
    expect(field(page, "Evasion")).to_have_value("four")
    expect(page.locator("[data-path=evasion] .said")).to_contain_text("four is not a number")
    press(page, "Delete")
    expect(page.locator("#notice")).to_contain_text("Read-only. This value has the anchor")
    expect(field(page, "Evasion")).to_be_disabled()
    for value in ("four", "4"):
        page.keyboard.press("Control+z")
        expect(field(page, "Evasion")).to_have_value(value)
    assert town.read_text() == TOWN

    town.write_text("game: heroclix\ninnocents: [\n")
    expect(page.locator("#sheet .fault.error")).to_be_visible()
    expect(page.locator("#form")).to_have_count(0)
    town.write_text(TOWN.replace("evasion: 4", "evasion: 5"))
    expect(field(page, "Evasion")).to_have_value("5")


def test_a_kind_of_ones_own_and_a_dropped_photo_at_phone_width(visit, editing, folder):
    window = {"viewport": {"width": 360, "height": 740}, "color_scheme": "dark"}
    page, file = visit(editing(), **window), folder / "content" / "tides.yaml"
    page.get_by_label("Title").fill("Tides")
    page.get_by_label("A game of your own").check()
    press(page, "Create the set")
    press(page, "Declare one…")
    page.keyboard.type("spells")
    page.get_by_label("Token").check()
    press(page, "Declare it")
    press(page, "Entries")
    page.locator("#settings").click()
    expect(page.locator("#title")).to_have_text("Tides")
    page.evaluate(_DROP, list(picture("PNG")))
    press(page.get_by_role("dialog", name="What is this picture for?"), "Spells")
    expect(field(page, "Art")).to_have_value("art/ape.png")
    written = saved(page, file)
    assert written["spells"] == [{"name": "New spell", "art": "art/ape.png"}]
    assert written["custom"]["spells"]["shape"] == "token"
    assert "back" not in written
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    expect(page.locator("#sheet")).to_have_css("background-color", "rgb(34, 36, 42)")
