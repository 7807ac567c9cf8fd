from pathlib import Path

import pytest

import cardgen
from cardgen.assets.folders import PACKAGE
from cardgen.rewriting.changes import Put
from cardgen.rewriting.documents import rewrite
from tests.loading.spreadsheets.books import xlsx
from tests.support import TOKEN_SET, run, write_set

KIND = "custom: {spells: {fields: {text: text}}}\n"
WORDS = [
    ("Огненный шар", "windows-1251"),
    ("Волк", "koi8-r"),
    ("Λύκος", "windows-1253"),
    ("Mały smok", "windows-1250"),
    ("Café", "mac-roman"),
    ("竜の騎士", "Shift_JIS"),
]


def table_set(data, keys="", name="a.csv"):
    Path(name).write_bytes(data)
    return write_set(".", f"{KIND}spells: {{file: {name}, {keys}}}\n")


def names(path, **options):
    (loaded,) = cardgen.load(path, **options)
    assert not loaded.diagnostics
    return [entry.name for entry in loaded.entries]


@pytest.mark.parametrize(("word", "encoding"), WORDS)
def test_another_code_page_is_an_error_until_it_is_named(word, encoding):
    data = f'name,text\nA,"One\nTwo"\n{word},Waits.\n'.encode(encoding)
    (fault,) = cardgen.validate(path := table_set(data), quick=True)
    assert (fault.severity, fault.code, fault.line) == ("error", "garbled-text", 3)
    assert "`encoding`" in fault.hint
    assert [(each.path, each.value) for each in fault.upgrade.edits] == [
        (("encoding",), "windows-1252")
    ]
    assert names(path, encoding=encoding) == ["A", word]
    assert names(table_set(data, f"encoding: {encoding}"), encoding="cp850") == ["A", word]


@pytest.mark.parametrize(("word", "encoding"), WORDS)
def test_a_set_names_its_own_code_page_and_is_rewritten_in_it(word, encoding):
    text = f"{KIND}spells:\n  - name: {word}\n"
    Path("a.yaml").write_bytes(text.encode(encoding))
    assert [each.code for each in cardgen.validate("a.yaml", quick=True)] == ["garbled-text"]
    assert names("a.yaml", encoding=encoding) == [word]
    data = f"encoding: {encoding}\n{text}".encode(encoding)
    Path("a.yaml").write_bytes(rewrite(data, ".yaml", [Put(("spells", 0, "name"), word * 2)]))
    assert names("a.yaml") == [word * 2]


def test_unicode_is_read_whatever_code_page_is_named():
    assert names(table_set("name\nDragón\n".encode(), "encoding: windows-1251")) == ["Dragón"]


@pytest.mark.parametrize(
    ("word", "encoding", "read"),
    [("Dragón", "mac-roman", "Drag—n"), ("Señor", "cp1252", "Señor"), ("Größe", "cp1252", "Größe")],
)
def test_where_the_bytes_cannot_tell_a_word_is_shown_as_it_was_read(word, encoding, read):
    data = f"name,text\n{word},Waits.\n".encode(encoding)
    (fault,) = cardgen.validate(table_set(data), quick=True)
    assert (fault.severity, fault.code) == ("warning", "not-unicode")
    assert f"`{read}`" in fault.message
    assert "`encoding`" in fault.hint
    assert names(table_set(data, f"encoding: {encoding}")) == [word]


def test_one_stray_byte_is_named():
    data = "name,text\nDragón,Bites.\n".encode() + b"Ward,It\x92s safe.\n"
    (fault,) = cardgen.validate(table_set(data), quick=True)
    assert (fault.severity, fault.code, fault.line) == ("error", "garbled-text", 2)
    assert "`Dragón`" in fault.message
    assert "`It’s`" in fault.hint


def test_a_set_that_is_partly_utf8_stops_those_that_use_it():
    Path("a.yaml").write_bytes(TOKEN_SET.replace("Doctor", "José").encode() + b"# caf\xe9\n")
    write_set(".", "game: heroclix\nuse: [a.yaml]\n", "b.yaml")
    for name in ("a.yaml", "b.yaml"):
        (fault,) = cardgen.validate(name, quick=True)
        assert (fault.code, fault.file, fault.line) == ("garbled-text", "a.yaml", 3)


@pytest.mark.parametrize("word", ["CafÃ©", "Caf\ufffd", "Ð’Ð¾Ð»Ðº"])
def test_text_that_was_saved_garbled_is_an_error_unless_it_is_vouched_for(word):
    book = xlsx([["Name"], [word]])
    (fault,) = cardgen.validate(table_set(book, name="a.xlsx"), quick=True)
    assert (fault.severity, fault.code) == ("error", "garbled-text")
    assert names(table_set(book, "encoding: utf-8", "a.xlsx")) == [word]
    assert names(write_set(".", f"encoding: utf-8\n{KIND}spells: [{{name: {word}}}]")) == [word]


def test_odd_but_true_words_and_unused_columns_are_no_fault():
    data = "name,x-old\n½“ ††,CafÃ©\nIRMÃ “NÃO” â é,\n".encode()
    assert names(table_set(data)) == ["½“ ††", "IRMÃ “NÃO” â é"]


@pytest.mark.parametrize("name", ["klingon", "base64", '"a\\0"'])
def test_an_unknown_encoding_is_refused(name):
    (fault,) = cardgen.validate(table_set(b"name\nA\n", f"encoding: {name}"), quick=True)
    assert (fault.code, fault.line) == ("bad-encoding", 2)
    with pytest.raises(cardgen.UsageError, match="--encoding"):
        cardgen.load(table_set(b"name\nA\n"), encoding=name)


@pytest.mark.parametrize("padding", [b"", b" "])
def test_a_file_that_cannot_be_decoded_names_its_line(padding):
    Path("a.yaml").write_bytes(b"game: dnd\n\ntitle: \x81\x8d\n" + padding)
    (fault,) = cardgen.validate("a.yaml", quick=True)
    assert (fault.code, fault.line) == ("bad-encoding", 3)


def test_a_label_files_comment_may_be_in_any_code_page():
    Path("own.yaml").write_bytes(
        b"# \xe9tiquettes\n" + (PACKAGE / "labels/ol2088.yaml").read_bytes()
    )
    (built,) = cardgen.build(write_set(".", TOKEN_SET), labels="own.yaml")
    assert not built.diagnostics


def test_garbled_headings_are_named_as_the_cause():
    path = table_set("Название\nВолк\n".encode("cp1251"), "columns: {Название: name}")
    assert "garbled-text" in [each.code for each in cardgen.validate(path, quick=True)]


@pytest.mark.parametrize(("word", "codec"), [("CafÃ©", "utf-8"), ("Îãîíü", "cp1252")])
def test_an_upgrade_keeps_a_sets_words_as_they_stand(word, codec):
    Path("a.yaml").write_bytes(f"{KIND}spells:\n  - name: {word}\n".encode(codec))
    assert run("upgrade", "a.yaml").code == 0
    assert names("a.yaml") == [word]
