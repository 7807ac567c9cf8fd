"""The `bystanders` section: a token with the values on its front and the powers on its back."""

from cardgen.games.heroclix.bystanders.checks import CHECKS
from cardgen.games.heroclix.bystanders.pieces import card, token
from cardgen.games.heroclix.bystanders.schema import Bystander
from cardgen.games.heroclix.characters.stats import derive
from cardgen.model.sets import Section

BYSTANDERS = Section(
    "bystanders",
    "Figures of one click, as 1.5-inch tokens with their powers on the back.",
    Bystander,
    token,
    derive,
    CHECKS,
    more_pieces={"card": card},
)
