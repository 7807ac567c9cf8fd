"""The `characters` section: heroes and monsters, each with its own Charge odds."""

from cardgen.games.dnd.characters import checks, pieces, schema, stats
from cardgen.games.dnd.common import CHARGE_DISPLAYS
from cardgen.model.sets import Section

CHARACTERS = Section(
    "characters",
    "Heroes and monsters, as cards with their Charge odds.",
    schema.Character,
    pieces.card,
    stats.derive,
    checks.CHECKS,
    more_pieces={"token": pieces.MINIATURES.tokens, "standee": pieces.MINIATURES.standees},
    displays=CHARGE_DISPLAYS,
)
