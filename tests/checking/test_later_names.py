"""A set that used a word for its own ends before cardgen gave it a meaning."""

from pathlib import Path

import cardgen
from tests.support import write_set


def load(text):
    (loaded,) = cardgen.load(write_set(".", text))
    return loaded


def table(text):
    Path("people.csv").write_text(text)
    return load("game: heroclix\ninnocents: people.csv")


def test_a_kind_keeps_the_name_of_a_later_key():
    loaded = load("custom: {defaults: {fields: {cost: number}}}\ndefaults: [{name: A, cost: 2}]")
    assert [(each.section, each.fields["cost"]) for each in loaded.entries] == [("defaults", 2)]


def test_a_declared_field_keeps_the_name_of_a_later_field():
    loaded = load(
        "custom: {lenses: {fields: {Zoom: line}}}\nlenses: [{name: A, art: 🔭, zoom: far}]"
    )
    assert loaded.entries[0].fields["zoom"] == "far"
    assert cardgen.validate("set.yaml") == []


def test_a_later_column_is_read_if_every_cell_suits_it():
    loaded = table("Name,Evasion,Zoom\nA,4,2\nB,4,\nTotal,8,lots\n")
    assert [each.fields["zoom"] for each in loaded.entries] == [2, None]
    assert [each.code for each in loaded.diagnostics] == ["skipped-row"]


def test_else_it_stays_unused_and_the_warning_names_the_cell():
    loaded = table("Name,Evasion,Zoom\nA,4,2\nB,4,far\n")
    assert [each.fields["zoom"] for each in loaded.entries] == [None, None]
    (fault,) = loaded.diagnostics
    assert (fault.code, fault.line, fault.column) == ("unused-column", 3, 3)
    assert "`far`" in fault.message


def test_two_later_columns_for_one_field_are_no_error():
    loaded = table("Name,Evasion,Zoom,Zoom\nA,4,2,3\n")
    assert loaded.entries[0].fields["zoom"] == 2
    assert [(each.code, each.column) for each in loaded.diagnostics] == [("unused-column", 4)]
