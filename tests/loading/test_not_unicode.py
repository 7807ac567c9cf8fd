from pathlib import Path

import pytest

import cardgen
from cardgen.assets.folders import PACKAGE
from tests.support import TOKEN_SET, write_set


@pytest.mark.parametrize(
    ("word", "encoding"),
    [("Señor", "cp1252"), ("Волк", "cp1251"), ("Król", "mac_roman"), ("剣", "shift_jis")],
)
def test_a_table_shows_its_first_odd_word_at_its_cell(word, encoding):
    table = f'name,text\nA,"One\nTwo"\nB,The {word} waits\n'
    Path("a.csv").write_bytes(table.encode(encoding))
    (fault,) = cardgen.validate("a.csv", as_section="dnd.reminders", quick=True)
    assert (fault.code, fault.line, fault.column) == ("not-unicode", 3, 2)
    assert f"`{word.encode(encoding).decode('cp1252')}`" in fault.message
    assert "CSV UTF-8" in fault.hint


def test_a_set_that_is_partly_utf8_warns_even_when_it_is_only_used():
    Path("a.yaml").write_bytes(TOKEN_SET.replace("Doctor", "José").encode() + b"# caf\xe9\n")
    write_set(".", "game: heroclix\nuse: [a.yaml]\n", "b.yaml")
    for name in ("a.yaml", "b.yaml"):
        (fault,) = (f for f in cardgen.validate(name, quick=True) if f.code != "garbled-text")
        assert (fault.code, fault.file, fault.line) == ("not-unicode", "a.yaml", 3)
        assert "`JosÃ©`" in fault.message


@pytest.mark.parametrize("padding", [b"", b" "])
def test_a_file_that_cannot_be_decoded_names_its_line(padding):
    Path("a.yaml").write_bytes(b"game: dnd\n\ntitle: \x81\x8d\n" + padding)
    (fault,) = cardgen.validate("a.yaml", quick=True)
    assert (fault.code, fault.line) == ("bad-encoding", 3)


def test_a_label_file_warns_too():
    Path("own.yaml").write_bytes(
        b"# \xe9tiquettes\n" + (PACKAGE / "labels/ol2088.yaml").read_bytes()
    )
    (built,) = cardgen.build(write_set(".", TOKEN_SET), labels="own.yaml")
    assert [(each.code, each.file) for each in built.diagnostics] == [("not-unicode", "own.yaml")]
