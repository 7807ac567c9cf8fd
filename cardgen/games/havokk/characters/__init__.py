"""The `characters` section: heroes and monsters, with what they equip and carry."""

from cardgen.games.havokk.characters import checks, pieces, schema, stats
from cardgen.model.sets import Section

CHARACTERS = Section(
    "characters",
    "Heroes and monsters, as cards with their load, move, swim, reach and fall damage.",
    schema.Character,
    pieces.card,
    stats.derive,
    checks.CHECKS,
    more_pieces={"token": pieces.MINIATURES.tokens, "standee": pieces.MINIATURES.standees},
    displays=stats.DISPLAYS,
)
