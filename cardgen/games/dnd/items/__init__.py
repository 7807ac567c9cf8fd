"""The `items` section: weapons, spells, traps and treasure, some of which help a charge."""

from cardgen.games.dnd.items.checks import CHECKS
from cardgen.games.dnd.items.pieces import item_card
from cardgen.games.dnd.items.schema import Item
from cardgen.games.dnd.items.stats import derive
from cardgen.model.sets import Section

ITEMS = Section(
    "items",
    "Weapons, armour, spells, traps and treasure, as cards.",
    Item,
    item_card,
    derive,
    CHECKS,
    shuffled=True,
)
