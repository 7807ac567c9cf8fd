"""Tokens and standees: their measures once folded, and what is printed on them."""

from itertools import pairwise
from math import hypot, sqrt

import pypdfium2
import pytest

import cardgen

UNIT = "life: 1, move: 5, range: 1, attack: 2, defense: 2"
CLIX = "points: 10, speed: 8, attack: 9, defense: 16, damage: 2"
FIELDS = {
    "heroscape": UNIT,
    "heroclix": CLIX,
    "dnd": "hit_points: 4",
    "havokk": "hp: 4, size: tiny",
}
LONG_NAME = "Wilhelmina Montgomery-Wolfeschlegel of Mow"


@pytest.fixture
def pieces(open_set):
    def pieces_of(game, fields, codes=(), section="characters"):
        card_set, faults = open_set(f"{section}: [{{name: Ash Wolf, {fields}}}]", game=game)
        assert [fault.code for fault in faults] == list(codes)
        return list(card_set.records[0].pieces(card_set))

    return pieces_of


def panels(piece):
    """In inches, from the top down."""
    shape = piece.front.shape
    lines = shape.height / 2, *(start[1] for start, _ in shape.folds), -shape.height / 2
    return [(above - below) / 72 for above, below in pairwise(lines)]


def folded(strips):
    """The tent's width, depth and height."""
    *_, front, base = panels(strips[0])
    assert panels(strips[-1])[1] == pytest.approx(front)
    return strips[0].front.shape.width / 72, base, sqrt(front**2 - (base / 2) ** 2)


@pytest.mark.parametrize(("levels", "strips"), [(1, 1), (5, 1), (10, 1), (11, 2), (21, 2)])
def test_a_unit_stands_on_a_hex_as_tall_as_its_levels(pieces, levels, strips):
    made = pieces("heroscape", f"{UNIT}, height: {levels}, pieces: [standee]")
    width, depth, height = folded(made)
    assert len(made) == strips
    assert height == pytest.approx(levels * 0.375)
    assert hypot(width, depth) <= 1.75
    assert all(each.back is None and sum(panels(each)) <= 9.5 for each in made)


@pytest.mark.parametrize(
    ("fields", "codes", "levels"),
    [
        ("height: 99", ["unusual-value", "standee-height"], 21),
        ("height: 0", ["standee-height"], 1),
        ("size: small", [], 3),
        ("unit: squad", ["squad-figures"], 5),
    ],
)
def test_a_missing_or_outsize_measure_still_gives_a_standee(pieces, fields, codes, levels):
    made = pieces("heroscape", f"{UNIT}, {fields}, pieces: [standee]", codes)
    assert folded(made)[2] == pytest.approx(levels * 0.375)


def test_an_object_of_several_hexes_spans_two(pieces):
    made = pieces("heroscape", "life: 4, defense: 2, hexes: 3, pieces: standee", section="objects")
    assert 1.75 < folded(made)[0] < 3.5


def test_a_larger_heroclix_figure_is_taller_on_the_same_square(pieces):
    sizes = ("tiny", "standard", "giant", "colossal")
    tents = [folded(pieces("heroclix", f"{CLIX}, size: {n}, pieces: standee")) for n in sizes]
    assert all(max(width, depth) < 1.5 for width, depth, _ in tents)
    assert all(one[2] < other[2] for one, other in pairwise(tents))


def test_each_figure_of_a_squad_has_its_own_mark(pieces):
    made = pieces("heroscape", f"{UNIT}, species: Wolf, figures: 3, pieces: [token, standee]")
    assert [(each.kind, each.front.context["mark"]) for each in made] == [
        (kind, f"AW {n}") for kind in ("tokens", "standees") for n in (1, 2, 3)
    ]


def test_a_squads_figures_count_towards_the_limit(open_set):
    squad = f"- {{name: Ants, {UNIT}, figures: 24, copies: 1000, pieces: [token, standee]}}\n"
    _, faults = open_set(f"characters:\n{squad * 2}", game="heroscape")
    assert "too-many-pieces" in [fault.code for fault in faults]


def letters(path):
    with pypdfium2.PdfDocument(path) as document:
        text = "".join(page.get_textpage().get_text_range() for page in document)
    return "".join(text.upper().split())


@pytest.mark.slow
@pytest.mark.parametrize("game", FIELDS)
def test_a_long_name_prints_on_a_token_and_on_both_sides_of_a_standee(tmp_path, game):
    path = tmp_path / "set.yaml"
    entry = f"{{name: {LONG_NAME}, {FIELDS[game]}, pieces: [token, standee]}}"
    path.write_text(f"game: {game}\ncharacters: [{entry}]")
    (built,) = cardgen.build(path, output=tmp_path / "out", paper="a4", jobs=1)
    printed = {file.path.name: letters(file.path) for file in built.files}
    assert not built.diagnostics
    assert {name: text.count("WOLFESCHLEGEL") for name, text in printed.items()} == {
        "tokens.pdf": 1,
        "standees.pdf": 2,
    }
