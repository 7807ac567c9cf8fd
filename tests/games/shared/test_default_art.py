"""The picture that an entry with no `art` gets."""

import pytest

from cardgen.assets.emoji import stock_pictures
from cardgen.games.shared.default_art import CREATURES, EMBLEM, THINGS, initials
from cardgen.model.pieces import Art

UNIT = "name: Gor, life: 1, move: 5, range: 1, attack: 2, defense: 2"


@pytest.mark.parametrize(
    ("name", "picture"),
    [
        ("City Bus", "bus"),
        ("AUTOBÚS urbano", "bus"),
        ("Pociones de vida", "flask-round-bottom"),
        ("La gran pocion", "flask-round-bottom"),
        ("Pair of Boots", "boot"),
        ("Rope, 50 ft", "lasso"),
        ("Llave inglesa", "wrench"),
        ("Boxes", "crate"),
        ("Ring of the Bus", "ring"),
        ("Anillo de la caja", "ring"),
        ("Great Axe +1 (cursed)", "axe-battle"),
        *(
            (name, EMBLEM)
            for name in ("Bus Stop", "Bush", "Stop Sign", "Pan Flute", "Key Ring", "?")
        ),
    ],
)
def test_only_the_main_noun_picks_a_picture(name, picture):
    assert THINGS.fitting(name) == picture


@pytest.mark.parametrize(
    "name",
    [
        "Spider-Man",
        "Dragon Slayer",
        "Olaf the Wolf",
        "Sea Lion",
        "Leon Grey",
        "Bear, the Barbarian",
    ],
)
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
        ("heroclix", "objects: [{name: Stop Sign, weight: heavy}]", "SS"),
        ("dnd", "items: [{name: Long Whip, type: weapon, attack: [red]}]", "LW"),
        ("dnd", "characters: [{name: Ada Wolf, hit_points: 4}]", "AW"),
    ],
)
def test_where_none_fits_it_gets_an_emblem(fronts, game, text, letters):
    (face,) = fronts(text, game=game)
    assert face.art == Art((), initials=letters)


@pytest.mark.parametrize(
    ("game", "text", "sign"),
    [
        ("havokk", "items: [{name: Great Axe, slot: weapon}]", "axe-battle"),
        ("havokk", "items: [{name: Mirada del Alba, slot: cabeza}]", "helmet"),
        ("heroclix", "objects: [{name: Farola, weight: heavy}]", "post-lamp"),
        ("dnd", "items: [{name: Ring of Haste}]", "ring"),
        ("dnd", "items: [{name: Orcbane, type: weapon, attack: [red]}]", "sword-cross"),
        ("dnd", "items: [{name: Dragon Egg, type: potion}]", "flask-round-bottom"),
        ("dnd", "items: [{name: Ring of Fire, type: spell, spell_cost: 1}]", "creation"),
        ("dnd", "items: [{name: Bola de fuego, type: spell, spell_cost: 1}]", "fire"),
    ],
)
def test_an_item_gets_the_sign_of_its_noun_or_else_of_its_kind(fronts, game, text, sign):
    (face,) = fronts(text, game=game)
    assert face.art == Art((), sign=sign)
