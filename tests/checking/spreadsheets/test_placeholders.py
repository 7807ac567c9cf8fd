"""Cells that say that they hold nothing."""

import json
from pathlib import Path

import pytest

import cardgen
from tests.support import write_set

HEAD, ROW = "Name,Points,Speed 1,Attack,Defense,Damage", "30,8,9,16,2"


def read(headings, *rows, top=""):
    lines = [f"{HEAD},{headings}", *(f"Ace {n},{ROW},{row}" for n, row in enumerate(rows))]
    Path("t.csv").write_text("\n".join(lines), "utf-8")
    (loaded,) = cardgen.load(write_set(".", f"game: heroclix\n{top}characters: t.csv\n"))
    return [each.fields for each in loaded.entries], [(d.code, d.line) for d in loaded.diagnostics]


@pytest.mark.parametrize("mark", ["-", "—", "--", "N/A"])
def test_a_mark_for_nothing_is_an_empty_cell(mark):
    headings = "Range,Passenger,Vehicle,Art,From,Speed 1 Power,Starts"
    assert read(headings, ",".join([mark] * 7)) == read(headings, "," * 6)


def test_an_unknown_value_is_left_out_with_one_warning_a_column():
    entries, faults = read("Passenger", "2", "?", "TBD")
    assert [each["passenger"] for each in entries] == [2, None, None]
    assert faults == [("placeholder", 3)]


def test_text_stays_as_typed_with_one_warning_a_column():
    entries, faults = read("Real Name", "N/A", "-")
    assert [each["real_name"] for each in entries] == ["N/A", "-"]
    assert faults == [("placeholder", 2)]


@pytest.mark.parametrize(
    ("headings", "rows", "top"),
    [
        ("Copies", ["-"], ""),
        ("Range,From", ["6,", "-,Ace 0"], ""),
        ("Range", ["-"], "defaults: {characters: {range: 6}}\n"),
    ],
)
def test_a_mark_never_gives_way_to_another_value(headings, rows, top):
    with pytest.raises(cardgen.CardgenError, match="`-` is not a number"):
        read(headings, *rows, top=top)


def test_a_declared_choice_may_be_such_a_mark():
    Path("t.json").write_text(json.dumps([{"name": "Zap", "tier": "N/A", "cost": "N/A"}]))
    kind = "custom: {spells: {fields: {tier: [low, N/A], cost: number}}}\nspells: t.json\n"
    fields = cardgen.load(write_set(".", kind))[0].entries[0].fields
    assert (fields["tier"], fields["cost"]) == ("N/A", None)


@pytest.mark.parametrize("value", [False, float("nan")])
def test_a_programs_word_for_nothing_earns_a_warning_as_text(value):
    Path("t.json").write_text(json.dumps([{"name": "Bow", "text": value, "outdoors": False}]))
    (loaded,) = cardgen.load("t.json", as_section="dnd.items")
    assert [each.code for each in loaded.diagnostics] == ["placeholder"]
