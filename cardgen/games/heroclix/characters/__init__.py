"""The `characters` section: a card with the dial, its powers, and what the rules derive."""

from cardgen.games.heroclix.characters.checks import CHECKS
from cardgen.games.heroclix.characters.pieces import MINIATURES, card, dial_pieces
from cardgen.games.heroclix.characters.schema import Character
from cardgen.games.heroclix.characters.stats import derive
from cardgen.model.sets import Section

CHARACTERS = Section(
    "characters",
    "Figures with a combat dial, as cards.",
    Character,
    card,
    derive,
    CHECKS,
    more_pieces={"token": MINIATURES.tokens, "standee": MINIATURES.standees, "dial": dial_pieces},
)
