import json
import random
import re

import pytest

from cardgen.games.heroclix import HEROCLIX
from cardgen.games.heroscape.common import HeroscapePower
from cardgen.games.shared.powers import Power, power_blocks
from cardgen.model.entries import Entry
from cardgen.model.fields import Line
from cardgen.model.sets import Game, Section
from cardgen.model.written.values import Text


class CostedPower(Power):
    cost: Line | None = None


class Unit(Entry):
    powers: list[CostedPower]


GAMES = {"toy": Game("toy", "Toy", HEROCLIX.palette, [Section("units", "", Unit, lambda *_: [])])}


@pytest.fixture
def read(open_set):
    def read_powers(written, *codes):
        card_set, faults = open_set(f"units:\n- name: A\n  powers: {written}", "toy", GAMES)
        assert [fault.code for fault in faults] == list(codes)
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
        "'Duck-Down__Roll: 1 - 3.'",
        "'**Duck-Down:** Roll: 1 - 3.'",
        "'**Duck-Down** Roll: 1 - 3.'",
        "'<b>Duck-Down</b>: Roll: 1 - 3.'",
        "'“Duck-Down: Roll: 1 - 3.”'",
        '"Duck-Down\\nRoll: 1 - 3."',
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
        ("Hop\nMove 1.\n\nEye of the Owl 2\nSee far.", TWO),
        ("Hop__Move 1.|Eye of the Owl 2__See far.", TWO),
        ("**Hop.** Move 1. **Eye of the Owl 2.** See far.", TWO),
        ("• Hop: Move 1.\n• Eye of the Owl 2: See far.", TWO),
        ("1. Hop: Go.\n2. Fly: Soar.", [("1. Hop", "Go."), ("2. Fly", "Soar.")]),
        (
            "Keen Nose. It finds food.\nThick Fur. It is warm.",
            [("Keen Nose", "It finds food."), ("Thick Fur", "It is warm.")],
        ),
        (
            "Piel dura: Suma.\nNo cae.\nOjo fino: Ve.",
            [("Piel dura", "Suma.\nNo cae."), ("Ojo fino", "Ve.")],
        ),
        ("Hop: Move 1.\nBig Hat", [("Hop", "Move 1."), ("Big Hat", None)]),
        ("Reach (far, wide), big hat", [("Reach (far, wide)", None), ("big hat", None)]),
        ("Reach (range: 2)", [("Reach (range: 2)", None)]),
        ("Prof. Plum's Cane: Hit hard.", [("Prof. Plum's Cane", "Hit hard.")]),
        ("hop: up\nbig hat: shade", [("hop", "up"), ("big hat", "shade")]),
        ("Hop: Move 1.\nHit, Run: Go on.", [("Hop", "Move 1."), ("Hit, Run", "Go on.")]),
        ("Hop: Move 1.\nDr. Owl: See far.", [("Hop", "Move 1."), ("Dr. Owl", "See far.")]),
        ("Big Hat; Hop: Move 1.", [("Big Hat", None), ("Hop", "Move 1.")]),
        ("Rage 2. Add two dice.", [("Rage 2", "Add two dice.")]),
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
        "Range 2. Damage 3 - Fire.\nRoll again.",
        "Range 2.\nAttack 3 - Special.\nRoll again.",
        "Roll. Success: run. Failure: fall.",
        "Choose one:\nRun\nHide",
        "Choose one:\n- Fire: Burn it.\n- Ice: Chill it.",
        "Roll a die. Skull: 1 wound.",
        "Roll a die.\nskull: 1 wound.",
        "Roll a die.\nOn a 20: it flies.",
        "Roll.\n1-3: Miss.\n4+: Hit.\n2 Skulls: Fall.",
        "Rest.\n+1 Attack",
        "Choose:\n- Run\n  - far\n- Hide",
    ],
)
def test_a_powers_own_text_is_not_cut(read, text):
    assert [(each.name, each.text) for each in read(json.dumps(f"Hop: {text}"))] == [("Hop", text)]


@pytest.mark.parametrize("gap", ["\n", " "])
@pytest.mark.parametrize(
    "name", ["+1 LONG AXE", "-1 Curse", "2-Handed Axe", "¡Olé!", '"Boo"', "★ Star", "{sword} Cut"]
)
def test_a_name_may_start_with_a_sign(read, gap, name):
    powers = read(json.dumps(f"Sweep: Hit each.{gap}{name}: Add 1 die.", ensure_ascii=False))
    assert [(p.name, p.text) for p in powers] == [("Sweep", "Hit each."), (name, "Add 1 die.")]


@pytest.mark.parametrize(
    ("cell", "names"),
    [
        ("Flying. Hop: Move 1 space.", ["Flying", "Hop"]),
        ("Flying, Super Strength, Hop: Move 1 space.", ["Flying", "Super Strength", "Hop"]),
        ("Super Strength & Flying", ["Super Strength", "Flying"]),
        ("Flying. It passes over water.", ["Flying"]),
    ],
)
def test_a_game_names_the_powers_that_need_no_text(open_set, cell, names):
    text = f"objects: [{{name: Kite, life: 1, defense: 1, powers: {json.dumps(cell)}}}]"
    card_set, _ = open_set(text, "heroscape")
    assert [each.name for each in card_set.records[0].entry.powers] == names


def test_no_text_loses_a_word_in_its_parting():
    words = ("Hop", "Big Hat", "Flying", "move far", "1", "+2", "Dr", "Range", "It is warm", "by")
    marks = (
        " ",
        " ",
        ": ",
        ". ",
        ".\n",
        "\n",
        " - ",
        ", ",
        "; ",
        "|",
        "**",
        "__",
        " (",
        ") ",
        "\n- ",
    )
    pick = random.Random(1)
    for _ in range(3000):
        cell = "".join(pick.choice(words) + pick.choice(marks) for _ in range(pick.randint(1, 9)))
        text = Text(pick.choice(("", "", "**", "- ")) + cell, None)
        powers = [Power.expand(each) for each in HeroscapePower.split(text)]
        printed = " ".join(part for each in powers for part in each.values())
        assert re.findall(r"[^\W_]", printed) == re.findall(r"[^\W_]", cell), cell


def test_a_power_prints_as_its_name_in_bold_and_its_text(read):
    blocks = power_blocks(read("['Hop: Move *1*.', Big Hat]"), {})
    assert [str(block.text) for block in blocks] == ["Hop. Move 1.", "Big Hat"]
    assert all(block.text.runs[0].bold for block in blocks)


def test_a_sentence_with_no_name_stays_whole_and_prints_as_text(read):
    sentence = "After the roll, move each figure that was hit one space."
    (block,) = power_blocks(read(sentence, "unclear-power"), {})
    assert [(run.text, run.bold) for run in block.text.runs] == [(sentence, False)]


@pytest.mark.parametrize(
    ("item", "name", "text"),
    [
        (
            "Big Hat\n    Add 1 die while it rains here.",
            "Big Hat",
            "Add 1 die while it rains here.",
        ),
        ("“Big Hat: Stay dry.”", "Big Hat", "Stay dry."),
        ("“Big” Hat: Say “dry”", "“Big” Hat", "Say “dry”"),
    ],
)
def test_a_power_that_yaml_joins_or_cuts_is_mended(read, item, name, text):
    assert [(each.name, each.text) for each in read(f"\n  - {item}")] == [(name, text)]


@pytest.mark.parametrize(
    ("cell", "names"),
    [
        (
            "Friends nearby roll 1 more, and then rest",
            ["Friends nearby roll 1 more, and then rest"],
        ),
        ("HOP/Roll two dice. On a score of: 9, win.", ["HOP/Roll two dice. On a score of"]),
        ("None", ["None"]),
        ("N/A", ["N/A"]),
        ("Super Strength: false", ["Super Strength"]),
    ],
)
def test_what_is_no_name_prints_as_typed_with_advice(read, cell, names):
    assert [each.name for each in read(json.dumps(cell), "unclear-power")] == names


def test_an_error_in_a_powers_name_says_what_holds_it(open_set, tmp_path):
    words = "on and " * 40
    (tmp_path / "a.csv").write_text(f"Name,Life,DEF,Abilities\nCart,1,1,{words}\n")
    _, (fault,) = open_set("objects: a.csv", "heroscape")
    assert (fault.line, fault.column) == (2, 4)
    assert "`Abilities`" in fault.message
    _, (fault,) = open_set(f"units: [{{name: A, powers: [{words}]}}]", "toy", GAMES)
    assert "`powers`" in fault.message
    assert "`Name: text`" in fault.hint


@pytest.mark.parametrize(
    ("power", "counts"),
    [
        ("Super Strength (lifts carts)", True),
        ("**SUPER STRENGTH**", True),
        ("<i>Super Strength</i>", True),
        ("{sword} Super-Strength [2]", True),
        ("1. Super Strength: Lifts.", True),
        ("Super Strength\nIt lifts carts.", True),
        ("Super Strength: no", False),
        ("Fears Giants (Super Strength)", False),
    ],
)
def test_a_known_power_counts_however_it_is_decorated(open_set, power, counts):
    stats = "life: 1, move: 1, range: 1, attack: 1, defense: 1"
    text = f"characters: [{{name: Ox, {stats}, powers: [{json.dumps(power)}]}}]"
    card_set, _ = open_set(text, "heroscape")
    assert card_set.records[0].derived["super_strength"] is counts
