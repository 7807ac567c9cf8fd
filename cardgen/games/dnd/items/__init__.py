"""The `items` section: weapons, spells, traps and treasure, some of which help a charge."""

from cardgen.games.dnd.common import CHARGE_DISPLAYS
from cardgen.games.dnd.items import checks, pieces, schema, stats
from cardgen.games.shared.parts import of_card
from cardgen.model.sets import Section

ITEMS = Section(
    "items",
    "Weapons, armour, spells, traps and treasure, as cards.",
    schema.Item,
    pieces.card,
    stats.derive,
    checks.CHECKS,
    shuffled=True,
    displays=CHARGE_DISPLAYS,
    parts=of_card(pieces.card, "powers", "stats", "derived"),
)
