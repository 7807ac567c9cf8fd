import json

import pytest

from cardgen.games.heroclix import HEROCLIX
from cardgen.games.shared.powers import Power, power_blocks
from cardgen.model.entries import Entry
from cardgen.model.fields import Line
from cardgen.model.sets import Game, Section


class CostedPower(Power):
    cost: Line | None = None


class Unit(Entry):
    powers: list[CostedPower]


GAMES = {"toy": Game("toy", "Toy", HEROCLIX.palette, [Section("units", "", Unit, lambda *_: [])])}


@pytest.fixture
def read(open_set):
    def read_powers(written):
        card_set, faults = open_set(f"units:\n- name: A\n  powers: {written}", "toy", GAMES)
        assert faults == []
        return card_set.records[0].entry.powers

    return read_powers


@pytest.mark.parametrize(
    "item",
    [
        "{name: Duck-Down, text: 'Roll: 1 - 3.'}",
        "Duck-Down: 'Roll: 1 - 3.'",
        "Duck-Down: {effect: 'Roll: 1 - 3.'}",
        "'Duck-Down: Roll: 1 - 3.'",
        "'Duck-Down - Roll: 1 - 3.'",
        "'Duck-Down – Roll: 1 - 3.'",
    ],
)
def test_every_form_of_a_power_reads_alike(read, item):
    (power,) = read(f"\n  - {item}")
    assert (power.name, power.text) == ("Duck-Down", "Roll: 1 - 3.")


def test_a_subclass_keeps_its_own_fields(read):
    (power,) = read("\n  - Duck: {cost: two}")
    assert (power.name, power.text, power.cost) == ("Duck", None, "two")


TWO = [("Hop", "Move 1."), ("Eye of the Owl 2", "See far.")]


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("Hop, Big Hat", [("Hop", None), ("Big Hat", None)]),
        ("Hop: Move 1.\nEye of the Owl 2: See far.", TWO),
        ("Hop: Move 1. Eye of the Owl 2: See far.", TWO),
        (" Hop - Move 1.  Eye of the Owl 2 - See far. \n", TWO),
        ("Hop: Move 1.; Eye of the Owl 2: See far.", TWO),
        ("Hop:\nMove 1.\n\nEye of the Owl 2:\nSee far.", TWO),
        ("hop: up\nbig hat: shade", [("hop", "up"), ("big hat", "shade")]),
        ("Big Hat\nHop: Move 1.", [("Big Hat", None), ("Hop", "Move 1.")]),
    ],
)
def test_a_cell_may_hold_several_powers(read, cell, expected):
    assert [(power.name, power.text) for power in read(json.dumps(cell))] == expected


@pytest.mark.parametrize(
    "text",
    [
        "Move, then hide; or rest.",
        "Roll. Choose one: run or hide.",
        "Roll. On 5 - 9, hide.",
        "Run.\nThen hide.",
        "Run. Note: not uphill.",
        "Throw. Range: 4. Attack: 2.",
    ],
)
def test_a_powers_own_text_is_not_cut(read, text):
    assert [(each.name, each.text) for each in read(json.dumps(f"Hop: {text}"))] == [("Hop", text)]


def test_a_power_prints_as_its_name_in_bold_and_its_text(read):
    blocks = power_blocks(read("['Hop: Move *1*.', Big Hat]"))
    assert [str(block.text) for block in blocks] == ["Hop. Move 1.", "Big Hat"]
    assert all(block.text.runs[0].bold for block in blocks)


def test_a_sentence_with_no_name_stays_whole_and_prints_as_text(read):
    sentence = "After the roll, move each figure that was hit one space."
    (block,) = power_blocks(read(sentence))
    assert [(run.text, run.bold) for run in block.text.runs] == [(sentence, False)]
