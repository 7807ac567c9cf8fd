"""Keys are renamed and moved where they stand, and comments can outlive their values."""

import pytest

from cardgen.rewriting.changes import Move, Put, ReadOnly, Remove, Rename
from cardgen.rewriting.documents import rewrite

TEXT = "a:\n  # above\n  x:  1 # beside\n  'y': {p: 1, q: '#2'}\n  z:\n    - 1 # one\n"


@pytest.mark.parametrize(
    ("change", "old", "new"),
    [
        (Rename(("a", "x"), "new one"), "x:", "new one:"),
        (Rename(("a", "x"), "no"), "x:", '"no":'),
        (Rename(("a", "y"), "w"), "'y'", "'w'"),
        (Move(("a", "y", "q"), 0), "p: 1, q: '#2'", "q: '#2', p: 1"),
        (Remove(("a", "x")), "x:  1 ", ""),
        (Remove(("a", "y")), "  'y': {p: 1, q: '#2'}\n", ""),
        (Put(("a", "z"), "2"), "z:\n    - 1 # one", "# one\n  z: 2"),
    ],
)
def test_only_the_key_changes(change, old, new):
    written = rewrite(TEXT.encode(), ".yaml", [change], keeps_comments=True)
    assert written.decode() == TEXT.replace(old, new)


def test_a_key_moves_with_its_comments():
    written = rewrite(TEXT.encode(), ".yaml", [Move(("a", "x"), 2)]).decode()
    assert written.endswith("- 1 # one\n  # above\n  x:  1 # beside\n")


def test_a_heading_is_renamed():
    written = rewrite(b"Name,Life\r\nA,1\r\n", ".csv", [Rename(("Life",), "HP, full")])
    assert written == b'Name,"HP, full"\r\nA,1\r\n'


@pytest.mark.parametrize(
    ("data", "suffix"), [(b"name: 1\nlife: 2\n", ".yaml"), (b"name,life\n", ".csv")]
)
def test_a_name_that_is_taken_is_refused(data, suffix):
    with pytest.raises(ReadOnly, match="choose another name"):
        rewrite(data, suffix, [Rename(("life",), "name")])
