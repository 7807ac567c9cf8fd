from pathlib import Path

import pytest

import cardgen
from tests.support import write_set

HEAD = "game: heroclix\ndefaults:\n  Innocents: {Evasion: 4, qty: 2}\n"


def read(text, *names):
    (loaded,) = cardgen.load(write_set(".", text))
    return [tuple(entry.fields[name] for name in names) for entry in loaded.entries]


def faults(text):
    return [(each.code, each.line) for each in cardgen.validate(write_set(".", text), quick=True)]


def test_an_entry_takes_what_it_leaves_out():
    text = HEAD + "innocents: [{name: A}, {name: B, evasion: 5, copies: 0}, {name: C, from: B}]"
    assert read(text, "evasion", "copies") == [(4, 2), (5, 0), (5, 2)]


def test_another_section_takes_none():
    assert read(HEAD + "reminders: [{name: A, text: Go.}]", "copies") == [(1,)]


@pytest.mark.parametrize("table", ["Name,Copies\nA,\nB,3\n", "Name,Evasion,Qty\nA,,\nB,,3\n"])
def test_a_default_spares_a_column_and_fills_empty_cells(table):
    Path("people.csv").write_text(table)
    assert read(HEAD + "innocents: people.csv", "evasion", "copies") == [(4, 2), (4, 3)]


def test_a_declared_kind_takes_defaults():
    text = "custom: {spells: {fields: {cost: number}}}\ndefaults: {spells: {cost: 3}}\n"
    assert read(text + "spells: [{name: A}]", "cost") == [(3,)]


@pytest.mark.parametrize(
    ("defaults", "code"),
    [
        ("{innocents: {evasion: four}}", "bad-number"),
        ("{innocents: {evasion: 4, flavr: Hm.}}", "unknown-field"),
        ("{innocents: {evasion: 4}, copies: 2}", "unknown-field"),
        ("{innocents: {evasion: 4}, objects: [weight]}", "wrong-shape"),
    ],
)
def test_a_wrong_default_is_one_fault_on_its_own_line(defaults, code):
    text = f"game: heroclix\ndefaults: {defaults}\ninnocents: [{{name: A}}, {{name: B}}]"
    assert faults(text) == [(code, 2)]
