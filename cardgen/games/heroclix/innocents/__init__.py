"""The `innocents` section: round tokens that show one value, Evasion."""

from cardgen.games.heroclix.innocents import checks, pieces, schema, stats
from cardgen.model.sets import Section

INNOCENTS = Section(
    "innocents",
    "People to capture or protect, as 1.5-inch tokens.",
    schema.Innocent,
    pieces.token_pieces,
    stats.derive,
    (checks.evasion_is_usual,),
)
