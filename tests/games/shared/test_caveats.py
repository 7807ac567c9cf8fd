"""A card says so where its own text may overrule a derived value."""

import pytest

UNIT = "life: 1, move: 5, range: 1, attack: 2, defense: 2"
CASES = [
    ("dnd", "characters", "hp: 3", "She never charges.", "its charge"),
    ("dnd", "characters", "hp: 3, role: monster, undead: 2", "Cannot be turned.", "it is turned"),
    ("dnd", "characters", "hp: 3, attack: red", "Adds 1 sword in the dark.", "the swords"),
    ("dnd", "items", "attack: red, power_attack: 2 orange", "It is never lost.", "Power Attack"),
    ("havokk", "characters", "hp: 3, size: tiny", "Takes no damage from a fall.", "fall damage"),
    ("havokk", "characters", "hp: 3, size: tiny", "No puede nadar.", "its swim"),
    ("havokk", "items", "size: large", "Weighs nothing to a dwarf.", "its load"),
    ("heroclix", "objects", "weight: light, pieces: card", "Deals 4 if thrown.", "its damage"),
    ("heroclix", "scenarios", "teams: [0, 0], mode: regular", "Place 9 Innocents.", "numbers"),
    ("heroscape", "objects", "life: 2, defense: 2", "Anyone may throw it.", "it is thrown"),
    ("heroscape", "characters", f"{UNIT}, super_strength: true", "Throws 9 spaces.", "its throw"),
]


@pytest.fixture
def said(open_set):
    def said_of(game, section, fields, text, language="en"):
        own = f"powers: [{{name: Odd, text: {text}}}]" if game == "heroscape" else f"text: {text}"
        entry = f"{{name: Thing, {fields}, {own}}}"
        card_set, _ = open_set(f"language: {language}\n{section}: [{entry}]", game=game)
        (card,) = card_set.records[0].pieces(card_set)
        return " ".join(block.data.get("sentence", "") for block in card.front.blocks)

    return said_of


@pytest.mark.parametrize(("game", "section", "fields", "text", "named"), CASES)
def test_a_card_names_what_its_text_may_change(said, game, section, fields, text, named):
    assert named in said(game, section, fields, text).partition("Its text may change")[2]
    assert "Su texto puede cambiar" in said(game, section, fields, text, "es")
    assert "may change" not in said(game, section, fields, "Glows in the dark.")
    assert "may change" not in said(game, section, f"{fields}, show_derived: false", text)
