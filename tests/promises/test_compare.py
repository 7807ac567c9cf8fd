"""The comparison lets through what the promises allow, and nothing else."""

import pytest

from tests.promises.compare import breaks, is_corrected

STAT = "items/rope/derived/loads/1"


def record(words="rope ties a knot", loads=(2, 5), pieces=1, file="cards.pdf", **more):
    fields = {"text": "Ties a **knot**."}
    entry = {"entry": "items/rope", "fields": fields, "derived": {"loads": list(loads), **more}}
    files = {file: {"pieces": pieces, "words": words}}
    return {"game": "havokk", "title": "Gear", "entries": [entry], "files": files}


def test_more_keys_more_words_and_another_layout_are_no_break():
    assert breaks(record(), record("Load: 5 Ro- pe T I E S a knot. New", reach=3)) == []


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"words": "Rope ties a"}, "cards.pdf has lost the words ['knot']"),
        ({"loads": (2, 4)}, f"{STAT} was 5, and is 4"),
        ({"pieces": 2}, "cards.pdf/pieces was 1, and is 2"),
        ({"file": "tokens.pdf"}, "cards.pdf is gone"),
    ],
)
def test_anything_lost_or_changed_is_a_break(change, said):
    assert breaks(record(), record(**change)) == [said]


def test_a_correction_excuses_only_the_derived_stat_that_it_names():
    correction = {"stat": "items/*/derived/loads/1", "reason": "Why."}
    found = breaks(record(), record(loads=(1, 4), pieces=2))
    assert [is_corrected(line, correction) for line in found] == [False, True, False]
    with pytest.raises(AssertionError):
        is_corrected(found[0], {"stat": "items/rope/fields/text", "reason": "Why."})
