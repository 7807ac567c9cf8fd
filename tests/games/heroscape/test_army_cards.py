"""The army card on paper: its outline, its words and its hit zone."""

import pytest
from PIL import Image, ImageChops, ImageDraw

from tests.support import font_sizes, page_texts, pdf_text, run, write_set

pytestmark = pytest.mark.slow

STATS = "life: 6, move: 7, range: 1, attack: 8, defense: 4"
RIGHT_HALF = [
    (500, 103), (680, 0), (819, 80), (819, 285), (1000, 390),
    (1000, 550), (819, 655), (819, 860), (680, 940), (500, 837),
]  # fmt: skip


def unit(fields="", pieces="army-card"):
    return f"game: heroscape\ncharacters:\n- {{name: Anvil, pieces: [{pieces}], {STATS}, {fields}}}"


def build(folder, text, *options):
    ran = run("build", write_set(folder, text), "-o", folder / "out", *options)
    assert ran.code == 0, ran.err
    return folder / "out/set/cards.pdf", ran.err


def exported(folder, text, dpi=200):
    ran = run("export", write_set(folder, text), "--to", "png", "--dpi", dpi, "-o", folder / "out")
    assert ran.code == 0, ran.err
    return Image.open(folder / "out/set/png/anvil-army.png").convert("RGBA")


def hit_zone(folder, fields):
    """Masks of the red and the green in the right wing, and the wing itself."""
    lobe = exported(folder, unit(fields)).crop((803, 350, 935, 535)).convert("RGB")
    red, green, _ = lobe.split()
    pairs = (red, green), (green, red)
    return *(ImageChops.subtract(*pair).point(lambda v: 255 * (v > 120)) for pair in pairs), lobe


def middle(mask):
    left, top, right, bottom = mask.getbbox()
    return (left + right) / 2, (top + bottom) / 2


def place_in(mask, point):
    left, top, right, bottom = mask.getbbox()
    return (point[0] - left) / (right - left), (point[1] - top) / (bottom - top)


def filled(mask):
    inside = mask.crop(mask.getbbox())
    return inside.histogram()[255] / (inside.width * inside.height)


def triangle(mode, ground):
    image = Image.new(mode, (600, 600), ground)
    ImageDraw.Draw(image).polygon([(300, 100), (500, 500), (100, 500)], "navy")
    return image


def test_the_outline_is_true_within_five_thousandths_of_an_inch(tmp_path):
    alpha = exported(tmp_path, unit(), dpi=600).getchannel("A").point(lambda v: 255 * (v > 127))
    assert alpha.size == pytest.approx((4.85 * 600, 4.56 * 600), abs=1)
    corners = [*RIGHT_HALF, *((1000 - x, y) for x, y in reversed(RIGHT_HALF))]
    points = [(x / 1000 * 4.85 * 600, y / 940 * 4.56 * 600) for x, y in corners]
    true = Image.new("L", alpha.size)
    ImageDraw.Draw(true).polygon(points, 255)
    wrong = ImageChops.difference(alpha, true)
    ImageDraw.Draw(wrong).line(points, 0, width=6, joint="curve")  # 0.005 in to either side
    assert wrong.getbbox() is None


def test_it_prints_every_value_and_has_a_back(tmp_path):
    fields = (
        "identity: Jo Smith, general: Maren, species: Ogre, class: Smith, rarity: event, "
        "size: large, height: 9, points: 215, powers: [Super Strength]"
    )
    pdf, warnings = build(tmp_path, unit(fields), "--duplex", "long")
    front, back = (text.lower() for text in page_texts(pdf))
    phrases = (
        "anvil", "jo smith", "maren · event hero", "ogre smith", "large 9", "life 6", "move 7",
        "range 1", "attack 8", "defense 4", "points 215", "range 5 4 3 2",
    )  # fmt: skip
    assert [phrase for phrase in phrases if phrase not in front] == []
    assert "anvil" not in back
    assert "heroscape" in back.replace(" ", "")
    assert "warning" not in warnings


def test_a_squad_shows_its_figures_and_derived_stats_can_be_left_out(tmp_path):
    pdf, _ = build(tmp_path, unit("figures: 3, super_strength: true, show_derived: false"))
    assert "×3" in pdf_text(pdf)
    assert "throw" not in pdf_text(pdf).lower()


def test_a_poker_card_has_the_identity_and_an_objects_points(tmp_path):
    keg = "\nobjects: [{name: Keg, life: 1, defense: 2, points: 35}]"
    text = pdf_text(build(tmp_path, unit("identity: Jo Smith", "card") + keg)[0])
    assert "Jo Smith" in text
    assert "POINTS 35" in text


def test_long_powers_leave_a_photo_a_quarter_of_one_face(tmp_path):
    Image.new("RGB", (900, 900), "magenta").save(tmp_path / "art.png")
    power = "When this figure attacks, roll one more die for each wound that it has. " * 4
    powers = ", ".join(
        f"'{name} Strike: {power}Then it may move up to 4 spaces.'" for name in "ABC"
    )
    fields = f"art: art.png, powers: [{powers}]"
    colors = {color: n for n, color in exported(tmp_path, unit(fields), 50).getcolors(1 << 16)}
    whole = sum(n for color, n in colors.items() if color[3])
    assert colors[255, 0, 255, 255] > whole / 4
    pdf, _ = build(tmp_path, unit(fields, "card, army-card"))
    assert pdf_text(pdf).count("wound") == 2 * 12
    assert "continue" not in pdf_text(pdf)
    assert min(font_sizes(pdf)) >= 6


def test_very_long_text_continues(tmp_path):
    words = [f"w{n}x" for n in range(500)]
    pdf, _ = build(tmp_path, unit(f"powers: ['Saga: {' '.join(words)}']"))
    assert set(words) <= set(pdf_text(pdf).split())
    assert min(font_sizes(pdf)) >= 6


@pytest.mark.parametrize(("mode", "ground"), [("RGBA", (0, 0, 0, 0)), ("RGB", "wheat")])
def test_the_hit_zone_is_the_shape_of_the_art(tmp_path, mode, ground):
    triangle(mode, ground).save(tmp_path / "art.png")
    red, green, _ = hit_zone(tmp_path, "art: art.png")
    assert filled(red) == pytest.approx(0.5, abs=0.06)
    across, down = place_in(red, middle(green))
    assert across == pytest.approx(0.5, abs=0.05)
    assert down < 0.35


@pytest.mark.parametrize("border", [0, 60])
def test_a_photo_with_no_clear_figure_gets_the_neutral_one(tmp_path, border):
    photo = Image.new("RGBA", (600 + 2 * border,) * 2)
    photo.paste(Image.effect_mandelbrot((600, 600), (-0.8, 0, -0.6, 0.3), 60), (border, border))
    photo.save(tmp_path / "art.png")
    red, *_ = hit_zone(tmp_path, "art: art.png")
    assert filled(red) < 0.7
    assert red == hit_zone(tmp_path, "")[0]


def test_the_target_point_goes_where_it_is_told_and_shows_in_grey(tmp_path):
    triangle("RGBA", (0, 0, 0, 0)).save(tmp_path / "art.png")
    red, green, lobe = hit_zone(tmp_path, "art: art.png, target_point: 40% 70%")
    x, y = middle(green)
    assert place_in(red, (x, y)) == pytest.approx((0.35, 0.8), abs=0.03)
    grey = lobe.convert("L")
    assert grey.getpixel((x, y)) > 2 * grey.getpixel((x + 20, y))


def test_a_hit_zone_of_ones_own_keeps_its_colours_and_its_dot(tmp_path):
    own = Image.new("RGB", (600, 600), "red")
    ImageDraw.Draw(own).rectangle((0, 0, 600, 200), "gray")
    ImageDraw.Draw(own).ellipse((430, 380, 470, 420), "lime")
    own.save(tmp_path / "zone.png")
    red, green, _ = hit_zone(tmp_path, "hit_zone: zone.png")
    assert place_in(red, middle(green)) == pytest.approx((0.75, 0.5), abs=0.03)


@pytest.mark.parametrize(("path", "cause"), [("no.png", "no file"), ("../zone.png", "outside")])
def test_a_hit_zone_is_found_and_confined_as_art_is(tmp_path, path, cause):
    triangle("RGB", "white").save(tmp_path / "zone.png")
    ran = run("validate", "--quick", write_set(tmp_path / "sets", unit(f"hit_zone: {path}")))
    assert ran.code == 1
    assert "set.yaml:3:" in ran.out
    assert cause in ran.out


def test_a_bare_hit_zone_is_found_in_the_art_folder(tmp_path, open_set):
    write_set(tmp_path, "Name,Life,Defense,Hit Zone\nKeg,1,2,keg\n", "things.csv")
    (tmp_path / "photos").mkdir()
    triangle("RGB", "white").save(tmp_path / "photos/keg.png")
    card_set, faults = open_set("objects: {file: things.csv, art_folder: photos}", "heroscape")
    assert faults == []
    assert card_set.records[0].pictures["hit_zone"].files[0].name == "keg.png"
