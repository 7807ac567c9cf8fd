"""The `characters` section: heroes and monsters, each with its own Charge odds."""

from cardgen.games.dnd.characters.checks import CHECKS
from cardgen.games.dnd.characters.pieces import MINIATURES, character_card
from cardgen.games.dnd.characters.schema import Character
from cardgen.games.dnd.characters.stats import derive
from cardgen.model.sets import Section

CHARACTERS = Section(
    "characters",
    "Heroes and monsters, as cards with their Charge odds.",
    Character,
    character_card,
    derive,
    CHECKS,
    more_pieces={"token": MINIATURES.tokens, "standee": MINIATURES.standees},
)
