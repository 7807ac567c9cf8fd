"""The `items` section: things to equip and carry."""

from cardgen.games.havokk.items.checks import CHECKS
from cardgen.games.havokk.items.pieces import card
from cardgen.games.havokk.items.schema import Item
from cardgen.games.havokk.items.stats import derive
from cardgen.model.sets import Section

ITEMS = Section(
    "items",
    "Things to equip and carry, as cards with their load on each carrier.",
    Item,
    card,
    derive,
    CHECKS,
    shuffled=True,
)
