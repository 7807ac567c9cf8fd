"""An object's footprint covers its hexes, in parts that fit the paper."""

from math import ceil, dist, sqrt

import pytest

from cardgen.games.heroscape.geometry import hexes
from tests.support import font_sizes, pdf_text, run, write_set

WALL = "objects: [{name: Sea Wall, life: 12, defense: 10, hexes: %d, pieces: [footprint]}]"


def sides(shape):
    corners = [each[:2] for each in shape.edge]
    return list(zip(corners, [*corners[1:], corners[0]], strict=True))


@pytest.mark.slow
def test_no_patch_could_have_a_shorter_border():
    for count in range(1, 100):  # the least is Harary and Harborth's
        assert len(hexes.border(hexes.compact(count))) == 2 * ceil(sqrt(12 * count - 3)), count


@pytest.mark.parametrize("count", [1, 2, 3, 7, 12, 16, 19, 40, 99])
@pytest.mark.parametrize(("setting", "inches"), [("", 1.75), ("hex_size: 101.6mm", 4)])
def test_the_parts_add_up_to_the_hexes_and_each_fits_a_page(open_set, count, setting, inches):
    card_set, faults = open_set(f"{setting}\n{WALL % count}", "heroscape")
    assert faults == []
    shapes = [piece.front.shape for piece in card_set.records[0].pieces(card_set)]
    every = [side for shape in shapes for side in sides(shape)]
    assert [dist(*side) / 72 for side in every] == pytest.approx(
        [inches / sqrt(3)] * len(every), abs=0.001
    )
    area = sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in every) / 2 / 72**2
    assert area == pytest.approx(count * inches**2 * sqrt(3) / 2, rel=0.001)
    for shape in shapes:
        assert min(shape.width, shape.height) <= 7 * 72
        assert max(shape.width, shape.height) <= 9.5 * 72
    if count <= 12 and not setting:
        assert len(shapes) == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("paper", "size", "count", "labels"),
    [
        ("letter", "25mm", 1, []),
        ("a4", "1.75in", 16, []),
        ("a4", "1.75in", 19, ["part 1 of 2", "part 2 of 2"]),
        ("letter", "1.75in", 19, ["part 1 of 2", "part 2 of 2"]),
    ],
)
def test_it_prints_its_name_numbers_and_parts(tmp_path, paper, size, count, labels):
    path = write_set(tmp_path, f"game: heroscape\nhex_size: {size}\n{WALL % count}")
    ran = run("build", path, "-o", tmp_path / "out", "--paper", paper, "--bleed", "3mm")
    assert ran.code == 0, ran.err
    assert "warning" not in ran.err
    pdf = tmp_path / "out/set/footprints.pdf"
    text = pdf_text(pdf).lower()
    assert [each for each in ("sea wall", "12", "10", *labels) if each not in text] == []
    assert min(font_sizes(pdf)) >= 6


@pytest.mark.parametrize(("size", "code"), [("1.75", "bad-length"), ("1.75mm", "out-of-range")])
def test_a_hex_size_needs_a_unit_and_a_sane_value(open_set, size, code):
    _, faults = open_set(f"hex_size: {size}\n{WALL % 1}", "heroscape")
    assert [(each.code, each.line) for each in faults] == [(code, 1)]
