"""Text that a set's own template puts off the piece, near the cut, or in tiny type."""

from math import sqrt

import pytest

import cardgen
from tests.support import run, write_set

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("deck")]

# In points. The page is the piece and its bleed.
BLEED = 9
CARD_WIDTH, CARD_HEIGHT, CARD_SAFE = 180, 252, 8.5  # 2.5 by 3.5 in, and 3 mm
TOKEN_RADIUS, TOKEN_SAFE = 54, 4.25  # 1.5 in across, and 1.5 mm
CAPITALS = 7  # their height in 10 pt Barlow

SETS = {
    "card": "game: heroclix\nreminders:\n  - name: HELM\n    text: Go.\n",
    "token": "game: heroclix\ninnocents:\n  - name: HELM\n    evasion: 4\n",
}
# The <i> holds the baseline 20 pt below the top of its paragraph, whatever the font.
STYLE = """
div, p { position: absolute; margin: 0 }
p { font: 10pt/0 {{ fonts.plain }}; white-space: nowrap; height: 20pt }
i { display: inline-block; height: 20pt }
"""
SIDES = ["left", "right", "top", "bottom"]
CLIPPED, NEAR_CUT = [("error", "text-clipped")], [("warning", "text-near-cut")]
TOO_SMALL = [("warning", "text-too-small")]


def name_at(style="", **gaps):
    """The name, with its capitals so many points from the sides of the box that holds it."""
    if "top" in gaps:
        gaps["top"] -= 20 - CAPITALS
    place = "; ".join(f"{side}: {gap}pt" for side, gap in gaps.items())
    return f'<p style="{place}; {style}"><i></i>{{{{ name }}}}</p>'


def name_near(side, gap):
    return name_at(**{"top" if side in ("left", "right") else "left": 40, side: gap})


def box(inset, width, height, inner, overflow="visible"):
    size = f"width: {width}pt; height: {height}pt; overflow: {overflow}"
    return f'<div style="left: {inset}pt; top: {inset}pt; {size}">{inner}</div>'


def on_card(inner):
    return box(BLEED, CARD_WIDTH, CARD_HEIGHT, inner)


def write(html, piece="card"):
    write_set(".", html, f"templates/shared/{piece}.html")
    write_set(".", STYLE, f"templates/shared/{piece}.css")
    return write_set(".", SETS[piece])


def found(html, piece="card"):
    faults = cardgen.validate(write(html, piece))
    return [(fault.severity, fault.code) for fault in faults if fault.code != "not-printed"]


def around(safe):
    """Half a point to each side of the cut, and of the safe line."""
    cases = [(-0.5, CLIPPED), (0.5, NEAR_CUT), (safe - 0.5, NEAR_CUT), (safe + 0.5, [])]
    return pytest.mark.parametrize(("gap", "expected"), cases)


@around(CARD_SAFE)
@pytest.mark.parametrize("side", SIDES)
def test_each_side_of_a_card(side, gap, expected):
    assert found(on_card(name_near(side, gap))) == expected


@around(TOKEN_SAFE)
@pytest.mark.parametrize("down", ["top", "bottom"])
@pytest.mark.parametrize("across", ["left", "right"])
def test_a_token_is_proofed_as_a_circle(across, down, gap, expected):
    """The name's outer corner is on a diagonal, far inside the square around the token."""
    inset = TOKEN_RADIUS - (TOKEN_RADIUS - gap) / sqrt(2)
    name = name_at(**{across: inset, down: inset})
    assert found(box(BLEED, 2 * TOKEN_RADIUS, 2 * TOKEN_RADIUS, name), "token") == expected


@pytest.mark.parametrize(
    ("overflow", "gap", "expected"),
    [("hidden", -0.5, CLIPPED), ("hidden", 0.5, []), ("visible", -0.5, [])],
)
@pytest.mark.parametrize("side", SIDES)
def test_each_side_of_a_box_that_hides_its_overflow(side, overflow, gap, expected):
    assert found(box(50, 100, 100, name_near(side, gap), overflow)) == expected


def test_an_outer_box_clips_what_an_inner_one_holds():
    inner = box(0, 120, 120, name_near("right", 5), "hidden")
    assert found(box(30, 100, 100, inner, "hidden")) == CLIPPED
    assert found(box(30, 120, 100, inner, "hidden")) == []


@pytest.mark.parametrize("piece", SETS)
@pytest.mark.parametrize(
    ("size", "expected"), [("5.9pt", TOO_SMALL), ("6pt", []), ("7px", TOO_SMALL), ("8px", [])]
)
def test_type_under_six_points(piece, size, expected):
    assert found(name_at(f"font-size: {size}", left=50, top=50), piece) == expected


def test_tiny_type_near_the_cut_has_both_faults():
    assert sorted(found(on_card(name_at("font-size: 5pt", left=2, top=50)))) == NEAR_CUT + TOO_SMALL


def test_a_fault_is_reported_once_on_its_entry_and_quotes_the_text():
    (fault,) = cardgen.validate(write(on_card(name_near("left", -5) + name_near("top", -5))))
    assert (fault.file, fault.line) == ("set.yaml", 3)
    assert "`HELM`" in fault.message


@pytest.mark.parametrize(("gap", "code", "files"), [(-5, 1, 0), (5, 0, 1)])
def test_clipped_text_is_never_printed_and_text_near_the_cut_is(tmp_path, gap, code, files):
    assert run("build", write(on_card(name_near("left", gap)))).code == code
    assert len(list(tmp_path.rglob("*.pdf"))) == files
