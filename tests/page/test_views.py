"""The views Pieces, Sheets and Print, as a designer uses them."""

import io
import zipfile

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.page.steps import field, press, show
from tests.support import ROOT, color_counts, pdf_text, raster, run, write_set

TOWN = """\
game: heroclix
innocents:
  - name: Doctor
    evasion: 4
  - name: Baker
    evasion: 3
reminders:
  - name: House Rule
    text: Ties go to the defender.
"""
PARK = "game: heroclix\ninnocents:\n  - name: Jardín Keeper\n    evasion: 5\n"
RED, BLUE = (255, 0, 0), (0, 0, 255)


@pytest.fixture
def sets(folder):
    write_set(folder / "content", TOWN, "town.yaml")
    return folder / "content"


def tile(page, id):
    return page.locator(f".tile[data-key='{id}']")


def address_of(page, id):
    return tile(page, id).locator("img").first.get_attribute("src")


def picture_after(page, id, before=""):
    """The pixels that the piece shows, once its picture is no longer `before`."""
    image = tile(page, id).locator("img").first
    expect(image).not_to_have_attribute("src", before)
    image.evaluate("image => image.decode()")
    return Image.open(io.BytesIO(tile(page, id).locator(".face").first.screenshot())).convert("RGB")


def count_of(color, image):
    return color_counts(image)[color]


def downloaded(page):
    with page.expect_download() as download:
        page.click("#download")
    return download.value.suggested_filename, download.value.path().read_bytes()


def test_edit_break_and_mend(sets, viewing, visit):
    page, file = visit(viewing()), sets / "town.yaml"
    first, baker = address_of(page, "doctor"), address_of(page, "baker")
    before = picture_after(page, "doctor")

    file.write_text(TOWN.replace("evasion: 4", "evasion: 6"))
    assert picture_after(page, "doctor", first).tobytes() != before.tobytes()
    assert address_of(page, "baker") == baker
    good = address_of(page, "doctor")

    file.write_text(TOWN.replace("evasion: 4", "evasion: six"))
    fault = tile(page, "doctor").locator(".fault")
    expect(fault.locator("pre")).to_have_text("4evasion: six")
    expect(fault).to_contain_text("content/town.yaml:4:14")
    expect(page.locator("#status")).to_have_text("1 error")
    assert address_of(page, "doctor") == good
    show(page, "Print")
    page.click("#download")
    expect(page.locator("#download-note")).to_contain_text("Not downloaded")
    expect(page.locator("#download-note")).to_contain_text("content/town.yaml:4")
    show(page, "Pieces")

    file.write_text(TOWN)
    expect(page.locator(".fault")).to_have_count(0)
    assert picture_after(page, "doctor", good).tobytes() == before.tobytes()


def test_art_and_templates_are_followed(sets, viewing, visit):
    Image.new("RGB", (600, 600), RED).save(sets / "me.png")
    write_set(sets, TOWN.replace("evasion: 4", "evasion: 4\n    art: me.png"), "town.yaml")
    page = visit(viewing())
    assert count_of(RED, picture_after(page, "doctor")) > 1000

    before = address_of(page, "doctor")
    Image.new("RGB", (600, 600), BLUE).save(sets / "me.png")
    assert count_of(BLUE, picture_after(page, "doctor", before)) > 1000

    before = address_of(page, "baker")
    style = (ROOT / "templates/shared/token.css").read_text()
    write_set(sets, style + "* { color: #f00 !important }", "templates/shared/token.css")
    assert count_of(RED, picture_after(page, "baker", before)) > 20

    good = address_of(page, "baker")
    write_set(sets, "<p>{{ nonsense }}</p>", "templates/shared/token.html")
    expect(page.locator(".fault pre").first).to_contain_text("{{ nonsense }}")
    assert address_of(page, "baker") == good


def test_sets_come_and_go_and_can_be_filtered(sets, viewing, visit):
    page = visit(viewing())
    names = page.locator(".caption")
    write_set(sets, PARK, "park.yaml")
    expect(names).to_have_text(["Jardín Keeper", "Doctor", "Baker", "House Rule"])
    page.get_by_label("Search").fill("JARDIN")
    expect(names).to_have_text(["Jardín Keeper"])
    page.get_by_label("Search").fill("nobody")
    expect(page.get_by_text("No piece matches.")).to_be_visible()
    page.get_by_label("Search").fill("")
    page.get_by_label("Set", exact=True).select_option("town")
    page.get_by_label("Kind").select_option("tokens")
    expect(names).to_have_text(["Doctor", "Baker"])
    (sets / "town.yaml").unlink()
    expect(page.get_by_text("The set “town” is not there")).to_be_visible()
    write_set(sets, TOWN, "town.yaml")
    expect(names).to_have_text(["Doctor", "Baker"])
    (sets / "town.yaml").unlink()
    page.get_by_label("Set", exact=True).select_option("")
    expect(names).to_have_text(["Jardín Keeper"])
    (sets / "park.yaml").unlink()
    expect(page.locator(".fault")).to_contain_text("there is no set")
    write_set(sets, PARK, "park.yaml")
    expect(names).to_have_text(["Jardín Keeper"])


def test_sheets_and_downloads_are_those_of_a_build(sets, folder, viewing, visit):
    page = visit(viewing())
    page.get_by_label("Kind").select_option("tokens")
    show(page, "Sheets")
    page.select_option("[name=paper]", "a4")
    page.select_option("[name=backs]", "long")
    expect(page.locator(".sheet p")).to_have_text(["Page 1", "Page 2, backs"])
    name, pdf = downloaded(page)
    assert not (folder / "output").exists()
    assert run("build", "--paper", "a4", "--duplex", "long").code == 0
    assert (name, pdf) == ("town-tokens.pdf", (folder / "output/town/tokens.pdf").read_bytes())
    assert "DOCTOR" in pdf_text(pdf).replace(" ", "")

    address = page.locator(".sheet img").first.evaluate("image => image.src")
    shown = Image.open(io.BytesIO(page.request.get(address).body())).convert("RGB")
    printed = raster(pdf, dpi=150).convert("RGB")
    small = (each.resize((21, 30), Image.Resampling.BOX).tobytes() for each in (shown, printed))
    assert max(abs(ours - theirs) for ours, theirs in zip(*small, strict=True)) < 12

    show(page, "Print")
    expect(page.locator("[name=backs]")).to_have_value("long")
    page.select_option("[name=to]", "png")
    name, archive = downloaded(page)
    assert name == "cardgen-png.zip"
    assert "town/png/doctor.png" in zipfile.ZipFile(io.BytesIO(archive)).namelist()


def test_the_keyboard_reaches_stats_backs_guides_and_zoom(sets, viewing, visit):
    page = visit(viewing())
    for key in ("ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#detail-name")).to_have_text("Doctor")
    expect(page.locator(".stats div", has_text="Roll needed").locator("dd")).to_have_text("4")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#detail-name")).to_have_text("Baker")
    page.keyboard.press("Escape")
    expect(tile(page, "baker").locator("button")).to_be_focused()

    face = tile(page, "doctor").locator(".face")
    for key, inches in (("f", 1.5), ("g", 1.75), ("+", 1.75 * 1.1)):
        page.keyboard.press(key)
        assert face.bounding_box()["width"] == pytest.approx(96 * inches, abs=0.1)
    expect(face.locator("img")).to_have_attribute("alt", "Doctor, back")
    page.keyboard.type("/rule")
    expect(page.locator(".caption")).to_have_text(["House Rule"])


def test_a_face_is_clipped_to_its_outline_and_guides_follow_it(sets, viewing, visit):
    page = visit(viewing())
    face = tile(page, "doctor").locator(".face")
    face.scroll_into_view_if_needed()

    def is_picture(across, down):
        """From the face's centre, in inches."""
        box = face.bounding_box()
        point = box["x"] + box["width"] / 2 + 96 * across, box["y"] + box["height"] / 2 + 96 * down
        return page.evaluate("([x, y]) => document.elementFromPoint(x, y).tagName", point) == "IMG"

    assert is_picture(0.5, 0.5) and not is_picture(0.58, 0.58)
    page.keyboard.press("g")
    assert is_picture(0.58, 0.58) and not is_picture(0.66, 0.66)
    widths = [
        face.locator(name).evaluate("path => path.getBBox().width") for name in (".cut", ".safe")
    ]
    assert widths == pytest.approx([108, 108 - 3 / 25.4 * 72], abs=0.01)


def test_a_phone_needs_no_sideways_scrolling_and_text_stays_text(sets, viewing, visit):
    markup = "<b id=bold>Bold</b>"
    write_set(sets, f"title: {markup}\n" + TOWN.replace("House Rule", markup), "town.yaml")
    write_set(sets, f"game: {markup}\n", "odd.yaml")
    page = visit(viewing(), viewport={"width": 360, "height": 700})
    expect(page.locator(".set h2").last).to_have_text(markup)
    expect(page.locator(".fault pre")).to_contain_text(markup)
    expect(page.locator("#bold")).to_have_count(0)
    page.get_by_label("Zoom").fill("300")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    show(page, "Sheets")
    page.get_by_role("button", name="Print choices").click()
    expect(page.locator("#download")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    show(page, "Print")
    expect(page.locator("#download")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_verdicts_and_their_plot(sets, viewing, visit):
    stats = "life: 5, move: 5, range: 1, defense: 3, pieces: [card, token]"
    units = (
        f"game: heroscape\ncharacters:\n  - {{name: <b>Ox, attack: 2, points: 5, {stats}}}\n"
        f"  - {{name: Yak, attack: 5, points: 400, {stats}}}\n"
    )
    file = write_set(sets, units, "herd.yaml")
    page = visit(viewing(), viewport={"width": 360, "height": 740}, color_scheme="dark")
    expect(tile(page, "yak").locator(".verdict")).to_contain_text("Overpriced")
    expect(tile(page, "doctor").locator(".verdict")).to_have_count(0)
    plot = page.locator(".plot:visible")
    plot.locator("summary").press("Enter")
    ox, yak = (dot.bounding_box() for dot in plot.locator(".dot").all())
    assert ox["x"] < yak["x"] and ox["y"] > yak["y"]
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    page.keyboard.press("Tab")
    expect(plot.locator("figcaption")).to_contain_text("<b>Ox: Underpriced. 5 points")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator("#detail .price")).to_contain_text("Attack 5, against 3, adds")
    page.keyboard.press("Escape")
    expect(plot.locator(".dot.dear")).to_be_focused()

    file.write_text(units.replace("400", "5"))
    expect(plot.locator("summary")).to_have_text("Balance2 underpriced")
    expect(plot.locator(".dot").last).to_be_focused()


def test_in_the_editor_a_piece_leads_to_its_form(sets, editing, visit):
    write_set(
        sets,
        TOWN.replace("innocents:\n", "innocents:\n  -\n").replace("Baker", "Doctor"),
        "town.yaml",
    )
    page = visit(editing(), "?view=pieces")
    tile(page, "doctor-2").locator("button").dblclick(delay=60)
    press(page.locator("#detail"), "Edit")
    expect(field(page, "Evasion")).to_have_value("3")
