"""Layouts as people type them, and sets that were stored before there were any."""

import pytest

from cardgen.pipeline.selection import choose
from tests.checking.layouts.test_placing import MM, fronts, load, with_boxes


def test_a_number_may_carry_its_own_unit(tmp_path):
    box = (
        '{shape: square, at: [6mm, 1/4in, "{{ cost }} cm", 300px], border: red, '
        "stroke_width: 1mm, opacity: 50%, rotate: 90deg, fill: transparent}"
    )
    (box,), _ = fronts(tmp_path, with_boxes(box, head="unit: in"))
    found = [box.x, box.y, box.width, box.height, box.stroke_width, box.opacity, box.rotate]
    assert found == pytest.approx([6 * MM, 18, 30 * MM, 72, MM, 0.5, 90], abs=0.001)
    assert (box.shape, box.stroke, box.fill) == ("rectangle", "#ff0000", None)


def test_the_word_no_hides_a_box(tmp_path):
    spells = "spells: [{name: A, school: No}, {name: B, school: yes}, {name: C, school: '0'}]"
    text = with_boxes("{shape: hex, when: school}", "{shape: hex, when: no}", spells=spells)
    assert [len(each) for each in fronts(tmp_path, text)] == [0, 1, 1]


def test_a_turned_box_is_stretched_as_it_lies(tmp_path):
    box = "{shape: rectangle, at: [5, 24, 40, 2], rotate: 90}"
    text = with_boxes(box, head="size: 50x50mm") + "look: {size: 150x50mm}"
    (box,), _ = fronts(tmp_path, text)
    assert [box.width / MM, box.height / MM, box.rotate] == pytest.approx([40, 6, 90])


@pytest.mark.parametrize(
    ("box", "said"),
    [
        ("{text: A, x: 6, y: 6}", "one list of four numbers"),
        ("{text: A, at: {x: 6, y: 6}}", "one list of four numbers"),
        ("{text: A, at: [6,5, 6, 40, 8]}", "write 7,5 as 7.5"),
        ("{text: A, color: #fff, size: 9}", '"#fff"'),
    ],
)
def test_a_slip_is_explained_on_its_line(tmp_path, box, said):
    _, (fault,) = load(tmp_path, with_boxes(box, "{shape: hex}"))
    assert fault.line == 4
    assert said in f"{fault.message} {fault.hint}"


@pytest.mark.parametrize(
    ("box", "codes"),
    [
        ('{text: "{{ powers }}"}', ["not-printed"]),
        ("{text: Powers, when: powers}", ["not-printed"]),
        ('{text: "{{ item.name }}", repeat: powers}', ["not-printed"]),
        ('{text: "{{ item.text }}", repeat: powers}', []),
    ],
)
def test_the_names_of_powers_are_not_their_rules(tmp_path, box, codes):
    text = f"""
        game: heroscape
        layouts: {{a: {{boxes: [{box}]}}}}
        characters:
          - {{name: A, life: 1, move: 5, range: 1, attack: 2, defense: 2, points: 20, height: 5,
             layout: a, powers: [{{name: Leap, text: Go far.}}]}}
    """
    _, faults = load(tmp_path, text)
    assert [e.code for e in faults if e.severity == "error" or e.code == "not-printed"] == codes


def test_a_fault_in_a_bundled_layout_names_it(tmp_path):
    text = "custom: {cards: {fields: {notes: text}}}\ncards: [{name: A, notes: Go., layout: back}]"
    _, (fault,) = load(tmp_path, text)
    assert fault.line == 2
    assert fault.message.endswith("in the bundled layout `back`")


def test_a_repeat_that_runs_under_a_later_box_gets_a_warning(tmp_path):
    text = with_boxes(
        '{text: "{{ item }}", at: [5, 5, 50, 10], repeat: tags, direction: down}',
        "{shape: rectangle, at: [0, 25, 63, 20], fill: navy}",
        spells="spells: [{name: A, tags: [x, y]}, {name: B, tags: [x, y, z]}]",
    )
    _, (fault,) = load(tmp_path, text)
    assert (fault.code, fault.line) == ("not-printed", 4)
    assert fault.message.endswith("for `B` (line 12)")


def test_a_layout_that_no_entry_has_must_be_readable(tmp_path):
    boxes = '{text: "{{ any.thing }}", when: other > 1}', '{text: "{{ cost + }}"}'
    _, (fault,) = load(tmp_path, with_boxes(*boxes, spells="spells: [{name: A, layout: none}]"))
    assert (fault.code, fault.line) == ("bad-expression", 5)


@pytest.mark.parametrize(
    ("more", "template", "codes"),
    [
        ("", "shared/card.html", ["unused-column"]),
        ("layouts: {}", "shared/layout.html", []),
        ("defaults: {cards: {layout: unit}}", "shared/layout.html", []),
    ],
)
def test_a_column_names_layouts_only_in_a_set_that_knows_them(tmp_path, more, template, codes):
    (tmp_path / "cards.csv").write_text("Name,Layout\nA,spell\nB,creature\n")
    card_set, faults = load(tmp_path, f"custom: {{cards: {{}}}}\ncards: cards.csv\n{more}")
    assert [each.code for each in faults] == codes
    assert {each.piece.front.template for each in choose(card_set)} == {template}
