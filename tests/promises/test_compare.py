"""The comparison lets through what the promises allow, and nothing else."""

import pytest

from tests.promises.compare import applies, breaks, correct

STAT = "items/rope/derived/loads/1"


def record(words="ROPE | Ties a knot. | Load 5", loads=(2, 5), pieces=1, file="cards.pdf", **more):
    fields = {"text": "Ties a **knot**."}
    entry = {"entry": "items/rope", "fields": fields, "derived": {"loads": list(loads), **more}}
    files = {file: {"pieces": pieces, "words": words}}
    return {"game": "havokk", "title": "Gear", "entries": [entry], "files": files}


def seen(words="Rope Ties a knot. Load 5", **changed):
    return record([words], **changed)


def corrected(where, was, now):
    expected = record()
    correct(expected, {"set": "gear", "where": where, "was": was, "now": now, "reason": "Why."})
    return expected


def test_more_keys_more_words_and_another_layout_are_no_break():
    assert breaks(record(), seen("Load: 5 Ro- pe Ties a knot. New", reach=3)) == []


@pytest.mark.parametrize(
    "changed",
    [
        {"words": "Rope Ties a. Load 5"},
        {"words": "Rope Ties a knots. Load 5"},
        {"words": "Rope Ties a knot. Load 5 {load}"},
        {"loads": (2, 6)},
        {"loads": (2, "5")},
        {"loads": (2, 5, 7)},
        {"pieces": 2},
        {"file": "tokens.pdf"},
    ],
)
def test_a_loss_or_a_change_is_a_break(changed):
    assert len(breaks(record(), seen(**changed))) == 1


def test_a_correction_replaces_what_was_recorded():
    for expected, now in [
        (corrected(STAT, 5, 6), seen(loads=(2, 6))),
        (corrected("cards.pdf", "Load", "Burden"), seen("Rope Ties a knot. Burden 5")),
    ]:
        assert not breaks(expected, now) and breaks(expected, seen())


@pytest.mark.parametrize(
    ("where", "was"),
    [("cards.pdf", "a knot"), ("cards.pdf", "Weight"), (STAT, 4), ("items/rope/fields/text", "")],
)
def test_a_correction_cannot_be_stale_or_touch_what_the_user_wrote(where, was):
    with pytest.raises(AssertionError):
        corrected(where, was, "other")


def test_a_correction_with_no_set_is_for_each_file_that_had_its_words():
    anywhere = {"where": "cards.pdf", "was": "Load 5"}
    assert applies(anywhere, "gear", record())
    assert not applies(anywhere, "gear", record("Load 50"))
    assert not applies(anywhere, "gear", record(file="tokens.pdf"))
    assert not applies(anywhere | {"set": "tools"}, "gear", record())
