import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.files.text import decode
from cardgen.model.diagnostics import Fault

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
WESTERN = ["Dragón", "¿Qué?", "Œuvre", "“Big”", "5–10", "½", "€", "™", "ÉÈÊ", "à", "ß", "Door"]
OTHERS = ["🐉", "🧙‍♀️", "竜の騎士", "Дракон", "Łoś", "שלום", "★★★", "───"]


def tables(words):
    rows = st.lists(st.sampled_from(words), min_size=1, max_size=3).map(" ".join)
    return st.lists(rows, min_size=1, max_size=4).map(
        lambda names: "name,life\n" + "".join(f"{name},2\n" for name in names)
    )


@given(tables(WESTERN + OTHERS), st.sampled_from(UNICODE))
def test_a_short_table_reads_the_same_in_any_unicode(table, encoding):
    assert decode(table.encode(encoding), "a.csv") == table


@given(tables(WESTERN))
def test_a_short_table_reads_the_same_in_windows_1252(table):
    assert decode(table.encode("cp1252"), "a.csv") == table


def test_valid_utf8_is_never_taken_for_another_encoding():
    table = "name,life\nÞór,2,3\n€,2,3\n"
    assert decode(table.encode(), "a.csv") == table


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_lines_end_in_a_newline(end):
    assert decode(f"a: é{end}b: 2{end}\x1a".encode(), "a.yaml") == "a: é\nb: 2\n"


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0", b"name\n\x81\x8d\x8f,2\n"])
def test_what_is_no_text_is_refused(data):
    with pytest.raises(Fault) as raised:
        decode(data, "a.csv")
    assert raised.value.finding.code == "bad-encoding"


@pytest.mark.parametrize("text", ["a: café\n", "a: cafés", "é", "name\nAndré\n", "title: Él\n"])
def test_a_few_bytes_of_windows_1252_are_not_taken_for_utf16(text):
    assert decode(text.encode("cp1252"), "a.yaml") == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("name", ["Café", "Cafés"])
def test_a_stray_zero_is_refused_at_its_line(encoding, name):
    table = f"name,life\n{name},2\n" + "Door,3\n" * 20
    for index in range(len(table) + 1):
        with pytest.raises(Fault, match=r"U\+0000") as raised:
            decode(f"{table[:index]}\0{table[index:]}".encode(encoding), "a.csv")
        assert raised.value.position.line == table.count("\n", 0, index) + 1
