import pytest

import cardgen
from tests.support import write_set


def load(text):
    (loaded,) = cardgen.load(write_set(".", text))
    return [each.fields["pieces"] for each in loaded.entries]


def test_from_never_takes_over_pieces():
    entries = "[{name: A, text: Go., pieces: Cards}, {name: B, from: A}]"
    assert load(f"game: dnd\nreminders: {entries}") == [["card"], []]


def test_a_declared_field_of_that_name_is_taken_over():
    kinds = "custom: {kits: {fields: {pieces: whole number}}}\n"
    assert load(kinds + "kits: [{name: A, pieces: 3}, {name: B, from: A}]") == [3, 3]


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("game: dnd\nreminders: [{name: A, text: Go., pieces: [dial]}]", "card, page"),
        ("game: heroclix\ninnocents: [{name: A, evasion: 4, pieces: [card]}]", "token"),
        ("custom: {coins: {shape: token}}\ncoins: [{name: A, pieces: [dial]}]", "token, card"),
    ],
)
def test_a_piece_that_a_section_lacks_is_refused_with_those_that_it_has(text, offered):
    (fault,) = cardgen.validate(write_set(".", text), quick=True)
    assert (fault.code, fault.hint) == ("unknown-choice", f"choose from: {offered}")
