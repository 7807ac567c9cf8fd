"""The `items` section: things to equip and carry."""

from cardgen.games.havokk.items import checks, pieces, schema, stats
from cardgen.model.sets import Section

ITEMS = Section(
    "items",
    "Things to equip and carry, as cards with their load on each carrier.",
    schema.Item,
    pieces.card,
    stats.derive,
    checks.CHECKS,
    shuffled=True,
)
