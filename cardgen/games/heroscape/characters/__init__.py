"""The `characters` section: the card of a hero or a squad."""

from cardgen.games.heroscape.characters.checks import CHECKS
from cardgen.games.heroscape.characters.pieces import MINIATURES, army_card_pieces, card_pieces
from cardgen.games.heroscape.characters.schema import Character
from cardgen.games.heroscape.characters.stats import derive
from cardgen.model.sets import Section

CHARACTERS = Section(
    "characters",
    "Heroes and squads, as cards.",
    Character,
    card_pieces,
    derive,
    CHECKS,
    more_pieces={
        "army-card": army_card_pieces,
        "token": MINIATURES.tokens,
        "standee": MINIATURES.standees,
    },
)
