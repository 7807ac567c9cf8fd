"""A set that used a word for its own ends before cardgen gave it a meaning."""

from pathlib import Path

import pytest
from PIL import Image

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


def objects(heading, cell, columns="{}"):
    Image.new("RGB", (750, 1050)).save("ada.png")
    Path("things.csv").write_text(f"Name,Life,Defense,{heading}\nA,1,1,{cell}\n")
    return load(f"game: heroscape\nobjects: {{file: things.csv, columns: {columns}}}")


@pytest.mark.parametrize(
    ("heading", "cell", "sure"),
    [
        ("Face", "ada.png", "Finished face"),
        ("Back", "ada.png", "Card back"),
        ("Pieces", "Standee", "Pieces to print"),
    ],
)
def test_an_everyday_heading_takes_no_words_off_a_piece_unless_asked(heading, cell, sure):
    field = heading.lower()
    mapping = f"{{{heading}: {field}}}"
    loaded = objects(heading, cell)
    assert not loaded.entries[0].fields[field]
    (fault,) = loaded.diagnostics
    assert fault.code == "unused-column" and sure in fault.hint and mapping in fault.hint
    for asked in (objects(sure, cell), objects(heading, cell, mapping)):
        assert asked.entries[0].fields[field] and not asked.diagnostics
    for variant in (f"Figure {heading}", f"{heading} file"):
        assert not objects(variant, cell).entries[0].fields[field]


def test_a_column_of_pieces_in_our_own_words_is_read():
    assert objects("Pieces", '"card, standee"').entries[0].fields["pieces"] == ["card", "standee"]
