from pathlib import Path

import pytest

from tests.toy_game import codes, faults_in, open_set, places, read


def test_entries_get_their_defaults_and_derived_stats():
    card_set = read("shoes per leg: 2\npets:\n- {name: Café Cat, legs: 4}", "city_zoo.yaml")
    (cat,) = card_set.records
    assert (card_set.title, cat.id, cat.entry.copies) == ("City zoo", "cafe-cat", 1)
    assert cat.derived == {"shoes": 8}


@pytest.mark.parametrize("name", ["No", "007", "1:30", "null", "1e3", "2024-01-02"])
def test_a_name_stays_text(name):
    assert read(f"pets:\n- name: {name}\n  legs: 4").records[0].entry.name == name


def test_case_and_spelling_make_no_difference():
    pet = read("Pets:\n- {Name: Rex, LEGS: '4.0', Colour: Dark-Brown, qty: 3}").records[0].entry
    assert (pet.legs, pet.color, pet.copies) == (4, "dark brown", 3)


def test_own_keys_and_merges():
    card_set = read("x-dog: &dog {legs: 4, tame: no}\npets:\n- {<<: *dog, name: Rex, x-note: hi}")
    assert (card_set.records[0].entry.legs, card_set.records[0].entry.tame) == (4, False)


def test_every_fault_is_reported_at_its_place():
    faults = faults_in(
        "pets:\n"
        "  - name: Rex\n"
        "    legs: many\n"
        "    color: pink\n"
        "  - name: Tom\n"
        "  - name: Bob\n"
        "    lgs: 4\n"
        "  - name: Ann\n"
        "    legs: 9\n"
        "    tricks:\n"
        "      - text: Sits.\n"
    )
    assert places(faults) == [
        ("bad-number", 4, 11),
        ("missing-field", 6, 5),
        ("missing-field", 12, 9),
        ("out-of-range", 10, 11),
        ("unknown-choice", 5, 12),
        ("unknown-field", 8, 5),
    ]
    assert "did you mean `legs`?" in [fault.hint for fault in faults]


def test_a_bad_field_skips_only_the_checks_that_read_it():
    faults = faults_in("pets:\n- {name: Rex, legs: x, tame: no, tricks: [{name: Sit}]}")
    assert places(faults) == [("bad-number", 3, 21), ("wild-tricks", 3, 43)]


def test_a_warning_leaves_the_set_usable():
    Path("a.yaml").write_text("game: zoo\npets: [{name: Rex, legs: 3}]")
    card_set, faults = open_set("a.yaml")
    assert [(fault.severity, fault.code) for fault in faults] == [("warning", "odd-legs")]
    assert card_set.records[0].derived == {"shoes": 3}


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("pets: Rex", "wrong-shape"),
        ("pets: {name: Rex, legs: 4}", "wrong-shape"),
        ("pets: [Rex]", "wrong-shape"),
        ("pets: [[Rex]]", "wrong-shape"),
        ("pets: [{name: [Rex], legs: 4}]", "wrong-shape"),
        ("pets: [{name: Rex, legs: {a: 4}}]", "wrong-shape"),
        ("pets: [{name: Rex, legs: 4, id: [a]}]", "wrong-shape"),
        ("pets: [{name: Rex, legs: 4, art: [a]}]", "wrong-shape"),
        ("pets: [{name: Rex, legs: 4, tricks: [Sit]}]", "wrong-shape"),
        ("pets: [{from: [Rex]}]", "wrong-shape"),
        ("use: [[a.yaml]]", "wrong-shape"),
        ("title: [a]", "wrong-shape"),
        ("language: [a]", "wrong-shape"),
        ("pets: [{name: Rex, legs: 4, copies: -1}]", "out-of-range"),
        ("pets: [{name: Rex, legs: 4, copies: 1, qty: 2}]", "duplicate-key"),
        ("pets: [{name: Rex, legs: 4, focus: middle}]", "bad-value"),
        ("pets: [{name: '', legs: 4}]", "missing-field"),
        ("pets:\n- legs: 4\n  name: Dog #3", "text-cut"),
        ("pets:\n- {name: Rex, legs: 4, flavor: 'A {swrod}'}", "unknown-symbol"),
        ("pest: []", "unknown-field"),
        ("language: klingon", "unknown-language"),
        ("shoes_per_leg: 3", "out-of-range"),
        ("format: 2\nanything: at all", "newer-format"),
    ],
)
def test_one_slip_is_one_fault(text, code):
    assert codes(faults_in(text)) == [code]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "not-a-set"),
        ("- a", "not-a-set"),
        ("pets: []", "missing-field"),
        ("game: [zoo]", "missing-field"),
        ("game: zo", "unknown-game"),
    ],
)
def test_a_file_that_is_no_set(text, code):
    Path("a.yaml").write_text(text)
    card_set, faults = open_set("a.yaml")
    assert (card_set, codes(faults), faults[0].file) == (None, [code], "a.yaml")


def test_a_typed_id_is_unique_even_after_an_entry_with_that_name():
    faults = faults_in("signs:\n- {name: Exit}\n- {name: A, id: exit}\n- {name: B, id: Exit}")
    assert places(faults) == [("duplicate-id", 5, 17)]
    assert "line 4" in faults[0].message


@pytest.mark.parametrize(
    "entries",
    [
        "{topic: exit}, {topic: exit}",
        "{topic: exit}, {name: A, id: exit}",
        "{name: A, id: exit}, {topic: exit}",
        "{name: A, id: exit}, {from: exit}",
        "{name: Exit, id: ~}, {name: Exit, id: ~}",
    ],
)
def test_an_id_that_was_not_typed_may_repeat(entries):
    assert [record.id for record in read(f"signs: [{entries}]").records] == ["exit", "exit"]
