"""A layout's `part` boxes hold what the section's own card would print."""

import re

import pytest

from tests.support import font_sizes, pdf_text, run, write_set

pytestmark = pytest.mark.slow

PDF = "output/set/cards.pdf"
CLICKS = range(31, 11, -1)
LONG = f"""game: heroclix
layouts:
  own:
    boxes:
      - {{part: dial, at: [4, 4, WIDTH, HEIGHT]}}
characters:
  - name: Titan
    points: 500
    layout: own
    speed: [{", ".join(["8 charge"] * 20)}]
    attack: [{", ".join(["9"] * 20)}]
    defense: {[min(each, 20) for each in CLICKS]}
    damage: [{", ".join(["3"] * 20)}]
"""


@pytest.fixture(autouse=True)
def _in_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def build(text):
    write_set(".", text)
    return run("build", "set.yaml", "--paper", "piece", "-j1")


def test_a_long_dial_takes_strips_and_keeps_every_click():
    assert build(LONG.replace("WIDTH", "30").replace("HEIGHT", "70")).code == 0
    text = pdf_text(PDF)
    assert [len(re.findall(rf"\b{word}\b", text)) for word in ("8", "KO")] == [20 + 1, 4]
    assert "Charge 1–20" in text
    assert min(font_sizes(PDF)) > 5.99


@pytest.mark.parametrize(("width", "height", "hint"), [(55, 12, "mm high"), (9, 80, "box wider")])
def test_a_part_without_room_is_an_error_on_its_line(width, height, hint):
    done = build(LONG.replace("WIDTH", str(width)).replace("HEIGHT", str(height)))
    assert re.search(r"set.yaml:5:\d+: error: .*`dial` does not fit.*Titan", done.err)
    assert hint in done.err


def test_a_part_that_the_section_lacks_is_an_error_that_lists_its_own():
    done = build(
        "game: havokk\nlayouts: {own: {boxes: [{part: dial}]}}\nitems: [{name: Axe, layout: own}]"
    )
    assert "have no part `dial`" in done.err
    assert "powers, derived" in done.err


@pytest.mark.parametrize(
    ("game", "entries", "parts", "words"),
    [
        (
            "heroclix",
            "bystanders: [{name: A, speed: 8 charge, attack: 9, defense: 16, damage: 1, $}]",
            "dial powers derived",
            ["DEFENSE", "16", "Charge"],
        ),
        (
            "heroclix",
            "objects: [{name: A, weight: heavy, text: Hot., $}]",
            "powers derived",
            ["Hot.", "+2"],
        ),
        (
            "heroscape",
            "objects: [{name: A, life: 7, defense: 4, size: small, height: 2, art: 🗿, $}]",
            "stats hit_zone derived",
            ["LIFE 7", "DEFENSE"],
        ),
        (
            "havokk",
            "characters: [{name: A, hp: 23, size: medium, text: Bold., $}]",
            "stats powers derived",
            ["HP 23", "Bold.", "FALL DAMAGE"],
        ),
        (
            "dnd",
            "characters: [{name: A, hit_points: [8, 12, 15], armour_class: 2, move: 4, $}]",
            "stats powers derived",
            ["8 12 15", "CHARGE BY DISTANCE"],
        ),
        (
            "custom",
            "custom: {bees: {fields: {sting: number}, derived: {twice: sting * 2}}}\n"
            "bees: [{name: A, sting: 21, $}]",
            "stats derived",
            ["STING 21", "Twice 42"],
        ),
    ],
)
def test_each_game_has_its_parts(game, entries, parts, words):
    places = {
        "derived": "[4, 44, 55, 41]",
        "powers": "[4, 29, 55, 14]",
        "hit_zone": "[4, 29, 14, 14]",
    }
    boxes = (f"{{part: {p}, at: {places.get(p, '[4, 4, 55, 24]')}}}" for p in parts.split())
    own = "layout: own" + ", pieces: [card]" * (game == "heroclix")
    layouts = f"layouts: {{own: {{boxes: [{', '.join(boxes)}]}}}}"
    done = build(f"game: {game}\n{layouts}\n{entries.replace('$', own)}")
    assert done.code == 0, done.err
    assert [word for word in words if word not in pdf_text(PDF)] == []
    assert min(font_sizes(PDF)) > 5.99
