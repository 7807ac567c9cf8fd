"""What a set may say, what is derived from it, and what it is told."""

import pytest

GEAR = """
items:
  - {name: Belt, charge_rerolls: 1}
  - {name: Bracers, charge_head_start: 2}
  - {name: Ring, charge_rerolls: 1, outdoors_only: true}
"""


@pytest.fixture
def character(open_set):
    def opened(fields="", top=""):
        return open_set(f"characters:\n  - {{name: A, hp: 8, {fields}}}\n{top}{GEAR}", game="dnd")

    return opened


@pytest.fixture
def derived(character):
    def derived_from(*args, **options):
        card_set, faults = character(*args, **options)
        assert faults == []
        return next(record.derived for record in card_set.records if record.name == "A")

    return derived_from


@pytest.mark.parametrize(
    ("name", "swords"), [("Fighter", 1.5), ("guerrera", 1.5), ("druid", 0.5), ("Ranger", 0.5)]
)
def test_only_a_fighter_adds_a_sword(derived, name, swords):
    assert derived(f"class: {name}")["charge"][0]["mean_swords"] == swords


def test_a_monster_charges_only_if_it_says_so(derived):
    idle, boar = derived("role: monster"), derived("role: monster, charges: true")
    assert (idle["can_charge"], idle["charge"]) == (False, [])
    assert boar["can_charge"]
    assert [row["distance"] for row in boar["charge"]] == list(range(1, 13))


def test_a_head_start_shortens_the_distance_but_not_below_one(derived):
    chances = [row["success"] for row in derived("items: [bracers]")["charge"]]
    assert chances[:4] == [5 / 6, 5 / 6, 5 / 6, 7 / 9]


def test_an_outdoor_item_counts_only_outdoors_and_rerolls_add_up(derived):
    both = derived("items: [Belt, Ring]")
    assert both["charge"][0]["success"] == 35 / 36
    assert both["charge_outdoors"][0]["success"] == 215 / 216
    assert derived("items: [Belt]")["charge_outdoors"] is None


def test_every_die_can_be_overridden(derived):
    top = (
        "dice: {charge: blank 1 1 1, yellow: [1], red: [2], orange: [3], purple: [4],"
        " skull: [2], special: [star, blank, blank, blank]}"
    )
    success = 0.75**6
    assert derived(top=top)["charge"][5] == {
        "distance": 6,
        "success": success,
        "mean_swords": 1 + 1 + 2 + 3 + 3 + 4,
        "mean_hit_points_lost": (1 - success) + 2 * success,
        "lost_turn": success / 4,
        "wound_chance": [success] * 6,
    }


def test_a_charge_that_cannot_succeed_has_no_mean(derived):
    row = derived(top="dice: {charge: [0, 0]}")["charge"][0]
    assert (row["success"], row["mean_swords"], row["mean_hit_points_lost"]) == (0, None, 1)


@pytest.mark.parametrize(
    ("fields", "top", "expected"),
    [
        ("items: [Blet]", "", ("error", "unknown-reference", 2)),
        ("charges: false", "", ("error", "hero-always-charges", 2)),
        ("attack: [green]", "", ("error", "unknown-die", 2)),
        ("class: figther", "", ("warning", "unknown-class", 2)),
        ("class: Dwarf Fighter", "", ("warning", "unknown-class", 2)),
        ("role: monster, items: [Belt]", "", ("warning", "cannot-charge", 2)),
        ("items: [Belt, belt]", "", ("warning", "repeated-item", 2)),
        ("", "dice: {charge: []}", ("error", "bad-die", 3)),
        ("", "dice: {red: [1, -1]}", ("error", "out-of-range", 3)),
        ("", "dice: {special: [star, 2]}", ("error", "bad-value", 3)),
        ("", "dice: {green: [1]}", ("error", "unknown-field", 3)),
        ("", "dice: [1, 2]", ("error", "wrong-shape", 3)),
    ],
)
def test_faults_have_a_code_and_a_line(character, fields, top, expected):
    _, faults = character(fields, top)
    assert [(fault.severity, fault.code, fault.line) for fault in faults] == [expected]
