"""The `items` section: things to equip and carry."""

from cardgen.games.havokk.common import SIZED_CHECKS
from cardgen.games.havokk.items import pieces, schema, stats
from cardgen.games.shared.parts import of_card
from cardgen.model.sets import Section

ITEMS = Section(
    "items",
    "Things to equip and carry, as cards with their load on each carrier.",
    schema.Item,
    pieces.card,
    stats.derive,
    SIZED_CHECKS,
    shuffled=True,
    displays=stats.DISPLAYS,
    parts=of_card(pieces.card, "powers", "derived"),
)
