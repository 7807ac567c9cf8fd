"""A spreadsheet as a section, and as a PATH."""

import json

import pytest

import cardgen
from tests.loading.spreadsheets.books import faults, fields, save, xlsx
from tests.support import pdf_text, run, write_set

PEOPLE = "Name,Evasion\nBaker,4\n"


def town(folder, section):
    return write_set(folder, f"game: heroclix\ninnocents: {section}\n")


def test_each_command_takes_a_spreadsheet(tmp_path):
    given = save(tmp_path, PEOPLE, "town.csv"), "--as", "heroclix.innocents"
    assert run("validate", "--quick", "--strict", *given).code == 0
    (row,) = json.loads(run("stats", "--json", *given).out)
    assert (row["set"], row["name"], row["fields"]["evasion"]) == ("town", "Baker", 4)
    assert run("build", *given, "-o", tmp_path / "out").code == 0
    assert "baker" in pdf_text(tmp_path / "out/town/tokens.pdf").lower().replace(" ", "")


@pytest.mark.parametrize("options", [(), ("--as", "heroclix.inocents")])
def test_a_missing_or_misspelt_as_suggests_the_likely_one(tmp_path, options):
    ran = run("stats", save(tmp_path, PEOPLE), *options)
    assert ran.code == 2
    assert "heroclix.innocents" in ran.err
    assert "heroscape" not in ran.err


def test_as_with_no_spreadsheet_is_wrong_usage(tmp_path):
    with pytest.raises(cardgen.UsageError, match="--as is for spreadsheets"):
        cardgen.load(town(tmp_path, "[]"), as_section="heroclix.innocents")


@pytest.mark.parametrize(
    "columns", ["{Who: name, Dodge: evasion, Qty: ignore}", "{name: Who, evasion: Dodge, Qty: }"]
)
def test_columns_maps_headings_either_way_round(tmp_path, columns):
    save(tmp_path, "Who;Dodge;Qty\nBaker;4;9\n")
    path = town(tmp_path, f"{{file: cards.csv, columns: {columns}}}")
    assert fields(path, "name", "evasion", "copies", section=None) == [("Baker", 4, 1)]
    assert faults(path, None) == []


@pytest.mark.parametrize(
    ("section", "code"),
    [
        ("../cards.csv", "outside-folder"),
        ("link.csv", "outside-folder"),
        ("card.csv", "missing-file"),
        ("{sheet: One}", "missing-field"),
        ("{file: cards.csv, shet: One}", "unknown-field"),
        ("{file: cards.csv, sheet: One}", "unknown-sheet"),
        ("{file: cards.csv, columns: {Nope: name}}", "unknown-column"),
        ("{file: cards.csv, columns: [name]}", "wrong-shape"),
    ],
)
def test_a_wrong_setting_is_reported_in_the_set(tmp_path, section, code):
    path = town(tmp_path / "sets", section)
    (path.parent / "link.csv").symlink_to(save(tmp_path, PEOPLE))
    save(path.parent, PEOPLE)
    (fault,) = cardgen.validate(path, quick=True)
    assert (fault.code, fault.file, fault.line) == (code, "sets/set.yaml", 2)


def test_one_workbook_gives_several_sections_and_faults_name_their_worksheet(tmp_path):
    def more(sheet):
        for title, row in ("Objects", ["Crate", "hevy"]), ("Loot", ["Ring", "lite!!x"]):
            other = sheet.parent.create_sheet(title)
            other.append(["Name", "Weight"])
            other.append(row)

    save(tmp_path, xlsx([["Name", "EV"], ["Baker", 4]], more), "all.xlsx")
    path = town(tmp_path, "all.xlsx\nobjects: all.xlsx\ntreasures: {file: all.xlsx, sheet: loot}")
    found = {each.source: each.message for each in cardgen.validate(path, quick=True)}
    assert found.keys() == {"Crate | hevy", "Ring | lite!!x"}
    assert "`Objects`" in found["Crate | hevy"]
    assert "`Loot`" in found["Ring | lite!!x"]


def test_art_is_found_beside_the_spreadsheet_and_from_fills_empty_cells(tmp_path):
    path = town(tmp_path, "data/cards.csv")
    write_set(tmp_path, '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>', "data/a.svg")
    save(tmp_path / "data", "Name,From,EV,Art\nBaker,,4,a.svg\nCook,Baker,,\n")
    assert fields(path, "name", "evasion", section=None) == [("Baker", 4), ("Cook", 4)]
