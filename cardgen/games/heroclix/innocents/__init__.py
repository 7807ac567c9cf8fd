"""The `innocents` section: round tokens that show one value, Evasion."""

from cardgen.games.heroclix.innocents.checks import evasion_is_usual
from cardgen.games.heroclix.innocents.pieces import token_pieces
from cardgen.games.heroclix.innocents.schema import Innocent
from cardgen.games.heroclix.innocents.stats import derive
from cardgen.model.sets import Section

INNOCENTS = Section(
    "innocents",
    "People to capture or protect, as 1.5-inch tokens.",
    Innocent,
    token_pieces,
    derive,
    (evasion_is_usual,),
)
