"""The sign on the emblem of an item that has no art."""

from cardgen.assets.vocabulary import word_lists
from cardgen.games.dnd.items.schema import Item
from cardgen.games.shared.default_art import EMBLEM, THINGS, DefaultArt

_SPELLS = DefaultArt(word_lists("dnd", "spell_signs"), any_accents=True)


def item_sign(entry: Item) -> str:
    """A spell called `Ring of Fire` is no ring, and a potion called `Dragon Egg` no egg."""
    if entry.type == "spell":
        sign = _SPELLS.fitting(entry.name)
        return "creation" if sign == EMBLEM else sign
    if entry.type == "potion":
        return "flask-round-bottom"
    if entry.type == "trap":
        return "trap"
    return THINGS.for_kind(entry.name, "ranged" if entry.ranged else entry.type)
