"""The editor in Chromium, as a designer uses it."""

import io

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

from tests.docs.pages import DOCS, blocks
from tests.support import pdf_text, write_set

TOWN = """\
game: heroclix
innocents:
  - name: Doctor   # keep me
    evasion: 4
  - &baker {name: Baker, evasion: 3}
  - *baker
"""
_SEND_FILE = """([type, bytes]) => {
  const data = new DataTransfer();
  data.items.add(new File([new Uint8Array(bytes)], "My Ape.png", { type: "image/png" }));
  const options = { dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true };
  document.body.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, options));
}"""


@pytest.fixture
def town(folder):
    return write_set(folder / "content", TOWN, "town.yaml")


def field(page, label):
    return page.locator("#form").get_by_label(label, exact=True)


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def saved(page, file):
    expect(page.locator("#status")).to_contain_text("Saved")
    return yaml.safe_load(file.read_text(encoding="utf-8"))


def add(page, section):
    press(page, f"Add to {section}")
    expect(field(page, "Name").first).to_be_focused()


def png(color):
    Image.new("RGB", (400, 200), color).save(out := io.BytesIO(), "PNG")
    return out.getvalue()


def test_from_an_empty_folder_to_a_pdf(visit, editing, folder):
    page, file = visit(editing()), folder / "content" / "harbour.yaml"
    page.get_by_label("Title").fill("Harbour")
    page.keyboard.press("Enter")
    add(page, "characters")
    page.keyboard.type("Night Heron")
    field(page, "Speed, click 1").fill("11")
    page.keyboard.press("ArrowDown")
    page.keyboard.type("12")
    field(page, "Damage, click 1, power").select_option("Outwit")
    box = page.locator("[data-box='damage.0']")
    expect(box).to_have_css("background-color", "rgb(20, 20, 20)")  # Outwit is black
    press(page, "Add to keywords")
    page.keyboard.type("Animal\nSpy")
    press(page, "Add to powers")
    page.keyboard.type("Wade")
    field(page, "Text").fill("Ignores <s>water</s>: ")
    press(page.get_by_role("group", name="Powers 1"), "Insert a symbol")
    press(page, "swim")
    page.get_by_role("button", name="Stock art…").first.click()
    page.keyboard.type("bird")
    press(page, "bird")
    field(page, "Points 1").fill("5")
    expect(page.locator("#numbers .verdict")).to_have_text("Cheap")
    field(page, "Points 1").fill("500")
    expect(page.locator("#numbers .verdict")).to_have_text("Dear")
    [hero] = saved(page, file)["characters"]
    assert (hero["speed"][:9], hero["attack"][:3], hero["art"]) == ("11 Charge", "12,", "🐦")
    assert hero["keywords"] == ["Animal", "Spy"]
    assert hero["powers"] == [{"name": "Wade", "text": "Ignores <s>water</s>: {swim}"}]

    press(page, "Duplicate")
    expect(field(page, "Name").first).to_have_value("Night Heron copy")
    field(page, "Name").first.fill("Day Heron")
    press(page, "Move up")
    expect(page.locator("#sections .item")).to_contain_text(["Day Heron", "Night Heron"])
    page.locator("#sections .item").first.drag_to(page.locator("#sections .item").last)
    expect(page.locator("#sections .item")).to_contain_text(["Night Heron", "Day Heron"])
    press(page, "Print")
    with page.expect_download() as download:
        page.locator("#download").click()
    download.value.save_as(folder / "cards.pdf")
    text = pdf_text(folder / "cards.pdf").lower()
    assert all(words in text for words in ("day heron", "night heron", "<s>water</s>", "outwit"))


def test_the_tutorials_steps_write_the_file_that_it_shows(visit, editing, folder):
    page, file = visit(editing()), folder / "content" / "harbour-district.yaml"
    page.get_by_label("Title").fill("Harbour District")
    press(page, "Create the set")
    press(page.locator("#form").get_by_role("group", name="innocents"), "Add one")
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


def test_a_kind_of_ones_own_at_phone_width_in_the_dark(visit, editing, folder):
    window = {"viewport": {"width": 360, "height": 740}, "color_scheme": "dark"}
    page, file = visit(editing(), **window), folder / "content" / "tides.yaml"
    page.get_by_label("Title").fill("Tides")
    page.get_by_label("A game of your own").check()
    press(page, "Create the set")
    press(page, "Declare one…")
    page.keyboard.type("spells\n")
    press(page, "Add to fields")
    page.keyboard.type("cost")
    page.get_by_role("group", name="Fields 2").get_by_label("Type").select_option("whole number")
    press(page, "Entries")
    add(page, "spells")
    field(page, "Cost").fill("3")
    assert saved(page, file)["spells"] == [{"name": "New spell", "cost": 3}]
    expect(page.locator("#large img")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    expect(page.locator("#sheet")).to_have_css("background-color", "rgb(34, 36, 42)")


def test_a_picture_is_dropped_or_pasted_and_cropped(visit, editing, folder):
    unit = "{name: Ape, life: 1, move: 1, range: 1, attack: 1, defense: 1, pieces: [army-card]}"
    file = write_set(folder / "content", f"game: heroscape\ncharacters:\n  - {unit}\n")
    page = visit(editing())
    for how, color, path in (("drop", "red", "my-ape.png"), ("paste", "blue", "my-ape-2.png")):
        page.evaluate(_SEND_FILE, [how, list(png(color))])
        expect(field(page, "Art")).to_have_value(f"art/{path}")
    assert (folder / "content" / "art" / "my-ape.png").read_bytes() == png("red")
    stage = page.locator("[data-path=focus] .stage")
    stage.hover()
    box = stage.bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 4, box["y"] + box["height"] * 0.8)
    page.mouse.up()
    page.get_by_label("Zoom slider").fill("2")
    page.locator("[data-path=target_point] .handle").press("Shift+ArrowUp")
    [ape] = saved(page, file)["characters"]
    assert (ape["focus"], ape["zoom"], ape["target_point"]) == ("25% 80%", 2, "50% 40%")
    page.locator("[data-path=art] [type=file]").set_input_files(file)
    expect(page.locator("#toast")).to_contain_text("is not a picture")


def test_a_wrong_value_stays_beside_its_fault_and_undo_restores_the_bytes(visit, editing, town):
    page = visit(editing())
    expect(page.locator("#large img")).to_be_visible()
    field(page, "Evasion").fill("four")
    expect(page.locator("[data-path=evasion] .said")).to_contain_text("four is not a number")
    expect(page.locator("#draft-note")).to_contain_text("last good picture")
    page.reload()
    expect(field(page, "Evasion")).to_have_value("four")
    expect(field(page, "Evasion")).to_have_attribute("aria-invalid", "true")
    press(page, "Delete")
    expect(page.locator("#notice")).to_contain_text("Read-only. This value has the anchor")
    expect(field(page, "Evasion")).to_be_disabled()
    for value in ("four", "4"):
        page.keyboard.press("Control+z")
        expect(field(page, "Evasion")).to_have_value(value)
    assert town.read_text() == TOWN
    page.keyboard.press("Control+Shift+z")
    expect(field(page, "Evasion")).to_have_value("four")


def test_a_change_made_elsewhere_is_followed_or_put_to_the_user(visit, editing, town):
    page = visit(editing())
    town.write_text(TOWN.replace("evasion: 4", "evasion: 5"))
    expect(field(page, "Evasion")).to_have_value("5")

    def type_while_it_changes(name, theirs):
        def meanwhile(route):
            town.write_text(TOWN.replace("evasion: 4", f"evasion: {theirs}"))
            route.continue_()

        page.route("**/edit/save", meanwhile, times=1)
        field(page, "Name").fill(name)
        expect(page.locator("#notice")).to_contain_text("Changed elsewhere")
        assert name not in town.read_text()

    type_while_it_changes("Surgeon", 3)
    press(page, "Take the file’s")
    expect(field(page, "Evasion")).to_have_value("3")
    expect(field(page, "Name")).to_have_value("Doctor")
    type_while_it_changes("Nurse", 5)
    press(page, "Keep mine")
    expect(field(page, "Evasion")).to_have_value("5")
    assert town.read_text() == TOWN.replace("Doctor", "Nurse").replace("n: 4", "n: 5")


def test_typing_survives_a_reload_and_a_stopped_server(visit, editing, town):
    first = editing()
    page = visit(first)
    page.route("**/edit/save", lambda route: route.abort())
    field(page, "Name").fill("Nurse")
    expect(page.locator("#status")).to_have_text("Not saved")
    page.reload()
    expect(field(page, "Name")).to_have_value("Nurse")
    first.stop()
    field(page, "Evasion").fill("5")
    expect(page.locator("#notice")).to_contain_text("Your typing is kept")
    assert town.read_text() == TOWN
    page.unroute("**/edit/save")
    other = visit(editing("--port", first.address.rpartition(":")[2]), beside=page)
    expect(field(other, "Name")).to_have_value("Nurse")
    for each in (other, page):
        each.bring_to_front()
        assert saved(each, town)["innocents"][0] == {"name": "Nurse", "evasion": 5}
    field(page, "Name").fill("Vet")
    expect(field(other, "Name")).to_have_value("Vet")
