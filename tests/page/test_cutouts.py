"""A photo is cut out and touched up in the browser, with a stand-in for the model."""

import io

import pytest
import yaml
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.page.steps import field, press, saved

pytestmark = pytest.mark.browser

SET = """game: heroscape
characters:
- {name: Anvil, pieces: [army-card], life: 6, move: 7, range: 1, attack: 8, defense: 4, ART}
- {name: Tongs, life: 1, move: 5, range: 1, attack: 1, defense: 1}
"""
GROUND, BODY, SWORD = (40, 120, 40), (0, 0, 200), (250, 200, 0)
# It keeps the body and loses the sword. It stays half downloaded while the file `hold` is there.
STAND_IN = """
import io, os, sys, time
if "cardgen.editor.cutouts.worker" in " ".join(sys.orig_argv):
    from PIL import Image
    from cardgen.cutouts import photos

    def cut_out(photo, progress):
        progress("", 22, 44)
        while photo.with_name("hold").exists():
            time.sleep(0.05)
        if photo.stem == "fog":
            raise photos.Unusable("'fog.png' has no clear figure\\nUse a plain ground.")
        if photo.stem == "huge":
            os._exit(9)
        cutout = Image.new("RGBA", (600, 600))
        cutout.paste(Image.open(photo).crop((200, 100, 400, 500)), (200, 100))
        cutout.save(png := io.BytesIO(), "PNG")
        return png.getvalue()

    photos.cut_out = cut_out
"""


def photo():
    image = Image.new("RGB", (600, 600), GROUND)
    ImageDraw.Draw(image).rectangle((200, 100, 399, 499), BODY)
    ImageDraw.Draw(image).rectangle((400, 280, 470, 320), SWORD)
    return image


@pytest.fixture
def opening(folder, editing, visit, tmp_path_factory, monkeypatch):
    def opened(art, **window):
        (site := tmp_path_factory.mktemp("site")).joinpath("sitecustomize.py").write_text(STAND_IN)
        monkeypatch.setenv("PYTHONPATH", str(site))
        (pictures := folder / "content/art").mkdir(parents=True)
        for name in "anvil", "fog", "huge":
            photo().save(pictures / f"{name}.png")
        cutout = Image.new("RGBA", (600, 600))
        ImageDraw.Draw(cutout).polygon(
            [(200, 100), (399, 100), (399, 499), (300, 499), (200, 300)], BODY
        )
        cutout.save(pictures / "anvil-cutout.png")
        (file := folder / "content/set.yaml").write_text(SET.replace("ART", art))
        page = visit(editing(), **window)
        page.get_by_text("Anvil", exact=True).first.wait_for(state="attached")
        return page, file, pictures

    return opened


def on_screen(page, x, y):
    box = page.locator(".easel canvas").bounding_box()
    return box["x"] + x * box["width"] / 600, box["y"] + y * box["height"] / 600


def stroke(page, start, end):
    page.mouse.move(*on_screen(page, *start))
    page.mouse.down()
    page.mouse.move(*on_screen(page, *end), steps=3)
    page.mouse.up()


def test_a_dropped_photo_is_cut_out_while_typing_goes_on_and_undo_brings_it_back(opening):
    page, file, pictures = opening("")
    (pictures / "hold").touch()
    photo().save(png := io.BytesIO(), "PNG")
    dropped = {"name": "Smith.png", "mimeType": "image/png", "buffer": png.getvalue()}
    page.locator("[data-path=art] [type=file]").set_input_files(dropped)
    press(page.locator("#toast"), "Cut out the figure")
    expect(page.locator(".cutout-tools")).to_contain_text("22 of 44 MB")
    field(page, "Life").fill("9")
    assert saved(page, file)["characters"][0]["life"] == 9
    (pictures / "hold").unlink()
    expect(page.locator("#toast")).to_contain_text("The figure is cut out")
    assert saved(page, file)["characters"][0]["art"] == "art/smith-cutout.png"
    assert Image.open(pictures / "smith-cutout.png").getbbox() == (200, 100, 400, 500)
    page.keyboard.press("Control+z")
    expect(field(page, "Art")).to_have_value("art/smith.png")
    assert saved(page, file)["characters"][0]["life"] == 9


def test_a_failure_is_explained_and_a_cutout_reaches_an_entry_that_was_left(opening):
    page, file, pictures = opening("art: art/fog.png, zoom: 2")
    press(page, "Cut out the figure")
    expect(page.locator(".cutout-tools")).to_contain_text("no clear figure.Use a plain ground.")
    field(page, "Art").fill("art/huge.png")
    press(page, "Cut out the figure")
    expect(page.locator(".cutout-tools")).to_contain_text("stopped before it was finished")
    before = (pictures / "anvil-cutout.png").read_bytes()
    (pictures / "hold").touch()
    field(page, "Art").fill("art/anvil.png")
    saved(page, file)
    page.get_by_role("button", name="Cut out the figure").dblclick()
    expect(page.locator(".cutout-tools")).to_contain_text("22 of 44 MB")
    page.get_by_text("Tongs", exact=True).click()
    expect(field(page, "Name")).to_have_value("Tongs")
    (pictures / "hold").unlink()
    expect(page.locator("#toast")).to_contain_text("The figure is cut out")
    anvil, tongs = yaml.safe_load(file.read_text())["characters"]
    assert (anvil["art"], anvil.get("zoom")) == ("art/anvil-cutout-2.png", None)
    assert "art" not in tongs
    assert (pictures / "anvil-cutout.png").read_bytes() == before


def test_the_brush_erases_restores_and_undoes_and_overwrites_nothing(opening):
    page, file, pictures = opening("art: art/anvil-cutout.png")
    before = (pictures / "anvil-cutout.png").read_bytes()
    press(page, "Touch up…")
    stroke(page, (220, 150), (280, 150))
    stroke(page, (320, 400), (380, 400))
    page.keyboard.press("Control+z")
    page.get_by_label("Restore", exact=True).check()
    press(page, "Zoom in")
    stroke(page, (400, 300), (460, 300))
    page.keyboard.press("Escape")
    press(page.get_by_role("dialog", name="Discard your strokes?"), "Cancel")
    page.get_by_role("button", name="Save as a new picture").dblclick()
    expect(field(page, "Art")).to_have_value("art/anvil-cutout-2.png")
    assert saved(page, file)["characters"][0]["art"] == "art/anvil-cutout-2.png"
    new = Image.open(pictures / "anvil-cutout-2.png")
    assert [new.getpixel(each)[3] for each in ((250, 150), (350, 400), (50, 50))] == [0, 255, 0]
    assert new.getpixel((450, 300)) == (*SWORD, 255)
    assert (pictures / "anvil-cutout.png").read_bytes() == before


def test_a_finger_greys_the_hit_zone_and_a_pinch_only_zooms(opening):
    page, file, pictures = opening("art: art/anvil-cutout.png", has_touch=True)
    press(page, "Grey the hit zone…")
    screen = page.context.new_cdp_session(page)

    def touch(kind, *places):
        points = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(places)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", on_screen(page, 300, 150))
    touch("touchMove", on_screen(page, 450, 150))
    touch("touchEnd")
    width = page.locator(".easel canvas").bounding_box()["width"]
    touch("touchStart", on_screen(page, 300, 300), on_screen(page, 350, 300))
    touch("touchMove", on_screen(page, 275, 300), on_screen(page, 375, 300))
    touch("touchEnd")
    press(page, "Undo the stroke")
    press(page, "Redo the stroke")
    assert page.locator(".easel canvas").bounding_box()["width"] == pytest.approx(2 * width, 0.05)
    press(page, "Save as a new picture")
    expect(page.locator("#toast")).to_contain_text("Saved as")
    assert saved(page, file)["characters"][0]["hit_zone"] == "art/anvil-hit-zone.png"
    zone = Image.open(pictures / "anvil-hit-zone.png")
    assert zone.getpixel((350, 150)) == (168, 168, 168, 255)
    assert zone.getpixel((300, 300)) == (184, 22, 34, 255)
    assert zone.getpixel((440, 150))[3] == 0
