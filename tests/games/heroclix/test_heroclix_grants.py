"""The standard powers that a special power gives by its name, or only claims in its text."""

import pytest
import yaml

DIAL = {"speed": "8, 7", "attack": "9, 9", "defense": "17, 16", "damage": "2, 2"}


@pytest.fixture
def opened(open_set):
    def open_with(power, **fields):
        entry = {"name": "Foreman", "points": 40, **DIAL, "powers": [power], **fields}
        card_set, faults = open_set(yaml.safe_dump({"characters": [entry]}))
        derived = card_set.records[0].derived
        return derived["starts_with_leadership"], derived["heavy_object_clicks"], faults

    return open_with


@pytest.mark.parametrize(
    ("power", "leads", "lifts"),
    [
        ("LEADERSHIP", True, []),
        ("Liderazgo: Solo con estibadores.", True, []),
        ("Leadership (Police only)", True, []),
        ("Super-Strength*", False, [1, 2]),
        ("Superfuerza y Liderazgo", True, [1, 2]),
        ("Deft Leadership: Enhancement.", False, []),
        ("Strength: It never tires.", False, []),
        ({"name": "Leadership", "cost": 5}, False, []),
    ],
)
def test_a_trait_named_for_a_standard_power_grants_it(opened, power, leads, lifts):
    assert opened(power) == (leads, lifts, [])


def test_a_special_power_grants_its_namesake_only_where_its_box_shows(opened):
    power = {"name": "Super Strength", "slot": "attack"}
    assert opened(power, attack="9, 9 special") == (False, [2], [])


@pytest.mark.parametrize(
    "text",
    [
        "She can use **Leadership**.",
        "Perplex, Leadership. Friends get +1 speed.",
        "This character has Willpower and Super Strength.",
        "If no friendly character is adjacent, he gains super strength.",
        "Puede usar Liderazgo.",
    ],
)
def test_a_power_that_is_only_claimed_earns_a_warning(opened, text):
    leads, lifts, (fault,) = opened({"name": "Old Hand", "text": text})
    assert (leads, lifts, fault.code) == (False, [], "power-not-granted")
    assert "`grants`" in fault.message


@pytest.mark.parametrize(
    ("power", "fields"),
    [
        ({"text": "Opposing characters can't use Leadership."}, {}),
        ({"text": "Choose a friend who has Perplex or Leadership."}, {}),
        ({"text": "When anyone rolls for Leadership, heal 1 click."}, {}),
        ({"text": "Leadership rolls get +1."}, {}),
        ({"text": "No puede usar Superfuerza."}, {}),
        ({"text": "Quake."}, {}),
        ({"text": "Leadership.", "grants": ["leadership"]}, {}),
        ({"text": "Leadership.", "grants": []}, {}),
        ({"text": "Leadership.", "cost": 10}, {}),
        ({"text": "Leadership."}, {"damage": "2 leadership, 2"}),
        ({"text": "Leadership.", "slot": "damage"}, {"damage": "2, 2 special"}),
        ({"text": "Super Strength."}, {"vehicle": True}),
    ],
)
def test_a_mention_that_would_change_nothing_earns_none(opened, power, fields):
    assert opened({"name": "Old Hand", **power}, **fields)[2] == []
