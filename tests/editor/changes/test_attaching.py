"""A spreadsheet becomes a section."""

import pytest
import yaml

from cardgen.model.diagnostics import CardgenError, Fault
from tests.editor.changes.conftest import workbook

EMPTY = {"set.yaml": "game: havokk  # ours\n"}
PARTY = b"Name,Size,Toughness,Move,Painted\nAda,small,4,5,yes\n"


def matches(form):
    return {each["heading"]: each["field"] for each in form["columns"]}


def test_columns_are_matched_and_one_undo_removes_the_file_too(editor, files):
    user = editor(EMPTY)
    form = user.table("My Party.CSV", PARTY, section="characters")
    assert form["problems"] == ["Choose the column that gives: hp."]
    assert form["columns"][2]["samples"] == ["4"]
    assert files() == EMPTY
    user.table("My Party.CSV", PARTY, True, section="characters", columns={"Toughness": "hp"})
    assert yaml.safe_load(files()["set.yaml"])["characters"] == {
        "file": "my-party.csv",
        "columns": {"Toughness": "hp", "Painted": "ignore"},
    }
    assert user.actions.opened("set").faults == []
    user.travel("undo")
    assert files() == EMPTY


def test_a_table_that_suits_no_section_becomes_a_kind(editor, files):
    user = editor(EMPTY)
    data = b"Name,Mana,Rules,Secret\nBolt,3,Deal 3.,x1\n"
    assert user.table("spells.csv", data)["section"] == ""
    user.table("spells.csv", data, True, columns={"Secret": ""})
    written = yaml.safe_load(files()["set.yaml"])
    assert written["custom"] == {"spells": {"fields": {"Mana": "whole number", "text": "text"}}}
    assert user.form(("spells", 0))["values"] == {"name": "Bolt", "mana": "3", "text": "Deal 3."}
    assert user.errors() == []


def test_a_new_kind_in_a_set_with_no_game_gets_a_layout(editor, files):
    user = editor({"set.yaml": "title: Mine\ncustom: {chits: {shape: token}}\n"})
    data = b"Name,Mana,Rules,Secret\nBolt,3,Deal 3.,x1\n"
    user.table("spells.csv", data, True, section="", columns={"Secret": ""})
    written = yaml.safe_load(files()["set.yaml"])
    assert written["defaults"] == {"spells": {"layout": "spells"}}
    texts = [box.get("text") for box in written["layouts"]["spells"]["boxes"]]
    assert {"{{ mana }}", "Mana", "{{ text }}"} <= set(texts) and "secret" not in str(texts)
    assert user.errors() == []


def test_worksheets_are_chosen_and_chosen_again(editor):
    user, head = editor(EMPTY), ["Name", "Size", "HP"]
    sheets = {
        "One": [head, ["Ada", "small", 4]],
        "Two": [head, ["Bo", "large", 9]],
        "Notes": [["x"]],
    }
    book = workbook(sheets)
    form = user.table("a.xlsx", book)
    assert (form["section"], form["sheets"]) == ("characters", ["One", "Two"])
    user.table("a.xlsx", book, True, sheets=["Two"])
    assert user.form(("characters", 0))["values"]["name"] == "Bo"
    assert user.table(section="characters")["sheets"] == ["Two"]
    user.table(attach=True, section="characters", sheets=["One"])
    assert user.form(("characters", 0))["values"]["name"] == "Ada"


def test_the_encoding_is_asked_for_only_if_the_file_does_not_say(editor):
    user, text = editor(EMPTY), "Name,Size,HP\nИван,small,4\n"
    assert user.table("a.csv", text.encode())["encoding"] is None
    assert user.table("a.csv", text.encode("cp1251"))["encoding"] == "windows-1252"
    user.table("a.csv", text.encode("cp1251"), True, encoding="windows-1251")
    assert user.form(("characters", 0))["values"]["name"] == "Иван"


def test_no_file_and_no_typed_entry_is_overwritten(editor, files):
    given = {"set.yaml": "game: havokk\nitems:\n  - name: Rope\n", "a.csv": "mine\n"}
    user, data = editor(given), b"Name,Size,HP\nAda,small,4\n"
    with pytest.raises(CardgenError, match="items of its own"):
        user.table("a.csv", data, True, section="items")
    user.table("../a.csv", data, True, section="characters")
    assert (files()["a.csv"], files()["a-2.csv"]) == ("mine\n", data.decode())


@pytest.mark.parametrize(
    ("name", "data"),
    [("a.csv", b""), ("a.xlsx", b"PK\x03\x04no"), ("a.csv", b"\0\1\2\xff"), ("a.html", b"a,b")],
)
def test_what_is_no_spreadsheet_is_refused(editor, files, name, data):
    with pytest.raises((CardgenError, Fault)):
        editor(EMPTY).table(name, data, True)
    assert files() == EMPTY
