"""Square and hex kinds."""

import json
from itertools import combinations
from math import cos, pi, sin, sqrt

import pytest
from PIL import Image

import cardgen
from cardgen.checking.kinds.declared import read_cut
from cardgen.model.lengths import INCH, MM
from cardgen.sheets.grids import best_grid
from cardgen.sheets.options import SheetOptions
from cardgen.sheets.papers import PAPERS
from tests.support import font_sizes, page_texts, pdf_text, run, write_set

UNITS = """
custom:
  units: {%s, fields: {attack: whole number, defense: whole number, move: whole number}}
units:
  - {name: Heavy Cavalry, art: 🐎, attack: 12, defense: 3, move: 8}
  - {name: Artillery, attack: 7, move: 5}
  - {name: Out of Supply}
"""


@pytest.mark.slow
@pytest.mark.parametrize("shape", ["square", "hex"])
@pytest.mark.parametrize("size", ["0.5in", "1in"])
def test_a_counter_prints_all_its_words_legibly_and_has_a_back(folder, shape, size):
    ran = run(
        "build", write_set(folder, UNITS % f"shape: {shape}, size: {size}"), "--duplex", "long"
    )
    assert (ran.code, ran.err) == (0, "")
    pdf = folder / "output/set/tokens.pdf"
    front, _ = page_texts(pdf)
    for words in ("Heavy Cavalry", "12 3 8", "Artillery", "7 · 5", "Out of Supply"):
        assert words.replace(" ", "") in front.replace(" ", "")
    assert min(font_sizes(pdf)) >= 6


def test_a_size_too_small_for_a_card_makes_a_counter(folder):
    assert run("build", write_set(folder, UNITS % "size: 19x19mm")).code == 0
    assert "Artillery" in pdf_text(folder / "output/set/tokens.pdf")


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ("shape: card, size: 19x19mm", "shape: square"),
        ("shape: hex, size: 0.4in", "a hex is from 0.5 to 6 in"),
        ("shape: square, size: 10x30mm", "a square is from 0.5 to 6 in"),
    ],
)
def test_a_size_out_of_range_says_what_would_do(folder, settings, said):
    ran = run("validate", "--quick", write_set(folder, UNITS % settings))
    assert ran.code == 1
    assert said in ran.out + ran.err


@pytest.mark.parametrize("bleed", [0, 3 * MM])
@pytest.mark.parametrize("inches", [0.5, 1.75, 5])
def test_hexes_lie_apart_and_on_the_page(inches, bleed):
    shape = read_cut("hex", f"{inches}in")
    assert shape.width == pytest.approx(inches * INCH * 2 / sqrt(3))
    grid = best_grid(shape, SheetOptions(paper=PAPERS["letter"], bleed=bleed))
    normals = [(cos(turn), sin(turn)) for turn in (pi / 6, pi / 2, 5 * pi / 6)]
    for one, other in combinations(grid.spots, 2):
        apart = max(abs((one.x - other.x) * x + (one.y - other.y) * y) for x, y in normals)
        assert apart >= inches * INCH + max(2 * bleed, MM) - 1e-6
    room = grid.room(bleed).grown(1e-5)
    for box in (spot.box(shape) for spot in grid.spots):
        assert room.left <= box.left < box.right <= room.right
        assert room.bottom <= box.bottom < box.top <= room.top
    # At least as many fit as would in plain rows of boxes, with two bleeds between neighbours.
    gap = 2 * bleed
    across = (room.width + gap) // (shape.width + gap)
    down = (room.height + gap) // (shape.height + gap)
    assert len(grid.spots) >= across * down > 0


def test_small_hexes_cover_more_than_their_boxes_could():
    shape = read_cut("hex", "0.5in")
    grid = best_grid(shape, SheetOptions(paper=PAPERS["letter"], bleed=0))
    room = grid.room(0)
    assert len(grid.spots) > room.width * room.height / (shape.width * shape.height)


@pytest.mark.parametrize("shape", ["square", "hex"])
def test_counters_are_cut_and_are_no_deck_on_a_tabletop(folder, shape):
    path = write_set(folder, UNITS % f"shape: {shape}")
    ran = run("export", path, "--to", "tts", "--to", "cut", "--dpi", "100")
    assert ran.code == 0, ran.err
    saved = json.loads((folder / "output/set/tts/set.json").read_text())
    assert [each["Name"] for each in saved["ObjectStates"]] == ["Custom_Token"] * 3
    assert list((folder / "output/set/cut").glob("*.svg"))


ADDED = """
symbols: {gem: 💎}
custom:
  units: {shape: %s, fields: {attack: whole number}, derived: {%s}}
extend:
  units: {fields: {%s}}
units:
  - {name: Pike, art: none, attack: 7%s}
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("parts", "words"),
    [
        (("square", "third: attack / 3", "", ""), "Pike72.33AttackThird"),
        (("square", "third: attack / 3", "", ", show_derived: false"), "Pike7Attack"),
        (("square", "rank: \"'Elite' if attack > 5\"", "", ""), "PikeElite7Attack"),
        (("square", "pay: \"'Pay {gem}'\"", "", ""), "PikePay7Attack"),
        (("square", "b: attack + 1", "move: number", ""), "Pike78·AttackBMove"),
        (("hex", "", "move: number", ", move: 4"), "Pike74AttackMove"),
    ],
)
def test_a_counter_shows_what_is_derived_or_added(folder, parts, words):
    ran = run("build", write_set(folder, ADDED % parts))
    assert (ran.code, ran.err) == (0, "")
    assert words in "".join(pdf_text(folder / "output/set/tokens.pdf").split())


def test_a_token_with_no_number_of_its_own_shows_a_derived_one(folder):
    text = ADDED % ("token", "twice: attack * 2", "", "")
    text = text.replace("attack: whole number", "attack: {type: number, show: false}")
    assert run("build", write_set(folder, text)).err == ""
    assert "14" in pdf_text(folder / "output/set/tokens.pdf")


def drawn(folder, text):
    (done,) = cardgen.export(write_set(folder, text), to="png", output=folder / "out", dpi=288)
    images = done.targets[0].folder
    first = json.loads((images / "manifest.json").read_bytes())["pieces"][0]
    with Image.open(images / first["front"]) as face:
        return face.convert("RGB")


@pytest.mark.parametrize(("shape", "width"), [("square", 300), ("hex", 346)])
def test_the_frame_lies_on_a_counter(folder, shape, width):
    frame = Image.new("RGBA", (width, 300))
    frame.paste("lime", (0, 0, width, 15))
    frame.save(folder / "frame.png")
    face = drawn(folder, "look: {frame: frame.png}" + UNITS % f"shape: {shape}")
    assert face.getpixel((face.width // 2, 6)) == (0, 255, 0)


def test_art_under_two_lines_on_a_half_inch_counter_is_no_speck(folder):
    art = Image.new("RGBA", (90, 90))
    art.paste("lime", (30, 0, 60, 90))
    art.save(folder / "bar.png")
    face = drawn(folder, UNITS.replace("🐎", "bar.png") % "shape: square, size: 0.5in")
    pixels = {(x, y): face.getpixel((x, y)) for x in range(face.width) for y in range(face.height)}
    rows = {y for (_, y), (red, green, _) in pixels.items() if green > red + 40}
    assert len(rows) / 4 >= 12  # points
