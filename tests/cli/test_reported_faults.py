"""Faults that people have met in other card makers, each tried on cardgen's own commands."""

import ctypes
from pathlib import Path

import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageChops, ImageFilter, ImageOps

from tests.formats.exports import card_side, open_image, read_json
from tests.support import page_texts, pdf_text, raster, run, write_set

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("folder")]

DPI = 100


def color(number):
    """Vivid, and in no template."""
    return 251, 3 + 19 * number, 253 - 11 * number


def painted(number):
    Image.new("RGB", (900, 900), color(number)).save(f"{number}.png")
    return f"{number}.png"


def area_of(number, image):
    """The box around the pixels of one colour."""
    apart = ImageChops.difference(image.convert("RGB"), Image.new("RGB", image.size, color(number)))
    red, green, blue = apart.split()
    furthest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    # Filtered, because a pixel at the edge of another colour can match by chance.
    return furthest.filter(ImageFilter.MaxFilter(3)).point(lambda level: level < 3).getbbox()


def rules(*entries):
    lines = (f"  - {entry}\n" for entry in entries)
    return write_set(".", "game: heroclix\nreminders:\n" + "".join(lines))


def succeed(*args):
    ran = run(*args)
    assert ran.code == 0, ran.err
    return ran


def innocents(count):
    """Each one's back shows its own picture."""
    lines = (f"  - {{name: N{n}, evasion: 3, art: {painted(n)}}}\n" for n in range(count))
    return write_set(".", "game: heroclix\ninnocents:\n" + "".join(lines))


def turned_over(pdf, page, flip):
    """A back page as it lies when the paper is held up to the light."""
    back = raster(pdf, page, DPI)
    sideways = (back.width < back.height) == (flip == "long")
    return ImageOps.mirror(back) if sideways else ImageOps.flip(back)


def centre(box):
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


@pytest.mark.parametrize("flip", ["long", "short"])
def test_backs_behind_the_wrong_fronts(flip):
    succeed("build", innocents(9), "--duplex", flip, "--paper", "letter")
    pdf = "output/set/tokens.pdf"
    fronts, backs = raster(pdf, 0, DPI), turned_over(pdf, 1, flip)
    for number in range(9):
        front, back = centre(area_of(number, fronts)), centre(area_of(number, backs))
        assert back == pytest.approx(front, abs=0.5 * DPI)  # within the one token


@pytest.mark.parametrize("flip", ["long", "short"])
def test_backs_astray_on_a_part_filled_sheet(flip):
    path = rules("{name: Rule, text: Roll., copies: 11}")
    succeed("build", path, "--duplex", flip, "--paper", "letter")
    pdf = "output/set/cards.pdf"
    assert len(page_texts(pdf)) == 4
    fronts, backs = solid(raster(pdf, 2, DPI)), solid(turned_over(pdf, 3, flip))
    assert backs == pytest.approx(fronts, abs=2)
    assert (fronts[2] - fronts[0], fronts[3] - fronts[1]) == pytest.approx((500, 350), abs=3)


def solid(page):
    """The box around what is printed in colour, which leaves out marks and margins."""
    return page.convert("HSV").getchannel("S").point(lambda level: level > 120).getbbox()


def test_long_text_cut_off():
    words = [f"word{number}" for number in range(700)]
    path = rules(f"{{name: Saga, text: {' '.join(words)}}}")
    succeed("build", path)
    assert [word for word in pdf_text("output/set/cards.pdf").split() if "word" in word] == words

    succeed("export", path, "--to", "png,mpc", "--dpi", 30)
    (saga,) = read_json("output/set/png/manifest.json")["pieces"]
    faces = pdf_text("output/set/cards.pdf").lower().count("saga")
    assert 1 + len(saga["continuations"]) == faces > 2
    assert len(read_json("output/set/mpc/manifest.json")["cards"]) == (faces + 1) // 2


def test_two_cards_exported_to_one_file():
    names = ["Guard", "Guard", "GUARD!", "Guard 2", "Con"]
    path = rules(*(f"{{name: {name}, text: Roll {n}.}}" for n, name in enumerate(names)))
    succeed("export", path, "--to", "png", "--dpi", 60)
    files = [each["front"] for each in read_json("output/set/png/manifest.json")["pieces"]]
    assert len({file.casefold() for file in files}) == 5
    assert len({Path("output/set/png", file).read_bytes() for file in files}) == 5


def test_a_huge_quantity():
    path = rules("{name: Rule, text: Roll., copies: 99999999999}")
    for command in (["build"], ["export", "--to", "png"]):
        ran = run(*command, path)
        assert ran.code == 1 and "set.yaml:3:" in ran.err and "copies" in ran.err

    succeed("export", rules("{name: Rule, text: Roll., copies: 1000}"), "--to", "tts", "--dpi", 30)
    (deck,) = read_json("output/set/tts/set.json")["ObjectStates"]
    assert len(deck["DeckIDs"]) == 1000
    assert len(list(Path("output/set/tts/images").iterdir())) == 2


@pytest.fixture
def illustrated():
    return rules(*(f"{{name: Rule {n}, text: Roll., art: {painted(n)}}}" for n in range(5)))


def test_seams_between_cards_on_a_deck_sheet(illustrated):
    succeed("export", illustrated, "--to", "png,tts", "--dpi", 97)  # a side of 242.5 pixels
    (deck,) = read_json("output/set/tts/set.json")["ObjectStates"]
    for number, card in enumerate(deck["ContainedObjects"]):
        cut = card_side(card, "FaceURL")
        assert cut.tobytes() == open_image(f"output/set/png/rule-{number}.png").tobytes()
        assert (255, 255, 255) not in edge_colors(cut, "top", "bottom")


def test_every_card_got_the_same_art(illustrated):
    succeed("export", illustrated, "--to", "png,tts", "--dpi", 60)
    (deck,) = read_json("output/set/tts/set.json")["ObjectStates"]
    for number, card in enumerate(deck["ContainedObjects"]):
        for image in (card_side(card, "FaceURL"), open_image(f"output/set/png/rule-{number}.png")):
            assert [each for each in range(5) if area_of(each, image)] == [number]


def test_a_byte_order_mark_hid_the_first_column():
    Path("town.csv").write_text("name,evasion\nDoctor,4\n", encoding="utf-8-sig")
    ran = succeed("export", "town.csv", "--as", "heroclix.innocents", "--to", "png", "--dpi", 30)
    assert ran.err == ""
    assert read_json("output/town/png/manifest.json")["pieces"][0]["name"] == "Doctor"


def edge_colors(image, *edges):
    rows = {"top": 0, "bottom": image.height - 1}
    return {image.getpixel((x, rows[edge])) for edge in edges for x in range(image.width)}


@pytest.mark.parametrize("target", ["mpc", "tgc"])
def test_blank_bleed(target):
    succeed("export", rules("{name: Rule, text: Roll.}"), "--to", target)
    front = open_image(f"output/set/{target}/fronts/rule.png")
    right, foot = front.width - 1, front.height - 1
    for y in range(0, front.height, 3):
        # Each side's last pixel carries on the colour that lies at the cut, or its halftone.
        inside = min(max(y, 40), foot - 40)
        assert front.getpixel((0, y)) == pytest.approx(front.getpixel((38, inside)), abs=70)
        assert front.getpixel((right, y)) == pytest.approx(
            front.getpixel((right - 38, inside)), abs=70
        )
    back = open_image(f"output/set/{target}/back.png")
    for image in (front, back, back.transpose(Image.Transpose.ROTATE_90)):
        assert max(map(min, edge_colors(image, "top", "bottom"))) < 200


def test_a_missing_glyph_with_no_warning():
    path = rules('{name: Rule, text: "Roll \\U0010FFFD twice."}')
    for command in (["validate"], ["build"], ["export", "--to", "png", "--dpi", 30]):
        ran = run(*command, path)
        assert "set.yaml:3:" in ran.out + ran.err and "U+10FFFD" in ran.out + ran.err


def test_an_emoji_font_took_over_the_digits():
    path = rules(*(f'{{name: Rule, text: "0123456789 #*\\n{last}"}}' for last in ("🎲", "x")))
    succeed("build", path)
    assert pdf_text("output/set/cards.pdf").count("0123456789 #*") == 2
    fonts = digit_fonts("output/set/cards.pdf")
    assert fonts and all("Fira" in font or "Barlow" in font for font in fonts)


def digit_fonts(pdf):
    fonts, name = set(), ctypes.create_string_buffer(200)
    with pdfium.PdfDocument(pdf) as document:
        text = document[0].get_textpage()
        for index in range(text.count_chars()):
            if chr(pdfium.raw.FPDFText_GetUnicode(text, index)).isdigit():
                pdfium.raw.FPDFText_GetFontInfo(text, index, name, len(name), None)
                fonts.add(name.value.decode())
    return fonts
