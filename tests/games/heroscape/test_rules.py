"""The throw under each version of the rules, and the checks."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.games.heroscape.rules import SIZES, VERSIONS
from cardgen.games.heroscape.settings import COLORS
from cardgen.model.looks import WHITE, contrast

STATS = "life: 1, move: 5, range: 1, attack: 3, defense: 2"
EVERY_SIZE = {"small": 5, "medium": 4, "large": 3, "huge": 2}


@pytest.fixture
def only_record(open_set):
    def record(text):
        card_set, faults = open_set(text, game="heroscape")
        assert faults == []
        return card_set.records[0]

    return record


@pytest.mark.parametrize(
    ("rules", "ranges", "dice"),
    [
        ("", [5, 4, 3, 2, None], [2, 3, 4, 5, None]),
        ("rules: casual", [5, 4, 3, 2, None], [2, 3, 4, 5, None]),
        ("rules: Classic", [5, 4, 3, 2, None], [7, 7, 7, 7, None]),
        ("rules: draft", [5, 4, 3, None, None], [7, 7, 7, None, None]),
    ],
)
def test_an_objects_range_and_dice(only_record, rules, ranges, dice):
    sizes = ["size: small", "size: medium", "size: large", "size: huge", "hexes: 2"]
    derived = [
        only_record(f"objects: [{{name: Thing, life: 7, defense: 0, {size}}}]\n{rules}").derived
        for size in sizes
    ]
    assert [each["throw_range"] for each in derived] == ranges
    assert [each["throw_dice"] for each in derived] == dice


def test_half_the_dice_show_skulls(only_record):
    bus = only_record("objects: [{name: Bus, size: huge, life: 6, defense: 4}]")
    assert bus.derived["mean_skulls"] == 2.5


@pytest.mark.parametrize(
    ("rules", "strength", "ranges"),
    [
        ("casual", "powers: [Super Strength]", EVERY_SIZE),
        ("casual", "powers: ['SUPER STRENGTH - Lifts things.']", EVERY_SIZE),
        ("casual", "powers: [Superfuerza]", EVERY_SIZE),
        ("classic", "super_strength: yes", EVERY_SIZE),
        ("draft", "powers: [Super Strength]", {"small": 5, "medium": 4, "large": 3}),
        ("casual", "powers: ['Envy: Hates Super Strength.']", {}),
        ("classic", "powers: []", {}),
        ("draft", "powers: []", {"small": 3}),
    ],
)
def test_what_a_unit_throws(only_record, rules, strength, ranges):
    unit = only_record(f"rules: {rules}\ncharacters: [{{name: A, {STATS}, {strength}}}]")
    assert unit.derived["throw_ranges"] == ranges


@settings(derandomize=True, max_examples=60, database=None)
@given(st.sampled_from(list(VERSIONS.values())), st.sampled_from(SIZES), st.integers(2, 40))
def test_wounds_never_add_dice_and_strength_never_shortens_a_throw(version, size, life):
    assert (version.dice(size, life - 1) or 0) <= (version.dice(size, life) or 0)
    weak, strong = (version.ranges(super_strength=each).get(size, 0) for each in (False, True))
    assert weak <= strong
    assert (strong == 0) == (version.dice(size, life) is None)


@pytest.mark.parametrize(
    ("fields", "severity", "code"),
    [
        (f"{STATS}, unit: hero, figures: 3", "error", "hero-figures"),
        (f"{STATS}, unit: squad, figures: 1", "warning", "squad-figures"),
        (f"{STATS}, unit: squad", "warning", "squad-figures"),
        (STATS.replace("life: 1", "life: 3, figures: 3"), "warning", "squad-life"),
        (f"{STATS}, powers: [Super Strenght]", "warning", "misspelt-power"),
        (f"{STATS}, powers: [Flying, flying]", "warning", "duplicate-power"),
        (f"{STATS}, size: giant", "error", "unknown-choice"),
        (STATS.replace("life: 1", "life: 0"), "error", "out-of-range"),
    ],
)
def test_a_units_checks(open_set, fields, severity, code):
    _, faults = open_set(f"characters:\n  - {{name: A, {fields}}}", game="heroscape")
    assert [(each.severity, each.code) for each in faults] == [(severity, code)]


def test_an_object_with_a_height_and_no_size_is_unusual(open_set):
    _, faults = open_set("objects: [{name: A, life: 2, defense: 2, height: 4}]", game="heroscape")
    assert [(each.severity, each.code) for each in faults] == [("warning", "height-without-size")]


def test_unknown_rules_are_one_fault(open_set):
    text = "rules: clasic\nobjects: [{name: A, life: 2, defense: 2, size: small}]"
    _, faults = open_set(text, game="heroscape")
    assert [each.code for each in faults] == ["unknown-choice"]


def test_a_spreadsheets_headers_are_understood(only_record):
    entry = only_record(
        """
        characters:
          - {Name: A, Pts: 75, Army: Maren, Race: Elf, Unit: Squad, NumUnits: 4, Class: Scout,
             Person: Wary, Size: Medium, Height: 5, Life: 1, MVE: 0, RGE: 6, ATK: 2, DEF: 0,
             SP: ["DUCK - Gets down."]}
        """
    ).entry
    assert (entry.points, entry.move, entry.range, entry.attack, entry.defense) == (75, 0, 6, 2, 0)
    assert (entry.general, entry.species, entry.personality) == ("Maren", "Elf", "Wary")
    assert (entry.class_, entry.figures, entry.powers[0].name) == ("Scout", 4, "DUCK")


def test_a_general_keeps_one_colour_unless_the_set_picks_another(fronts):
    units = "characters:\n" + "".join(
        f"  - {{name: U{n}, general: {general}, {STATS}}}\n"
        for n, general in enumerate(["Maren", "MAREN", "Thessaly"])
    )
    first, second, third = (face.palette.band for face in fronts(units, game="heroscape"))
    assert first == second != third
    chosen = fronts(f"{units}generals: {{maren: Teal}}", game="heroscape")
    assert [face.palette.band for face in chosen] == [COLORS["teal"], COLORS["teal"], third]


def test_white_is_readable_on_every_band():
    assert min(contrast(color, WHITE) for color in COLORS.values()) >= 4.5
