"""A reminder's diagrams follow its rules' numbers, and print on every card."""

import re

import pytest

from cardgen.games.havokk.rules import movement, sizes
from cardgen.games.heroclix.rules import carry
from cardgen.games.heroscape.rules import CASUAL
from cardgen.games.shared.diagrams import TEMPLATE, has_diagram
from cardgen.model.markup import Rich
from tests.rendering.faces import draw
from tests.support import font_sizes, pdf_text

pytestmark = pytest.mark.slow

RULES = {
    "charge": "dnd", "carry": "heroclix", "throwing": "heroscape",
    "movement": "havokk", "size": "havokk", "line-of-sight": "havokk",
}  # fmt: skip


@pytest.fixture
def front(fronts):
    def front_of(rule, top="", entry=""):
        text = f"{top}\nreminders:\n- {{rule: {rule}, {entry}}}"
        return fronts(text, game=RULES.get(rule, "havokk"))[0]

    return front_of


@pytest.fixture
def pictures(front):
    def pictures_of(rule, top=""):
        blocks = (block for block in front(rule, top).blocks if block.template == TEMPLATE)
        return [each for block in blocks for each in block.data["pictures"]]

    return pictures_of


def numbers(picture):
    texts = (str(label.text).replace("−", "-") for label in picture.labels)
    return [int(text) for text in texts if re.fullmatch(r"-?\d+", text)]


def count(picture, role):
    return sum(stroke.role == role for stroke in picture.strokes)


@pytest.mark.parametrize(
    ("die", "rolls", "laid_on"),
    [
        ("0 1 1 2 2 3", [1, 2, 3], [0, 1, 3]),
        ("0 2 2", [2, 2, 2], [0, 2, 4]),
        ("3 4 5", [3, 4], [0, 3]),
        ("0 12", [12], [0]),
        ("0 0", [], []),
    ],
)
def test_a_charge_rolls_the_sets_die_and_lays_a_die_on_each_space_left(
    pictures, die, rolls, laid_on
):
    path, _ = pictures("charge", f"dice: {{charge: {die}}}")
    assert numbers(path) == rolls
    dice = [label for label in path.labels if isinstance(label.text, Rich)]
    assert [label.at.real for label in dice] == laid_on
    assert [label.text.runs[0].badge.label for label in dice] == ["Y", "Y", "R"][: len(rolls)]


def test_a_push_goes_eight_ways_and_four_are_diagonal(pictures):
    _, push = pictures("charge")
    assert (count(push, "head"), count(push, "dashed")) == (8, 4)


def test_carry_follows_its_penalties(pictures, monkeypatch):
    before, _, lost = pictures("carry")
    assert (numbers(before), numbers(lost)) == ([1, 2, 3], [-1, -2, -3, -3])
    monkeypatch.setattr(carry, "PENALTY_EACH", 2)
    before, _, lost = pictures("carry")
    assert (numbers(before), numbers(lost)) == ([1, 2], [-2, -3])


@pytest.mark.parametrize(
    ("version", "attacked", "sight_lines"), [("casual", 1, 0), ("classic", 3, 0), ("draft", 4, 1)]
)
def test_a_throw_follows_the_sets_version(pictures, version, attacked, sight_lines):
    flight, landing = pictures("throwing", f"rules: {version}")
    assert numbers(flight) == [1, 2, 3, 4]
    assert (count(landing, "badge"), count(flight, "dashed")) == (attacked, sight_lines)


def test_a_throw_follows_its_range(pictures, monkeypatch):
    monkeypatch.setitem(CASUAL.strong_ranges, "medium", 6)
    assert numbers(pictures("throwing")[0]) == [1, 2, 3, 4, 5, 6]


def test_a_move_counts_its_units_and_its_height(pictures, monkeypatch):
    level, _, ledge = pictures("movement")
    assert numbers(level) == numbers(ledge) == [1, 2, 3, 4, 5]
    monkeypatch.setattr(movement, "USUAL_MOVE", 7)
    monkeypatch.setattr(movement, "MOVE_PER_HEIGHT", 2)
    level, _, ledge = pictures("movement")
    assert (numbers(level), numbers(ledge)) == ([1, 2, 3, 4, 5, 6, 7], [1, 3, 5, 6, 7])


def test_reach_has_a_square_for_each_unit(pictures, monkeypatch):
    (usual,) = pictures("size")
    assert (numbers(usual), count(usual, "marked")) == ([1, 1, 2, 3, 4], 11)
    monkeypatch.setitem(sizes.REACH, "colossal", 6)
    assert count(pictures("size")[0], "marked") == 13


def test_only_a_blocked_line_of_sight_is_crossed_out(pictures):
    views = [(view.title, count(view, "cross")) for view in pictures("line-of-sight")]
    assert views == [("Clear", 0), ("Hindered", 0), ("Blocked", 1)]


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize(("size", "most_faces"), [("poker", 2), ("mini", 3)])
def test_a_diagram_prints_in_readable_type(front, rule, size, most_faces):
    face = front(rule, f"language: es\nlook: {{size: {size}}}")
    drawn = draw(face)
    assert has_diagram(face.blocks)
    assert drawn.codes == []
    assert 1 <= len(drawn.pdfs) <= most_faces
    assert min(min(font_sizes(pdf)) for pdf in drawn.pdfs) >= 6


def test_labels_are_text(front):
    (pdf,) = draw(front("line-of-sight")).pdfs
    assert "Clear Hindered Blocked" in pdf_text(pdf)


def test_a_diagram_replaces_stock_art_but_not_the_entrys_own(front):
    assert front("size").art is None
    own = front("size", entry="art: 🐘")
    assert own.art
    assert has_diagram(own.blocks)


@pytest.mark.parametrize(("size", "entry"), [("40x40mm", ""), ("mini", "art: 🐘")])
def test_a_card_with_no_room_for_a_diagram_keeps_its_art(front, size, entry):
    face = front("movement", f"look: {{size: {size}}}", entry)
    assert face.art
    assert not any(block.template == TEMPLATE or block.opens_face for block in face.blocks)


def test_spanish_encumbrance_fits_a_mini_card(front):
    assert draw(front("encumbrance", "language: es\nlook: {size: mini}")).codes == []


def test_a_template_reads_a_spot_by_x_and_y_or_as_a_complex_number(front):
    block = next(block for block in front("charge").blocks if "pictures" in block.data)
    (view,) = block.data["pictures"]
    for spot in (view.corner, view.size, *(label.at for label in view.labels)):
        assert (spot.x, spot.y) == (spot.real, spot.imag)
        assert spot - spot == 0
