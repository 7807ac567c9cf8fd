"""Each check: its code, its severity and its line."""

import pytest

GEAR = """
items:
  - {name: Axe, slot: weapon}
  - {name: Daga, slot: Arma}
  - {name: Buckler, slot: Shield}
  - {name: Bow, size: small, slot: weapon, both_hands: true}
  - {name: Keg, size: medium, both_hands: true}
  - {name: Chest, weight: 30 kg}
  - {name: Tower, size: colossal}
  - {name: Twin, id: one}
  - {name: Twin, id: two}
"""


@pytest.fixture
def found(open_set):
    """The faults of one entry, which stands on line 2."""

    def faults_of(section, fields):
        gear = "" if section == "items" else GEAR
        _, faults = open_set(f"{section}:\n  - {{name: X, {fields}}}{gear}", "havokk")
        assert all(fault.line == 2 for fault in faults)
        return sorted({f"{fault.severity} {fault.code}" for fault in faults})

    return faults_of


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ("equipped: [Axe, Bow]", ["error hands-full", "error slot-taken"]),
        ("equipped: [Axe, Daga]", ["error slot-taken"]),
        ("equipped: [Axe x2]", ["error slot-taken"]),
        ("equipped: [Bow, Buckler]", ["error hands-full"]),
        ("equipped: [Daga], carries: [Keg]", ["error hands-full"]),
        ("equipped: [Axe, Buckler], carries: [Bow]", []),
        ("carries: [Chest]", ["error no-body-weight"]),
        ("equipped: [Chest]", ["error no-body-weight"]),
        ("carries: [Axe]", ["error unknown-load"]),
        ("carries: [Tower]", ["warning cannot-lift"]),
        ("weight: 30 kg, carries: [Chest]", []),
        ("weight: 29 kg, carries: [Chest]", ["warning overloaded"]),
        ("carries: [Chset]", ["error unknown-reference"]),
        ("equipped: [Twin]", ["error ambiguous-reference"]),
        ("table: Gritty, carries: [Keg]", ["error unknown-reference"]),
        ("longest_side: 6", ["error size-mismatch"]),
        ("weight: 75", ["error missing-unit"]),
        ("weight: 10%", ["error bad-weight"]),
        ("weight: 0 kg, carries: [Chest]", ["error out-of-range"]),
    ],
)
def test_characters(found, fields, fault):
    assert found("characters", f"size: medium, hp: 9, {fields}") == fault


def test_a_character_needs_a_size(found):
    assert found("characters", "hp: 9, carries: [Keg]") == ["error missing-field"]


@pytest.mark.parametrize(
    ("weight", "code"),
    [
        ("30", "missing-unit"), ("3 stone", "unknown-unit"), ("heavy", "bad-weight"),
        ("5%-9 kg", "bad-weight"), ("9-5%", "backward-range"), ("-5%", "out-of-range"),
        ("'1,500 kg'", "ambiguous-number"),
    ],
)  # fmt: skip
def test_weights(found, weight, code):
    assert found("items", f"weight: {weight}") == [f"error {code}"]


def bands(*pairs):
    return f"bands: {[{'up_to': f'{load}%', 'move': f'{move}%'} for load, move in pairs]}"


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ("rows: {medium: [0, 5, 50]}", "error row-length"),
        ("rows: {medium: [0-5, 5-25, 50-75, 100, 101]}", "error out-of-range"),
        ("rows: {medium: [5-0, 5-25, 50-75, 100, 100]}", "error backward-range"),
        ("rows: {medium: [5 kg, 5-25, 50-75, 100, 100]}", "error bad-weight"),
        ("rows: {medium: [20, 15, 50-75, 100, 100]}", "warning bigger-object-lighter"),
        ("rows: {large: [0-10, 0-10, 25-50, 50-75, 100]}", "warning bigger-carrier-burdened"),
        ("rows: {small: [0, 25-50, 75-100, 100, 100]}", "warning bigger-carrier-burdened"),
        (bands(*((load, 50) for load in range(1, 11))), "error band-count"),
        (bands((50, 100), (50, 50)), "error band-order"),
        (bands((20, 50), (50, 75)), "error band-faster"),
        (bands((20, 0)), "error band-no-move"),
    ],
)
def test_tables(found, fields, fault):
    assert found("encumbrance", fields) == [fault]
