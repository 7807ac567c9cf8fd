import pytest
import yaml

from cardgen.rewriting.changes import Copy, Insert, Move, Put, ReadOnly, Remove
from cardgen.rewriting.documents import rewrite, values, why_read_only
from tests.rewriting.styles import TYPED


def edited(text, *changes):
    return rewrite(text.encode(), ".yaml", changes).decode()


ENTRIES = """\
units:
  # The first
  - name: A  # beside
    # cost: 1

  - name: B

  - name: C
# The end
"""


@pytest.mark.parametrize(
    ("old", "change", "new"),
    [
        ("", Insert(("units", 0), {"name": "A", "dial": [9, 8]}),
         "units:\n  - name: A\n    dial: [9, 8]\n"),
        ("# Mine\n---\n", Put(("look", "color"), "#fff"), '# Mine\n---\nlook:\n  color: "#fff"\n'),
        ("a:   'x'  # c\n", Put(("a",), "it's"), "a:   'it''s'  # c\n"),
        ('a: "5"\n', Put(("a",), 6), 'a: "6"\n'),
        ("a: x\n", Put(("a",), "12"), "a: 12\n"),
        ("a: x\n", Put(("a",), "1.10"), 'a: "1.10"\n'),
        ("a: 'x'\n", Put(("a",), "tis"), 'a: "tis"\n'),
        ("a: x # c\n", Put(("a",), "one\ntwo"), "a: |- # c\n  one\n  two\n"),
        ("a: x\n     # c\n", Put(("a",), "one\ntwo"), 'a: "one\\ntwo"\n     # c\n'),
        ("a: >\n  one two\n  three four\n  five\n", Put(("a",), "one two 3 four five\n"),
         "a: >\n  one two\n  3 four\n  five\n"),
        ("a: >\n  one\n  two\n", Put(("a",), "one two"), "a: >-\n  one\n  two\n"),
        ("a: |\n  x", Put(("b",), 1), "a: |-\n  x\nb: 1"),
        ("a: [ 9,8, 7 ]\n", Put(("a",), [9, 6, 7]), "a: [ 9,6, 7 ]\n"),
        ("a: {w: 30,5, b: }\n", Put(("a",), {"w": 3, "b": "", "c": 1}), "a: {w: 3, b: , c: 1}\n"),
        ("a: [\n  1, # one\n  2 # two\n]\n", Move(("a", 1), 0), "a: [\n  2, # two\n  1 # one\n]\n"),
        ("a:\n- x # 1\n- y\n- z\n", Put(("a",), ["y", "z", "x"]), "a:\n- y\n- z\n- x # 1\n"),
        ("a:\n- x\n- y # 2\n", Put(("a",), ["w", "x", "y"]), "a:\n- w\n- x\n- y # 2\n"),
        ("a:\n- {n: 'A'}\n", Insert(("a", 1), {"n": "B"}), "a:\n- {n: 'A'}\n- {n: 'B'}\n"),
        ("a:\n    b: 1\n", Put(("c", "d"), True), "a:\n    b: 1\nc:\n    d: true\n"),
        ("a: [] # c\n", Insert(("a", 0), {"n": 1}), "a: # c\n  - n: 1\n"),
        ("a: # c\n  # - old\n  - 1\n", Remove(("a", 0)), "a: [] # c\n  # - old\n"),
        ("- n: A\n  p: 1\n", Remove((0, "n")), "- p: 1\n"),
        ("- n: A\n\u00a0\u00a0p: 1\n", Remove((0, "n")), "- p: 1\n"),
        ("- n: A\n  # c\n  p: 1\n", Remove((0, "n")), "-\n  # c\n  p: 1\n"),
        ("a: []\n  # - old\nb: 1\n", Remove(("a",)), "  # - old\nb: 1\n"),
        ("- a\n\n- |+\n  b\n", Copy((1,)), "- a\n\n- |+\n  b\n- |+\n  b\n"),
        ("a: |+\n  x\nb: 1\n\nc: 2\n", Remove(("b",)), "a: |+\n  x\nc: 2\n"),
        ("- a\n", Remove((0,)), "[]\n"),
        ("a: 1\n", Remove(("b",)), "a: 1\n"),
        ("a: 1\r\nb: 2\nc: 3\r\r\n", Put(("b",), 4), "a: 1\r\nb: 4\nc: 3\r\r\n"),
        ("a: 1\r\n\x1a", Put(("b",), 2), "a: 1\r\nb: 2\r\n\x1a"),
        ("a: [&x 1, *x]\n", Copy(("a", 0)), "a: [&x 1, 1, *x]\n"),
        (ENTRIES, Remove(("units", 1)), ENTRIES.replace("  - name: B\n\n", "")),
        (ENTRIES, Remove(("units", 2)), ENTRIES.replace("\n  - name: C\n", "")),
        (ENTRIES, Insert(("units", 3), {"name": "D"}),
         ENTRIES.replace("C\n", "C\n\n  - name: D\n")),
        (ENTRIES, Copy(("units", 0)),
         ENTRIES.replace("1\n", "1\n\n  # The first\n  - name: A  # beside\n    # cost: 1\n")),
        (ENTRIES, Move(("units", 0), 2),
         "units:\n  - name: B\n\n  - name: C\n\n  # The first\n  - name: A  # beside\n"
         "    # cost: 1\n# The end\n"),
    ],
)  # fmt: skip
def test_what_is_written(old, change, new):
    assert edited(old, change) == new


@pytest.mark.parametrize("old", ["a: [x]\n", "a:\n- x\n", "a:\n- 'x'\n", "a:\n- >\n  x\n  y\n"])
def test_typed_text_stays_text_for_any_reader(old):
    for text in set(TYPED) - {"12", "-3"}:
        assert yaml.safe_load(edited(old, Put(("a", 0), text))) == {"a": [text]}


def test_a_letter_that_the_encoding_lacks_is_escaped():
    new = rewrite("a: the café\n".encode("cp1252"), ".yaml", [Put(("b",), "é龍🐉")])
    assert new == b'a: the caf\xe9\nb: "\xe9\\u9F8D\\U0001F409"\n'


def test_a_file_must_not_come_to_look_like_another_encoding():
    with pytest.raises(ReadOnly, match="another encoding"):
        rewrite("a: the café\n".encode("cp1252"), ".yaml", [Put(("a",), "Ã©")])


FILLERS = "".join(f"  - name: F{number}\n" for number in range(8))
SHARING = f"""\
units:
{FILLERS}  - &base {{name: A, cost: 1}}
  - name: B
    text: &words Hello
{FILLERS}  - <<: *base
    name: C
  - name: D
    text: *words
{FILLERS}"""


@pytest.mark.parametrize(
    ("place", "cause"),
    [
        ((8, "cost"), "&base"),
        ((9, "text"), "&words"),
        ((18, "cost"), "<<"),
        ((19, "text"), "*words"),
    ],
)
def test_a_shared_value_is_read_only(place, cause):
    assert cause in why_read_only(SHARING.encode(), ".yaml", ("units", *place)).reason
    with pytest.raises(ReadOnly) as refusal:
        edited(SHARING, Put(("units", *place), "x"))
    assert cause in refusal.value.reason
    assert "text editor" in refusal.value.way_forward


@pytest.mark.parametrize(("index", "name"), [(9, "B"), (18, "C"), (19, "D"), (13, "F3")])
def test_its_neighbours_are_not(index, name):
    assert why_read_only(SHARING.encode(), ".yaml", ("units", index, "name")) is None
    head, tail = SHARING.split("&base")
    new = edited(SHARING, Put(("units", index, "name"), "X"))
    assert new == f"{head}&base{tail.replace(f'name: {name}', 'name: X', 1)}"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (Remove(("units", 9)), "&words"),
        (Remove(("units", 18, "name")), "merges in"),
        (Move(("units", 19), 0), "below its anchor"),
        (Move(("units", 8), 26), "below its anchor"),
        (Put(("units", 99, "name"), "x"), "item 100"),
        (Put(("units", 0, "name", "part"), "x"), "does not fit"),
        (Put(("units", 0, "name"), "\ud83d"), "half of a character"),
    ],
)
def test_a_change_that_cannot_be_made_says_why(change, cause):
    with pytest.raises(ReadOnly, match=cause):
        edited(SHARING, change)


@pytest.mark.parametrize(
    ("data", "suffix", "cause"),
    [
        (b"a: 1\na: 2\n", ".yaml", "line 2: `a` is written twice"),
        (b"a: 1\n b: 2\n", ".yaml", "line 2"),
        (b"\x81\x8d\x8f\n", ".yaml", "not text"),
        (b"name,text\nA,a\0bc\nB,c\n\n", ".csv", "U+0000"),
        (b'name\n"A\n', ".csv", "quotation mark"),
        (b"PK\x03\x04", ".xlsx", "workbook"),
        (b"PK\x03\x04", ".csv", "workbook"),
        (b'{"a": 1}', ".json", "JSON"),
    ],
)
def test_a_whole_file_may_be_read_only(data, suffix, cause):
    refusal = why_read_only(data, suffix)
    assert cause in refusal.reason
    assert refusal.way_forward
    with pytest.raises(ReadOnly):
        rewrite(data, suffix, [Put(("a",), 3)])


def test_values_are_text_and_the_callers_own():
    data = b"a: [010, no, ~, 'null']\n"
    values(data, ".yaml")["a"].clear()
    assert values(data, ".yaml") == {"a": ["010", "no", "", "null"]}
    assert values(b"", ".yaml") == {}
    assert values(b'{"a": [1, null]}', ".json") == {"a": ["1", ""]}


def test_a_long_file_is_read_whole_only_once(monkeypatch):
    from cardgen.rewriting.yaml import document

    data = b"units:\n" + b"".join(b"  - name: Unit %d\n" % number for number in range(500))
    values(data, ".yaml")
    sizes, parse = [], document.parse_yaml
    monkeypatch.setattr(document, "parse_yaml", lambda *a: sizes.append(len(a[0])) or parse(*a))
    new = rewrite(data, ".yaml", [Move(("units", 100), 400)])
    new = rewrite(new, ".yaml", [Put(("units", 400, "name"), "X")])
    assert new == data.replace(b"  - name: Unit 100\n", b"").replace(
        b"400\n", b"400\n  - name: X\n"
    )
    assert max(sizes) < len(data) / 20
