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
        ("Old Hand: She can use **Leadership**.", True, []),
        ("Old Hand: Perplex, Leadership. Friends get +1 speed.", True, []),
        ("Old Hand: Foreman has Willpower and Super Strength.", False, [1, 2]),
        ("Veterano: Puede usar Liderazgo.", True, []),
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
        "She can use **Leadership**, but only at night.",
        "Choose one: Perplex. Leadership.",
        "If no friendly character is adjacent, he gains super strength.",
        "Si está solo, puede usar Liderazgo.",
    ],
)
def test_a_power_that_is_only_claimed_earns_a_warning(opened, text):
    leads, lifts, (fault,) = opened({"name": "Old Hand", "text": text})
    assert (leads, lifts, fault.code) == (False, [], "power-not-granted")
    assert "`grants: [" in fault.hint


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
        ({"text": "At night, it has Super Strength."}, {"vehicle": True}),
    ],
)
def test_a_mention_that_would_change_nothing_earns_none(opened, power, fields):
    assert opened({"name": "Old Hand", **power}, **fields)[2] == []


@pytest.fixture
def carrier(open_set):
    """A character's derived values, and the sentences at its card's foot."""

    def open_with(power, language="en", **fields):
        entry = {"name": "Foreman", "points": 40, **DIAL, "powers": [power], **fields}
        card_set, faults = open_set(yaml.safe_dump({"language": language, "characters": [entry]}))
        assert faults == []
        (card,) = card_set.records[0].pieces(card_set)
        return card_set.records[0].derived, " ".join(card.front.blocks[-1].data["sentences"])

    return open_with


@pytest.mark.parametrize(
    ("power", "passengers"),
    [
        ({"name": "Seats", "text": "Passenger:3."}, 3),
        ({"name": "Seats", "text": "**Flight.** Passenger: 2."}, 2),
        ({"name": "Seats", "text": "Stealth, {wing}, Passenger:0"}, 0),
        ({"name": "Asientos", "text": "Vuelo y Pasajero:4."}, 4),
        ({"name": "Seats", "text": "Foreman can use Charge and the Flight ability."}, 1),
        ({"name": "Seats", "grants": ["Flight", {"Passenger": 2}]}, 2),
        ({"Passenger": 3}, 3),
        ("Flight", 1),
    ],
)
def test_flight_and_passenger_count_where_a_power_plainly_gives_them(carrier, power, passengers):
    derived, said = carrier(power)
    assert derived["passengers"] == passengers
    assert derived["carry_sizes"] == (["tiny", "standard"] if passengers else [])
    assert f"Carries {passengers or 'nobody'}" in said
    assert "may change" not in said


def test_they_count_only_on_the_clicks_that_have_the_power(carrier):
    power = {"name": "Jets", "slot": "speed", "grants": ["Flight", "Passenger:2"]}
    derived, said = carrier(power, speed="10 special, 9")
    assert (derived["passengers_by_click"], derived["carry_speed"]) == ([2, 1], [8, 8])
    assert "On click 1, carries 2 friends" in said
    assert "On click 2, carries 1 tiny friend." in said


@pytest.mark.parametrize(
    "power",
    [
        {"text": "Passenger:3, but only to carry dockers."},
        {"text": "Once per game, rest. Passenger:3."},
        {"text": "Adjacent friends have Flight."},
        {"text": "Passenger:3.", "cost": 5},
        {"text": "Passenger:3.", "grants": []},
        {"text": "No puede llevar a nadie."},
    ],
)
def test_where_the_text_leaves_it_open_the_card_says_so(carrier, power):
    derived, said = carrier({"name": "Seats", **power})
    assert derived["carry_sizes"] == ["tiny"]
    assert said.endswith("A power may change how it carries.")
    assert "Un poder puede cambiar" in carrier({"name": "Seats", **power}, "es")[1]


def test_a_character_that_may_destroy_is_not_called_too_weak(carrier):
    assert "Too weak" in carrier("Calm: Stealth.")[1]
    assert "Too weak" not in carrier("Calm: Stealth.", improved_movement="destroy blocking")[1]
    assert "Too weak" not in carrier("Rage: Modify his damage value by +2.")[1]
