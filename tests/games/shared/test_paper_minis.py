"""Paper minis: the line that is cut around a figure, on paper and in the cut file."""

import re
from itertools import pairwise
from math import atan2, degrees

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter

import cardgen

MM = 72 / 25.4
UNIT = "life: 1, move: 5, range: 1, attack: 2, defense: 2"
FIELDS = {
    "heroscape": UNIT,
    "heroclix": "points: 10, speed: 8, attack: 9, defense: 16, damage: 2",
    "dnd": "hit_points: 4",
    "havokk": "hp: 4, size: tiny",
}


def write_set(folder, fields, game="heroscape", name="Ash"):
    """The figure is magenta and lopsided, with a hole, a thin spear, an island and a speck."""
    image = Image.new("RGBA", (900, 1200))
    draw = ImageDraw.Draw(image)
    draw.ellipse((300, 300, 560, 700), outline="magenta", width=50)
    draw.line((330, 1100, 430, 680, 520, 1100), "magenta", 50)
    draw.line((540, 600, 640, 150), "magenta", 12)
    draw.ellipse((60, 300, 140, 380), "magenta")
    draw.point((890, 5), "magenta")
    image.save(folder / "figure.png")
    path = folder / "set.yaml"
    entry = f"{{name: {name}, {FIELDS[game]}, pieces: [paper-mini], {fields}}}"
    path.write_text(f"game: {game}\ncharacters: [{entry}]", encoding="utf-8")
    return path


def build(path, **options):
    (built,) = cardgen.build(path, output=path.parent / "out", paper="a4", jobs=1, **options)
    assert not built.diagnostics
    (file,) = built.files
    assert file.path.name == "standees.pdf"
    return file.path


def magenta(image):
    red, green, blue = image.convert("RGB").split()
    return ImageChops.subtract(ImageChops.darker(red, blue), green).point(lambda v: 255 * (v > 128))


def sides_differ(mask):
    """The share of a mask that is over a pixel from its reflection."""
    mask = mask.crop(mask.getbbox())
    flipped = mask.transpose(Image.Transpose.FLIP_TOP_BOTTOM).filter(ImageFilter.MaxFilter(3))
    return ImageChops.subtract(mask, flipped).histogram()[255] / mask.histogram()[255]


@pytest.fixture
def shapes(open_set):
    def shapes_of(fields, section="characters"):
        card_set, faults = open_set(
            f"{section}: [{{name: Wolf, {fields}, pieces: [paper-mini]}}]", game="heroscape"
        )
        assert not faults
        return {each.part: each.front.shape for each in card_set.records[0].pieces(card_set)}

    return shapes_of


def test_each_figure_of_a_squad_has_one(shapes):
    assert list(shapes(f"{UNIT}, figures: 2, art: 🐺")) == ["paper-mini-1", "paper-mini-2"]


def test_an_object_may_have_one(shapes):
    assert len(shapes("life: 4, defense: 2", "objects")["paper-mini"].folds) == 3


def test_one_that_is_too_long_for_a_page_comes_in_two_matching_halves(shapes):
    made = shapes(f"{UNIT}, height: 14, art: 🐺")
    front, back = made["paper-mini-front"], made["paper-mini-back"]
    assert {(x, -y) for x, y, _ in front.edge} == {(x, y) for x, y, _ in back.edge}
    above_the_fold = front.height / 2 - front.folds[0][0][1]
    assert 0 < above_the_fold - 14 * 27 < 3 * MM


@pytest.mark.parametrize(("name", "color"), [("a.jpg", "red"), ("a.png", (0, 0, 0, 0))])
def test_a_picture_with_no_outline_is_an_error(tmp_path, name, color):
    Image.new("RGB" if name == "a.jpg" else "RGBA", (600, 600), color).save(tmp_path / name)
    path = write_set(tmp_path, f"art: {name}")
    with pytest.raises(cardgen.CardgenError) as raised:
        cardgen.build(path, output=tmp_path / "out", jobs=1)
    (fault,) = raised.value.diagnostics
    assert fault.code == "no-outline"
    assert "cardgen cutout" in fault.hint


@pytest.mark.slow
def test_the_printed_sides_mirror_and_are_as_tall_as_the_figure(tmp_path):
    with pypdfium2.PdfDocument(build(write_set(tmp_path, "art: figure.png, height: 6"))) as pdf:
        figures = magenta(pdf[0].render(scale=2).to_pil())
    _, top, _, bottom = figures.getbbox()
    assert sides_differ(figures) < 0.01
    # Each side is 6 levels of 27 pt, less 3 mm of ground, and 2.6 mm from the fold.
    assert (bottom - top) / 2 == pytest.approx(2 * (6 * 27 - 0.4 * MM), abs=2)


@pytest.mark.slow
@pytest.mark.parametrize("game", FIELDS)
def test_a_long_name_prints_on_both_sides(tmp_path, game):
    name = "Wilhelmina Montgomery-Wolfeschlegel of Mow"
    path = write_set(tmp_path, "art: 🧙🗡️", game, name)
    with pypdfium2.PdfDocument(build(path, low_ink=game == "dnd", bleed="2mm")) as pdf:
        text = "".join(pdf[0].get_textpage().get_text_range().upper().split())
    assert text.count("WOLFESCHLEGEL") == 2


@pytest.mark.slow
def test_the_cut_file_goes_smoothly_round_the_printed_figure(tmp_path):
    path = write_set(tmp_path, "art: figure.png, height: 6")
    cardgen.export(path, to="cut", output=tmp_path / "out", paper="a4", dpi=150, jobs=1)
    folder, scale = tmp_path / "out/set/cut", 4
    *_, cut = re.findall(r' d="([^"]*)"', (folder / "standees-01.svg").read_text("utf-8"))
    assert cut.count("M") == 1  # It has no hole and no island.
    line = [(float(x), float(y)) for x, y in re.findall(r"([\d.]+) ([\d.]+)", cut)]
    with pypdfium2.PdfDocument(folder / "standees.pdf") as pdf:
        figures = magenta(pdf[0].render(scale=scale).to_pil())

    def inside(margin):
        mask, points = Image.new("L", figures.size), [(x * scale, y * scale) for x, y in line]
        draw = ImageDraw.Draw(mask)
        draw.polygon(points, 255)
        draw.line(points + points[:2], 0, round(2 * margin * scale), "curve")
        return mask

    assert not ImageChops.subtract(figures, inside(1.5 * MM)).getbbox()
    assert ImageChops.subtract(figures, inside(2.1 * MM)).getbbox()
    assert sides_differ(ImageChops.subtract(inside(0), figures)) < 0.005
    headings = [degrees(atan2(b[1] - a[1], b[0] - a[0])) for a, b in pairwise(line) if a != b]
    assert max(abs((b - a + 180) % 360 - 180) for a, b in pairwise(headings)) < 60


@pytest.mark.slow
def test_a_cutout_on_a_plain_standee_fills_the_side_down_to_the_name(tmp_path):
    path = write_set(tmp_path, "art: figure.png, height: 5")
    path.write_text(path.read_text("utf-8").replace("paper-mini", "standee"), "utf-8")
    with pypdfium2.PdfDocument(build(path)) as pdf:
        _, top, _, bottom = magenta(pdf[0].render().to_pil()).getbbox()
    # Each side is 140 pt long, and a name needs at least 14 of them.
    assert 0.8 * 140 < (bottom - top) / 2 < 140 - 14
