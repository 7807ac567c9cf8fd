"""What a set's layouts give each entry, and what they refuse."""

from pathlib import Path
from textwrap import dedent, indent

import pytest
from PIL import Image

from cardgen.checking.sets import SetLoader
from cardgen.games import GAMES
from cardgen.loading.reader import FileReader
from cardgen.model.markup import TextRun
from cardgen.model.written.sources import Source
from cardgen.pipeline.selection import choose

MM = 72 / 25.4
KIND = """\
custom:
  spells:
    fields: {cost: whole number, school: line, tags: list of lines, text: text}
    derived: {double: cost * 2}
defaults: {spells: {layout: mine}}
"""
SPELLS = "spells: [{name: Spark, cost: 3, school: fire}, {name: Blank}]\n"


def load(folder: Path, text: str):
    path = folder / "set.yaml"
    path.write_text(dedent(text), encoding="utf-8")
    return SetLoader(FileReader(), GAMES).open(Source(path, "set", (folder,)))


def with_boxes(*boxes: str, head: str = "", spells: str = SPELLS) -> str:
    """The first box is on line 4."""
    listed = "".join(f"      - {each}\n" for each in boxes)
    return f"layouts:\n  mine:\n    boxes:\n{listed}{indent(head, '    ')}\n{KIND}{spells}"


def fronts(folder: Path, text: str):
    card_set, faults = load(folder, text)
    assert [each.message for each in faults if each.severity == "error"] == []
    return [each.piece.front.context["boxes"] for each in choose(card_set)]


@pytest.mark.parametrize(("unit", "points"), [("mm", MM), ("in", 72), ("pt", 1), ("px", 0.24)])
def test_a_place_is_in_the_layouts_unit(tmp_path, unit, points):
    box = '{shape: circle, at: [1, "{{ double / 4 }}", 0.125, 2]}'
    (placed,), none = fronts(tmp_path, with_boxes(box, head=f"unit: {unit}"))
    expected = [each * points for each in (1, 1.5, 0.125, 2)]
    assert [placed.x, placed.y, placed.width, placed.height] == pytest.approx(expected)
    assert none == ()


def test_text_keeps_markup_and_an_empty_cell_draws_nothing(tmp_path):
    text = with_boxes(
        '{text: "**{{ name }}** {{ text }}"}',
        '{text: "**{{ cost }}**/{{ cost + 1 }}"}',
        '{picture: "frames/{{ school }}.png"}',
        "{shape: hex, when: cost is not none}",
        spells='spells: [{name: "*A*", text: "*Go* {{ 1 }}"}]',
    )
    ((box,),) = fronts(tmp_path, text)
    assert box.text.runs == (
        TextRun("*A*", bold=True),
        TextRun(" "),
        TextRun("Go", italic=True),
        TextRun(" {{ 1 }}"),
    )


def test_repeats_follow_each_other_and_know_their_item(tmp_path):
    text = with_boxes(
        "{shape: circle, at: [10, 50, 4, 4], repeat: cost, direction: up, gap: 1}",
        '{text: "{{ index }} {{ item }}", at: [5, "{{ index * 7 }}", 20, 4], repeat: tags}',
        spells="spells: [{name: A, cost: 2, tags: [x, y]}]",
    )
    (boxes,) = fronts(tmp_path, text)
    found = [(str(each.text), round(each.x / MM), round(each.y / MM)) for each in boxes]
    assert found == [("", 10, 50), ("", 10, 45), ("1 x", 5, 7), ("2 y", 5, 14)]


def test_a_used_layout_brings_its_pictures_and_may_be_changed(tmp_path):
    (tmp_path / "lib").mkdir()
    Image.new("RGB", (9, 9)).save(tmp_path / "lib/fire.png")
    (tmp_path / "lib/base.yaml").write_text(
        "game: custom\nlayouts:\n  mine:\n    unit: pt\n    boxes:\n"
        '      - {picture: "{{ school }}.png"}\n'
        "      - {name: title, text: Hello, at: [9, 9, 90, 20], size: 14}\n"
    )
    boxes = "{name: title, color: red}", "{from: title, text: Bye, at: [9, 40, 90, 20]}"
    text = "use: lib/base.yaml\n" + with_boxes(*boxes, head="from: mine")
    (picture, *texts), _ = fronts(tmp_path, text)
    assert picture.picture.files == (tmp_path / "lib/fire.png",)
    found = [(str(each.text), each.y, each.size, each.color) for each in texts]
    assert found == [("Hello", 9, 14, "#ff0000"), ("Bye", 40, 14, "#ff0000")]


def test_art_keeps_its_framing_and_a_layout_is_scaled_to_its_piece(tmp_path):
    spells = "spells: [{name: A, art: 🚌, zoom: 2, focus: top left, color: red}]\n"
    box = '{picture: "{{ art }}", at: [10, 10, 20, 10], fill: band}'
    text = with_boxes(box, head="size: 50x50mm", spells=spells + "look: {size: 100x150mm}")
    ((box,),) = fronts(tmp_path, text)
    assert (box.picture.stock, box.picture.zoom, box.picture.focus) == (True, 2, (0, 0))
    assert (box.y / MM, box.width / MM, box.fill) == (
        pytest.approx(30),
        pytest.approx(40),
        "#ff0000",
    )


def test_a_name_alone_is_for_the_card_and_each_piece_may_have_its_own(tmp_path):
    text = """
        custom: {coins: {shape: token}}
        layouts: {a: {boxes: [{text: A}]}, b: {boxes: [{text: B}]}}
        coins:
          - {name: One, pieces: [token, card], layout: a}
          - {name: Two, pieces: [token, card], layout: {token: b}, back_layout: a}
          - {name: Three, layout: a}
    """
    card_set, faults = load(tmp_path, text)
    assert faults == []
    faces = [face for each in choose(card_set) for face in (each.piece.front, each.piece.back)]
    words = [
        str(each.context["boxes"][0].text) if "boxes" in each.context else "-" for each in faces
    ]
    assert "".join(words) == "--A-" + "B--A" + "A-"


@pytest.mark.parametrize(
    ("box", "code", "said"),
    [
        ('{text: "{{ cots }}"}', "unknown-field", "did you mean `cost`"),
        ('{picture: "{{ school }}.png"}', "missing-file", "`S0` (line 12), `S1`, `S2` and 27 more"),
        ('{picture: "../{{ school }}.png"}', "outside-folder", "`S0`"),
        ('{shape: hex, fill: "{{ school }}"}', "bad-value", "`fire` is not a colour"),
        ("{text: A, at: [50, 5, 20, 5]}", "off-piece", "63.5 × 88.9 mm"),
        ("{shape: hex, at: [70, 5, 20, 5]}", "off-piece", "wholly"),
        ("{shape: hex, at: [1, 1, 1, 1], repeat: cost * 99}", "list-too-long", "the limit is 100"),
        ('{text: "{{ 9 ** 9 ** 9 }}"}', "bad-expression", "far too large"),
        ("{name: a, from: a}", "reference-loop", "circle"),
        ("{text: A, at: [1, 2, 3]}", "bad-box", "four numbers"),
        ("{at: [1, 2, 3, 4]}", "bad-box", "what it draws"),
        ("{part: dial}", "unknown-choice", "no part `dial`"),
    ],
)
def test_a_bad_box_is_one_error_on_its_line(tmp_path, box, code, said):
    folder = tmp_path / "set"
    folder.mkdir()
    Image.new("RGB", (9, 9)).save(tmp_path / "fire.png")
    spells = "".join(f"  - {{name: S{n}, cost: 3, school: fire}}\n" for n in range(30))
    _, (fault,) = load(folder, with_boxes(box, spells=f"spells:\n{spells}"))
    assert (fault.severity, fault.code, fault.line) == ("error", code, 4)
    assert said in f"{fault.message} {fault.hint}"


def test_many_missing_pictures_are_no_flood(tmp_path):
    spells = "".join(f"  - {{name: S{n}}}\n" for n in range(30))
    _, faults = load(
        tmp_path, with_boxes('{picture: "{{ name }}.png"}', spells=f"spells:\n{spells}")
    )
    assert len(faults) == 6
    assert "S4.png" in faults[4].message
    assert faults[5].message.endswith("for `S5` (line 17), `S6`, `S7` and 22 more")


def test_a_token_with_a_layout_gets_no_card_for_its_text(tmp_path):
    text = """
        custom: {coins: {shape: token, fields: {text: text}}}
        back: 🚌
        layouts: {a: {boxes: [{text: A}]}}
        coins: [{name: One, text: Go., back_layout: a}]
    """
    card_set, faults = load(tmp_path, text)
    assert [each.code for each in faults] == ["not-printed"]
    (only,) = choose(card_set)
    assert (only.piece.kind, only.piece.back.template) == ("tokens", "shared/layout.html")


def test_layouts_that_start_from_each_other_are_refused(tmp_path):
    _, faults = load(tmp_path, "game: custom\nlayouts: {a: {from: b}, b: {from: a}}")
    assert [each.code for each in faults] == ["reference-loop"]


def test_text_that_no_box_prints_gets_a_warning(tmp_path):
    text = with_boxes('{text: "{{ name }}"}', spells="spells: [{name: A, text: Go.}, {name: B}]")
    _, (fault,) = load(tmp_path, text)
    assert (fault.code, fault.severity) == ("not-printed", "warning")
    assert fault.message.endswith("prints `text`, for `A` (line 11)")


@pytest.mark.parametrize(
    "text",
    [
        "custom: {cards: {fields: {layout: line}}}\ncards: [{name: A, layout: spell}]",
        "custom: {cards: {derived: {layout: 1 + 1}}}\ncards: [{name: A}]",
        "custom: {layouts: {fields: {boxes: line}}}\nlayouts: [{name: A, boxes: two}]",
        "custom: {cards: {}}\ncards: cards.csv",
    ],
)
def test_a_sets_own_use_of_these_names_builds_as_before(tmp_path, text):
    (tmp_path / "cards.csv").write_text("Name,Layout\nA,normal\nB,token\n")
    card_set, faults = load(tmp_path, text)
    assert [each for each in faults if each.severity == "error"] == []
    assert {each.piece.front.template for each in choose(card_set)} == {"shared/card.html"}
