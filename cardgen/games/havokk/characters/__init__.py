"""The `characters` section: heroes and monsters, with what they equip and carry."""

from cardgen.games.havokk.characters.checks import CHECKS
from cardgen.games.havokk.characters.pieces import MINIATURES, card
from cardgen.games.havokk.characters.schema import Character
from cardgen.games.havokk.characters.stats import derive
from cardgen.model.sets import Section

CHARACTERS = Section(
    "characters",
    "Heroes and monsters, as cards with their load, move, swim, reach and fall damage.",
    Character,
    card,
    derive,
    CHECKS,
    more_pieces={"token": MINIATURES.tokens, "standee": MINIATURES.standees},
)
