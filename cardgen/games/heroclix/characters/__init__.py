"""The `characters` section: a card with the dial, its powers, and what the rules derive."""

from cardgen.games.heroclix.characters import checks, pieces, schema, stats
from cardgen.model.sets import Section

CHARACTERS = Section(
    "characters",
    "Figures with a combat dial, as cards.",
    schema.Character,
    pieces.card,
    stats.derive,
    checks.CHECKS,
    more_pieces={
        "token": pieces.MINIATURES.tokens,
        "standee": pieces.MINIATURES.standees,
        "dial": pieces.dial_pieces,
    },
    displays=stats.DISPLAYS,
)
