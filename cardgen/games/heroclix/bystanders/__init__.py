"""The `bystanders` section: a token with the values on its front and the powers on its back."""

from cardgen.games.heroclix.bystanders import checks, pieces, schema
from cardgen.games.heroclix.characters.pieces import derived_sentences
from cardgen.games.heroclix.characters.stats import DISPLAYS, derive
from cardgen.games.shared.parts import of_card
from cardgen.model.sets import Section

_OF_CARD = of_card(pieces.card, "powers", "stats")

BYSTANDERS = Section(
    "bystanders",
    "Figures of one click, as 1.5-inch tokens with their powers on the back.",
    schema.Bystander,
    pieces.token,
    derive,
    checks.CHECKS,
    more_pieces={"card": pieces.card},
    displays=DISPLAYS,
    parts={"dial": _OF_CARD["stats"], **_OF_CARD, "derived": derived_sentences},
)
