"""The picture that an entry with no `art` gets."""

import pytest

from cardgen.assets.emoji import stock_pictures
from cardgen.games.shared.default_art import DefaultArt
from cardgen.model.pieces import Art

PICTURES = DefaultArt({"🚌": "bus autobús", "🛑": "sign", "💍": "ring anillo", "📦": "box caja"})


@pytest.mark.parametrize(
    ("phrases", "picture"),
    [
        (["City Bus"], "🚌"),
        (["AUTOBUS urbano"], "🚌"),
        (["Bus Stop Signs"], "🛑"),
        (["Boxes"], "📦"),
        (["Ring of the Bus"], "💍"),
        (["Anillo de la caja"], "💍"),
        ([None, "Bush", "Ring", "Bus"], "💍"),
        (["Bush", ""], None),
    ],
)
def test_the_noun_picks_the_picture(phrases, picture):
    assert PICTURES.fitting(*phrases) == picture


@pytest.mark.parametrize(
    ("game", "text", "picture"),
    [
        ("heroscape", "objects: [{name: Night Bus, size: huge, life: 6, defense: 4}]", "🚌"),
        ("heroscape", "objects: [{name: Thing, size: small, life: 6, defense: 4}]", "📦"),
        ("dnd", "items: [{name: Ring of Haste}]", "💍"),
        ("dnd", "items: [{name: Ring of Fire, type: spell}]", "✨"),
    ],
)
def test_a_card_with_no_art_gets_one_that_fits(fronts, game, text, picture):
    (face,) = fronts(text, game=game)
    assert face.art == Art(stock_pictures(picture), stock=True)
