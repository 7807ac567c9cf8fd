"""CSV and TSV as people save them."""

import csv

import pytest

import cardgen
from tests.loading.spreadsheets.books import ITEMS, MEANT, ROWS, delimited, faults, fields, save

HEAD, FIRST, SECOND = ROWS
CLEAN = delimited(ROWS)
SAME = {
    "commas": CLEAN,
    "semicolons": delimited(ROWS, ";").replace("2.5", "2,5"),
    "tabs": delimited(ROWS, "\t"),
    "bars": delimited(ROWS, "|"),
    "sep line": "sep=^\r\n" + delimited(ROWS, "^"),
    "all quoted": delimited(ROWS, quoting=csv.QUOTE_ALL),
    "old line ends": delimited(ROWS, lineterminator="\r", quoting=csv.QUOTE_ALL),
    "no last line end": CLEAN.rstrip(),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "utf-16": delimited(ROWS, "\t").encode("utf-16"),
    "windows-1252": CLEAN.replace("5-10", "5–10").encode("cp1252"),
    "title": "Gear, tools, toys, and more\n\n" + delimited(ROWS, ";"),
    "empty rows": delimited([[], HEAD, [""] * 5, FIRST, [], SECOND, [" "]]),
    "empty columns": delimited([["", *row, "", ""] for row in ROWS]),
    "reordered": delimited([row[::-1] for row in ROWS]),
    "padded": delimited([[f" {cell}\xa0" for cell in row] for row in ROWS]),
    "repeated header": delimited([HEAD, FIRST, HEAD, SECOND]),
    "other headings": delimited([["ITEM", "size:", "Load", "Qty", "Effect"], FIRST, SECOND]),
    "unit in heading": CLEAN.replace("Weight", "Weight (kg)").replace("2.5 kg", "2.5"),
    "own column": delimited([[*HEAD, "x-Notes"], [*FIRST, "#REF!"], [*SECOND, ""]]),
    "scientific": CLEAN.replace(",2,", ",2.00E+00,"),
    "kept as text": CLEAN.replace("007", '="007"'),
}
CLIX = "heroclix.characters"
UNITS = "heroscape.objects"


@pytest.mark.parametrize("kind", SAME)
def test_the_way_of_saving_makes_no_difference(tmp_path, kind):
    path = save(tmp_path, SAME[kind])
    assert fields(path) == MEANT
    assert [each[0] for each in faults(path)] == (["not-unicode"] if "1252" in kind else [])


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", ("missing-header", 1, 1)),
        ("Rope,small,1%", ("missing-header", 1, 1)),
        ("Name,Size,Weight", ("empty-table", 1, 1)),
        ("Size,Weight\nsmall,1%\ntiny,1%", ("missing-column", 1, 1)),
        ("Name,Size,Weight,Shop\nRope,small,1%,4", ("unused-column", 1, 4)),
        ("Name,Size,Weight,\nRope,small,1%,4", ("ragged-row", 2, 4)),
        ("Name,Size,Weight,Load\nRope,small,1%,2%", ("duplicate-column", 1, 4)),
        ("Name,Size,Weight\nRope,small,1,5 kg", ("ragged-row", 2, 4)),
        ("Name,Size,Weight,Text\nRope,small,1%", ("ragged-row", 2, 3)),
        ("Name,Size,Weight\nRope,small,1%\nTotal:,,1%", ("skipped-row", 3, 1)),
        ("Name,Size,Weight\nRope,small,1%\nSaved on Friday,,", ("name-only-row", 3, 1)),
        ("Name,Size,Copies\nRope,small,NaN", ("bad-number", 2, 3)),
        ("Name,Size,Copies\nRope,small,2*", ("bad-number", 2, 3)),
        ("Name,Size,Weight\n\x1b[1mRope,small,1%", ("bad-encoding", 2, 1)),
        ("Axe,tiny,2%\nName,Size,Weight\nRope,small,1%", ("stray-row", 1, 1)),
        ("Saved,2025-05-10\nName,Size,Weight\nRope,small,1%", ("skipped-row", 1, 1)),
        ("Name,Size,Weight\nRope,small,10-May", ("date-for-range", 2, 3)),
        ("Name,Size,Weight\nRope,small,5/10/2025", ("date-for-range", 2, 3)),
        ("Name,Size,Weight\n#REF!,small,1%", ("formula-error", 2, 1)),
        ("Name,Size,Weight\nRope,small,=B2*2", ("formula-without-value", 2, 3)),
        ('Name,Size,Weight\n"Rope,small,1%\nAxe,small,1%', ("bad-quotes", 2, 1)),
        ("Name,Size,Weight\n" + "," * 2_000_001, ("table-too-large", 1, 1)),
    ],
    ids=lambda value: str(value)[-40:],
)
def test_a_doubtful_table_gets_one_message_that_names_the_cause(tmp_path, text, fault):
    assert faults(save(tmp_path, text)) == [fault]


def test_a_fault_is_at_the_row_that_the_user_sees_with_a_caret_at_the_cell(tmp_path):
    text = "sep=;\n" + delimited([["Gear"], [], *ROWS, ["Axe", "small", "1%", "two", ""]], ";")
    (fault,) = cardgen.validate(save(tmp_path, text), quick=True, as_section=ITEMS)
    assert (fault.line, fault.column) == (6, 4)
    assert fault.source.startswith("Axe | small")
    assert fault.source[fault.caret :] == "two"


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("SPD", '"10 leap/climb, 9, 8"'),
        ("Speed", '"10 leap/climb\n9\n8"'),
        ("Speed", "10 leap/climb 9 8"),
        ("Speed", "10 leap/climb/9/8"),
        ("Speed 1,Speed 2,Speed 3,Speed 4", "10 leap/climb,9,8,"),
        ("Click 3 Speed,Click 1 Speed,Click 2 Speed", "8,10 leap/climb,9"),
        ("Speed,Speed,Speed", "10 leap/climb,9,8"),
        ("Spd1,Spd1 Power,Spd2,Spd2 Power,Spd3", "10,leap/climb,9,,8"),
    ],
)
def test_a_dial_is_in_one_cell_or_in_numbered_columns(tmp_path, headings, cells):
    text = f"Name,Pts,ATK,DEF,DMG,{headings}\nAce,50,9 9 8,16 16 15,2 2 1,{cells}"
    ((speed, attack),) = fields(save(tmp_path, text), "speed", "attack", section=CLIX)
    assert [click.lower() for click in speed] == ["10 leap/climb", "9", "8"]
    assert attack == ["9", "9", "8"]


@pytest.mark.parametrize(("headings", "cells"), [("Spd2,Spd3", ",8"), ("Spd3,Spd4", "9,8")])
def test_a_gap_in_a_dial_is_not_closed_up(tmp_path, headings, cells):
    text = f"Name,Pts,ATK,DEF,DMG,Spd1,{headings}\nAce,50,9 9 8,16 16 15,2 2 1,10,{cells}"
    assert faults(save(tmp_path, text), CLIX) == [("list-gap", 2, 7)]


@pytest.mark.parametrize(
    ("headings", "cells", "codes"),
    [
        ("Powers", '"Cover: Hide behind it.\nHot - It burns."', []),
        ("Powers", "Cover: Hide behind it. Hot: It burns.", []),
        ("SP1,SP2,SP3,SP4", "Cover: Hide behind it.,,Hot: It burns.,-", []),
        (
            "Power 1,Power 1 Text,Power Name 2,Power Text 2",
            "Cover,Hide behind it.,Hot,It burns.",
            [],
        ),
        ("SP1,SP2,SP3", "Cover: Hide,behind it.,Hot: It burns.", []),
    ],
)
def test_powers_share_a_cell_or_have_their_own(tmp_path, headings, cells, codes):
    path = save(tmp_path, f"Name,Life,DEF,{headings}\nStove,2,3,{cells}")
    powers = [{"name": "Cover", "text": "Hide behind it."}, {"name": "Hot", "text": "It burns."}]
    assert fields(path, "powers", section=UNITS) == [(powers,)]
    assert [code for code, *_ in faults(path, UNITS)] == codes


def test_a_row_with_no_name_is_not_joined_to_the_one_above(tmp_path):
    path = save(tmp_path, "Name,Size,Weight,Text\nRope,small,1%,\n,,,Long.")
    assert {code for code, *_ in faults(path)} == {"missing-field"}
