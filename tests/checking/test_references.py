from pathlib import Path

import pytest
from PIL import Image

from cardgen.checking import used_sets
from tests.toy_game import codes, faults_in, places, read, write

REX = "pets: [{name: Rex, legs: 4, copies: 5, flavor: Woof}]"


@pytest.fixture
def bundled(tmp_path, monkeypatch):
    folder = tmp_path.resolve() / "bundled"
    monkeypatch.setattr(used_sets, "CONTENT", folder)
    write(folder / "zoo/pets.yaml", "pets: [{name: Rex, legs: 4, art: rex.png}]")
    Image.new("RGB", (4, 4)).save(folder / "zoo/rex.png")
    return folder


def test_use_lends_entries_without_printing_them():
    write("base.yaml", REX)
    (keeper,) = read("use: [base.yaml]\nkeepers: [{name: Ann, pets: [REX]}]").records
    assert keeper.derived == {"legs": 4}


def test_from_takes_all_but_copies_and_what_is_overridden():
    write("base.yaml", REX)
    text = "use: base.yaml\npets: [{from: Rex}, {from: Rex, legs: 2, copies: 3, flavor: ''}]"
    pets = [record.entry for record in read(text).records]
    assert [(pet.name, pet.legs, pet.copies, pet.flavor) for pet in pets] == [
        ("Rex", 4, 1, "Woof"),
        ("Rex", 2, 3, None),
    ]


def test_a_new_name_makes_a_new_id():
    text = "pets: [{name: Rex, id: dog, legs: 4}, {from: dog, name: Old Rex}]"
    assert [record.id for record in read(text).records] == ["dog", "old-rex"]


@pytest.mark.parametrize("reference", ["dog", "Rex"])
def test_from_may_look_further_down_by_id_or_name(reference):
    text = f"pets: [{{from: {reference}, name: Pup}}, {{name: Rex, id: dog, legs: 4}}]"
    assert read(text).records[0].entry.legs == 4


def test_own_entries_hide_those_of_used_sets():
    write("base.yaml", REX)
    text = "use: [base.yaml]\npets: [{name: Rex, id: mine, legs: 2}, {from: Rex, name: Pup}]"
    assert read(text).records[1].entry.legs == 2


@pytest.mark.parametrize("use", ["[middle.yaml, base.yaml]", "[base.yaml, middle.yaml]"])
def test_a_used_set_hides_the_sets_that_it_uses(use):
    write("base.yaml", REX)
    write("middle.yaml", "use: [base.yaml]\npets: [{from: Rex, legs: 6}]")
    assert read(f"use: {use}\npets: [{{from: Rex}}]").records[0].entry.legs == 6


def test_a_set_reached_twice_is_not_ambiguous():
    write("lib/base.yaml", REX)
    write("lib/a.yaml", "use: [base.yaml]")
    write("b.yaml", "use: [lib/base.yaml]")
    assert read("use: [lib/a.yaml, b.yaml]\npets: [{from: Rex}]").records[0].entry.legs == 4


@pytest.mark.parametrize(
    "text",
    [
        "pets: [{name: Rex, legs: 4}, {name: Rex, legs: 2}, {from: Rex}]",
        "pets: [{name: Rex, id: a, legs: 4}, {from: Rex}, {name: Rex, id: b, legs: 2}]",
        "pets: [{name: Rex, legs: 4}, {name: Rex, legs: 2}]\nkeepers: [{name: A, pets: [Rex]}]",
        "use: [one.yaml, two.yaml]\npets: [{from: Rex}]",
        "use: [two.yaml, one.yaml]\npets: [{from: Rex}]",
    ],
)
def test_a_shared_name_asks_for_an_id(text):
    write("one.yaml", REX)
    write("two.yaml", "pets: [{name: Tom, legs: 2}, {from: Tom, name: Rex}]")
    (fault,) = faults_in(text)
    assert fault.code == "ambiguous-reference"
    assert "`id`" in fault.hint


def test_an_id_tells_namesakes_apart():
    pets = "pets: [{name: Rex, id: a, legs: 4}, {name: Rex, id: b, legs: 2}]"
    assert read(f"keepers: [{{name: Ann, pets: [b]}}]\n{pets}").records[0].derived == {"legs": 2}


def test_a_reference_to_nothing_suggests_the_nearest():
    write("base.yaml", REX)
    faults = faults_in("use: [base.yaml]\npets:\n- from: Rexx\nkeepers:\n- {name: A, pets: [Rexy]}")
    assert places(faults) == [("unknown-reference", 4, 9), ("unknown-reference", 6, 20)]
    assert {fault.hint for fault in faults} == {"did you mean `Rex`?"}


def test_a_missing_set_is_one_fault_whatever_refers_into_it():
    write("base.yaml", REX)
    (fault,) = faults_in("use: [bsae.yaml]\npets: [{from: Rex}]")
    assert (fault.code, fault.line, fault.column) == ("missing-file", 2, 7)
    assert fault.hint == "did you mean `base.yaml`?"


def test_a_fault_in_an_original_is_reported_once_in_its_own_file():
    write("base.yaml", "pets: [{name: Rex, legs: x}, {from: Rex, name: Pup}]")
    (fault,) = faults_in("use: [base.yaml]\npets: [{from: Rex}, {from: Pup}]")
    assert (fault.code, fault.file, fault.line, fault.column) == ("bad-number", "base.yaml", 2, 26)


@pytest.mark.parametrize(
    "text",
    ["use: [zoo.yaml]", "use: [other.yaml]", "pets: [{name: A, from: B}, {name: B, from: A}]"],
)
def test_loops_end(text):
    write("other.yaml", "use: [zoo.yaml]")
    assert set(codes(faults_in(text))) == {"reference-loop"}


def test_a_set_of_another_game_cannot_be_used():
    Path("farm.yaml").write_text("game: farm")
    assert codes(faults_in("use: [farm.yaml]")) == ["wrong-game"]


def test_a_bundled_entry_brings_its_picture(bundled):
    card_set = read("use: ['cardgen:zoo/pets']\npets: [{from: Rex}]", "mine/zoo.yaml")
    assert card_set.records[0].art.files == (bundled / "zoo/rex.png",)
    assert bundled / "zoo/rex.png" in card_set.look.roots


def test_using_a_bundled_set_does_not_open_its_folder(bundled):
    text = "use: ['cardgen:zoo/pets']\npets: [{from: Rex, art: ../bundled/zoo/rex.png}]"
    assert codes(faults_in(text, "mine/zoo.yaml")) == ["outside-folder"]


@pytest.mark.parametrize("name", ["zoo/pest", "../zoo", ""])
def test_only_bundled_sets_have_bundled_names(bundled, name):
    (fault,) = faults_in(f"use: ['cardgen:{name}']")
    assert fault.code == "missing-file"
    assert "zoo/pets" in fault.hint
