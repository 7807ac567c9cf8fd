"""A set's `table` and `loads`, and the range of a load."""

import pytest

from tests.support import page_texts, pdf_text, run, write_set

MUD = """
encumbrance:
  - name: Mud
    copies: 0
    rows: {mediano: [0-5, 20-40, 50-75, 75-100, 100]}
    bands: [{up_to: 30%, move: full}, {up_to: 100%, move: 1/4}]
"""
PARTY = """
items: [{name: Crate, size: small}, {name: Ore, weight: 5-15 kg}]
characters:
  - {name: Ada, size: medium, hp: 9, move: 8, weight: 50 kg, carries: [Crate x2, Ore]}
"""


@pytest.fixture
def derived(open_set):
    def by_name(text):
        card_set, faults = open_set(text, "havokk")
        assert faults == []
        return {record.name: record.derived for record in card_set.records}

    return by_name


@pytest.mark.parametrize(
    ("top", "load", "move", "swim", "crate"),
    [
        ("", 80, 4, 2, 25), ("loads: middle", 50, 6, 3, 15), ("loads: low", 20, 8, 4, 5),
        ("cargas: minimo", 20, 8, 4, 5),
    ],
)  # fmt: skip
def test_loads_picks_the_point_of_every_range(derived, top, load, move, swim, crate):
    found = derived(top + PARTY)
    ada = found["Ada"]
    assert (ada["load"], ada["move"], ada["swim"]) == (load, move, swim)
    assert ada["load_range"] == [2 * 5 + 10, 2 * 25 + 30]
    assert found["Crate"]["load"]["medium"] == crate


def test_at_full_load_the_lesser_of_half_and_quarter_holds(derived):
    text = "table: Mud\nitems: [{name: Log, weight: 100%}]\n"
    text += "characters: [{name: Ada, size: medium, hp: 9, move: 16, carries: [Log]}]"
    ada = derived(text + MUD)["Ada"]
    assert (ada["move"], ada["swim"]) == (4, 2)


def test_the_sets_table_holds_unless_an_entry_names_another(derived):
    items = "items: [{name: A, size: small}, {name: B, size: pequeña, table: standard}]"
    found = derived(f"table: Mud\n{items}{MUD}")
    assert (found["A"]["load"]["medium"], found["B"]["load"]["medium"]) == (40, 25)


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("title: T", "reminders: [{rule: encumbrance}]", [("mixed-tables", 2)]),
        ("title: T", "characters: [{name: B, size: tiny, hp: 1}]", [("mixed-tables", 2)]),
        ("title: T", "characters: [{name: B, size: tiny, hp: 1, table: standard}]", []),
        ("table: standard", "reminders: [{rule: encumbrance}]", []),
        ("title: T", "reminders: [{rule: size}]", []),
        ("table: Mudd", "", [("unknown-reference", 1)]),
        ("loads: most", "", [("unknown-choice", 1)]),
    ],
)
def test_tables_are_mixed_only_on_purpose(open_set, first, second, expected):
    text = f"{first}\nitems: [{{name: A, size: small, table: Mud}}]\n{second}{MUD}"
    _, faults = open_set(text, "havokk")
    assert [(fault.code, fault.line) for fault in faults] == expected


@pytest.mark.parametrize(("weight", "codes"), [("", ["cannot-lift"]), (", weight: 5%", [])])
def test_equipping_what_cannot_be_lifted(open_set, weight, codes):
    text = f"items: [{{name: Mast, size: large{weight}}}]\n"
    text += "characters: [{name: Imp, size: small, hp: 3, equipped: [Mast]}]"
    _, faults = open_set(text, "havokk")
    assert [fault.code for fault in faults] == codes


def test_an_overload_by_estimate_offers_a_weight_or_loads(open_set):
    _, (fault,) = open_set(PARTY.replace("x2", "x4"), "havokk")
    assert fault.code == "overloaded"
    assert all(part in fault.hint for part in ("30 to 130%", "`weight`", "`loads`"))


@pytest.mark.slow
def test_cards_show_the_range_and_the_reminder_the_sets_table(folder):
    text = f"game: havokk\ntable: Mud\nloads: low\nreminders: [{{rule: encumbrance}}]{PARTY}{MUD}"
    assert run("build", write_set(folder, text), "-o", folder).code == 0
    cards = pdf_text(folder / "set/cards.pdf")
    assert "Load 50–110%, counted at its low end." in cards
    assert "Standard" not in cards
    (page,) = page_texts(folder / "set/tables.pdf")
    assert all(part in page for part in ("Mud", "20–40", "low end", "100*", "Our reading"))
