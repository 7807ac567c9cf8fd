"""Each warning of odd homebrew fires on a slip, and is quiet on its nearest sound neighbour."""

import pytest
import yaml

DIAL = "speed: [8, 7, 6], attack: [9, 9, 9], defense: [17, 16, 15], damage: [2, 2, 2]"
CLICK = "speed: 8, attack: 9, defense: 16, damage: 1"
# A game, a section, a sound entry, and the rest of the set.
CLIX = "heroclix", "characters", f"points: 50, {DIAL}", ""
POG = "heroclix", "bystanders", CLICK, ""
SCENARIO = (
    "heroclix", "scenarios", "teams: [2, 2]",
    "innocents: [{name: Kid, evasion: 3, copies: 30}]\n"
    f"characters: [{{name: Ace, points: [100, 40], starts: [1, 2], {DIAL}}}, "
    f"{{name: Van, points: 30, vehicle: true, {DIAL}}}]",
)  # fmt: skip
UNIT = "heroscape", "characters", "life: 4, move: 5, range: 1, attack: 3, defense: 3", ""
OBJECT = "heroscape", "objects", "life: 4, defense: 3", ""
HERO = "dnd", "characters", "hp: 8", ""
ITEM = "dnd", "items", "", ""
BODY = (
    "havokk", "characters", "hp: 10, size: medium",
    "items: [{name: Cart, size: large}, {name: Ring, size: tiny}]",
)  # fmt: skip
SHOT, LIFT = "speed: [8 running shot, 7, 6]", "attack: [9 super strength, 9, 9]"
GAP = "speed: [8, KO, 6], attack: [9, KO, 9], defense: [17, KO, 15], damage: [2, KO, 2]"
TRIO = "teams: [{figures: [{character: Ace, count: 3}]}, 2]"
ACE_AT = "teams: [{{figures: [{{character: Ace, points: {}}}]}}, 2]".format
AXE = "type: weapon, attack: [yellow, red]"

CASES = [
    (CLIX, "no-range", SHOT, f"{SHOT}, range: 4"),
    (CLIX, "no-range", SHOT, f"{SHOT}, powers: [{{name: Bow, text: It has a range of 6.}}]"),
    (CLIX, "no-range", "damage: [2, 2, 2 ranged combat expert]", "damage: [2, 2, 2 outwit]"),
    (CLIX, "no-range", "sharpshooter: true", "sharpshooter: true, range: 5"),
    (CLIX, "vehicle-super-strength", f"{LIFT}, vehicle: true", LIFT),
    (CLIX, "ko-in-mid-dial", GAP, f"{GAP}, points: [20, 30], starts: [1, 3]"),
    (CLIX, "ko-in-mid-dial", GAP, f"{GAP}, powers: [{{name: Shift, text: Turn it to click 3.}}]"),
    (CLIX, "later-start-costs-more", *(f"points: [50, {n}], starts: [1, 2]" for n in (60, 40))),
    (CLIX, "unusual-value", "range: 40", "range: 16"),
    (CLIX, "unusual-value", "passenger: 50", "passenger: 8"),
    (CLIX, "unusual-value", "defense: [17, 1, 15]", "defense: [17, 12, 15]"),
    (CLIX, "no-targets", "targets: 0", "targets: 4"),
    (POG, "no-range", "speed: 8 running shot", "speed: 8 charge"),
    (SCENARIO, "one-team", "teams: [4]", "teams: [2, 1, 1]"),
    (SCENARIO, "duplicate-team", "teams: 'Mob: 2; mob: 2'", "teams: 'Mob: 2; Watch: 2'"),
    (SCENARIO, "team-over-points", f"points: 299, {TRIO}", f"points: 300, {TRIO}"),
    (SCENARIO, "unknown-point-value", ACE_AT(70), ACE_AT(40)),
    (SCENARIO, "cannot-capture", "teams: 'A: Van; B: 2'", "teams: 'A: Van, 1; B: 2'"),
    (UNIT, "unusual-value", "life: 99, move: 99, attack: 99, defense: 99", "life: 9, attack: 8"),
    (UNIT, "no-range", "range: 0", "move: 0, defense: 0"),
    (UNIT, "height-for-size", "size: huge, height: 1", "size: huge, height: 8"),
    (UNIT, "super-strength-denied",
     "super_strength: false, powers: [{name: Super Strength}]", "super_strength: false"),
    (OBJECT, "hexes-for-size", "size: small, hexes: 99", "hexes: 99"),
    (OBJECT, "unusual-value", "defense: 99", "defense: 10"),
    (HERO, "unknown-class", "class: Warrior", "class: guerrera"),
    (HERO, "unknown-class", "class: ladrón", "class: ranger"),
    (HERO, "unusual-value", "armour_class: 50", "armour_class: 5"),
    (HERO, "too-many-dice", "ranged_attack: [blue, purple, blue]", "attack: [yellow, yellow, red]"),
    (ITEM, "too-many-dice", "attack: 3 yellow", "attack: 2 yellow"),
    (ITEM, "weapon-without-dice", "type: weapon", AXE),
    (ITEM, "spell-without-cost", "type: spell", "type: spell, spell_cost: 0"),
    (ITEM, "reroll-not-stated", "text: Re-roll a die.", "text: Re-roll a die., charge_rerolls: 0"),
    (ITEM, "reroll-not-stated", "text: Vuelve a tirar un dado.", "text: Tira un dado."),
    (ITEM, "too-many-rerolls", f"{AXE}, reroll: 3", f"{AXE}, reroll: 2"),
    (ITEM, "weak-power-attack", f"{AXE}, power_attack: [red]", f"{AXE}, power_attack: [red, blue]"),
    (BODY, "weight-for-size", "size: tiny, weight: 9000 kg", "size: large, weight: 9000 kg"),
    (BODY, "weight-for-size", "size: colossal, weight: 1 kg", "size: tiny, weight: 1 kg"),
    (BODY, "equipped-without-slot", "equipped: [Cart x9]", "equipped: [Ring x9]"),
    (BODY, "unusual-value", "move: 99", "move: 12"),
]  # fmt: skip


@pytest.mark.parametrize(("kind", "code", "odd", "sound"), CASES)
def test_it_fires_and_stays_quiet(open_set, kind, code, odd, sound):
    game, section, usual, rest = kind

    def faults(fields):
        entry = {"name": "A"} | yaml.safe_load(f"{{{usual}}}") | yaml.safe_load(f"{{{fields}}}")
        return open_set(yaml.safe_dump({section: [entry]}) + rest, game)[1]

    assert [(f.severity, f.code, bool(f.hint)) for f in faults(odd)] == [("warning", code, True)]
    assert faults(sound) == []
