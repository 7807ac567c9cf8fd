import pytest

from cardgen.loading.spreadsheets.delimited import read_delimited
from cardgen.rewriting.changes import Copy, Insert, Move, Put, ReadOnly, Remove
from cardgen.rewriting.documents import rewrite, values

TITLED = b'sep=;\r\nMy cards;;\r\n\r\nName;Power;Power\r\nA;"x\ny";z\r\n;;\r\nB;;'


def test_values_are_the_filled_rows_under_the_header():
    assert values(TITLED, ".csv") == [
        {"Name": "A", "Power": "x\ny", "Power #2": "z"},
        {"Name": "B", "Power": "", "Power #2": ""},
    ]


def test_a_header_of_unknown_words_is_the_first_row_that_is_no_title():
    assert values(b"Mine\nWer,Was,Wo\nA,B,C\n", ".csv") == [{"Wer": "A", "Was": "B", "Wo": "C"}]


def test_the_caller_may_say_what_a_heading_is():
    data = b"Name,Points\nWer,Was\nA,B\n"
    assert values(data, ".csv", lambda text: text.startswith("W")) == [{"Wer": "A", "Was": "B"}]


@pytest.mark.parametrize(
    ("old", "change", "new"),
    [
        (TITLED, Put((0, "Power"), "x\nw\nv"), TITLED.replace(b"\ny", b"\nw\nv")),
        (TITLED, Put((1, "Power #2"), "a;b"), TITLED + b'"a;b"'),
        (TITLED, Remove((0, "Power #2")), TITLED.replace(b";z", b";")),
        (TITLED, Copy((1,)), TITLED + b"\r\nB;;"),
        (TITLED, Move((1,), 0), TITLED.removesuffix(b"\r\nB;;").replace(b"A;", b"B;;\r\nA;")),
        (b'"name","text"\n"A",""\n', Insert((0,), {"name": "B"}),
         b'"name","text"\n"B",""\n"A",""\n'),
        (b"name, points\nA, 1\n", Put((0, "points"), -2), b"name, points\nA, -2\n"),
        (b"name,points\nA\n", Put((0, "points"), "+2"), b"name,points\nA,+2\n"),
        (b"name,points\nA,1\nB,2\n", Put((1, "art"), "b"), b"name,points,art\nA,1,\nB,2,b\n"),
        (b"name,points,\nA,1,\n", Put((0, "art"), "a"), b"name,points,art\nA,1,a\n"),
        (b"name,points\nA,1\n", Put((0, "art"), ""), b"name,points\nA,1\n"),
        (b"name,points\nA,\n", Put((0,), {"name": "", "points": 1}), b"name,points\n,1\n"),
        (b'name,id\nA,="007"\n', Put((0, "id"), "008"), b'name,id\nA,="008"\n'),
    ],
)  # fmt: skip
def test_what_is_written(old, change, new):
    assert rewrite(old, ".csv", [change]) == new


@pytest.mark.parametrize("text", ["=SUM(A1:A2)", "=1+1", "+1 attack", "-2+3", "@home", "#REF!"])
def test_typed_text_is_no_formula_and_reads_back_whole(text):
    new = rewrite(b"name,text\nA,x\n", ".csv", [Put((0, "text"), text)]).decode()
    assert new == f'name,text\nA," {text}"\n'
    cell = read_delimited(new, "", bool).rows[1].cells[2]
    assert (cell.text, cell.fault) == (text, None)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (Put((0, "name"), "龍"), "encoding has no `龍`"),
        (Put((0, "name"), ["a"]), "not a list"),
        (Put((0, "name"), ""), "nothing in it"),
        (Put((0, "name"), '="x"'), "would not read back"),
        (Insert((0,), "text"), "rows of cells"),
    ],
)
def test_a_change_that_cannot_be_made_says_why(change, cause):
    with pytest.raises(ReadOnly, match=cause):
        rewrite("name,text\nCafé,\n".encode("cp1252"), ".csv", [change])
