"""The picture that an entry with no `art` gets."""

import pytest

from cardgen.assets.emoji import stock_pictures
from cardgen.games.shared.default_art import CREATURES, EMBLEM, THINGS, initials
from cardgen.model.pieces import Art

UNIT = "name: Gor, life: 1, move: 5, range: 1, attack: 2, defense: 2"


@pytest.mark.parametrize(
    ("name", "picture"),
    [
        ("City Bus", "🚌"),
        ("AUTOBÚS urbano", "🚌"),
        ("Bus Stop Signs", "🛑"),
        ("Boxes", "📦"),
        ("Ring of the Bus", "💍"),
        ("Anillo de la caja", "💍"),
        ("Great Axe +1 (cursed)", "🪓"),
        *((name, EMBLEM) for name in ("Bus Stop", "Bush", "Torch", "Ring Mail", "Key Ring", "?")),
    ],
)
def test_only_the_main_noun_picks_a_picture(name, picture):
    assert THINGS.fitting(name) == picture


@pytest.mark.parametrize("name", ["Dragon Slayer", "Olaf the Wolf", "Sea Lion", "Spider-Man"])
def test_a_creature_in_a_name_is_not_enough(name):
    assert CREATURES.fitting(name) == EMBLEM


@pytest.mark.parametrize(
    ("name", "letters"),
    [
        ("The Night Heron", "NH"),
        ("Guard 12", "G12"),
        ("Guard A", "GA"),
        ("Ghoul", "Gh"),
        ("Жрица Огня", "ЖО"),
        ("???", ""),
    ],
)
def test_initials(name, letters):
    assert initials(name) == letters


@pytest.mark.parametrize(
    ("game", "text", "picture"),
    [
        ("heroscape", "objects: [{name: Night Bus, size: huge, life: 6, defense: 4}]", "🚌"),
        ("heroscape", f"characters: [{{{UNIT}, species: Human, class: Wizard}}]", "🧙"),
        ("havokk", "items: [{name: Great Axe, slot: weapon}]", "🪓"),
        ("dnd", "items: [{name: Ring of Haste}]", "💍"),
        ("dnd", "items: [{name: Ring of Fire, type: spell, spell_cost: 1}]", "✨"),
    ],
)
def test_a_card_with_no_art_gets_one_that_fits(fronts, game, text, picture):
    (face,) = fronts(text, game=game)
    assert face.art == Art(stock_pictures(picture), stock=True)


@pytest.mark.parametrize(
    ("game", "text", "letters"),
    [
        ("heroscape", f"characters: [{{{UNIT}, species: Orc, class: Wizard}}]", "Go"),
        ("havokk", "items: [{name: Arcane Bracers, slot: shield}]", "AB"),
        ("heroclix", "objects: [{name: Lamp Post, weight: heavy}]", "LP"),
        ("dnd", "characters: [{name: Ada Wolf, hit_points: 4}]", "AW"),
    ],
)
def test_where_none_fits_it_gets_an_emblem(fronts, game, text, letters):
    (face,) = fronts(text, game=game)
    assert face.art == Art((), initials=letters)
