"""The `characters` section: the card of a hero or a squad."""

from cardgen.games.heroscape.characters import checks, pieces, schema, stats
from cardgen.model.sets import Section

CHARACTERS = Section(
    "characters",
    "Heroes and squads, as cards.",
    schema.Character,
    pieces.card_pieces,
    stats.derive,
    checks.CHECKS,
    more_pieces={
        "army-card": pieces.army_card_pieces,
        "token": pieces.MINIATURES.tokens,
        "standee": pieces.MINIATURES.standees,
    },
)
