"""The `objects` and `treasures` sections. A Treasure is an object that is worth points."""

from cardgen.games.heroclix.objects.pieces import card_pieces, token_pieces
from cardgen.games.heroclix.objects.schema import Object, Treasure
from cardgen.games.heroclix.objects.stats import derive
from cardgen.model.sets import Section

OBJECTS = Section(
    "objects",
    "Things to pick up, swing and throw, as 1.5-inch tokens.",
    Object,
    token_pieces,
    derive,
    more_pieces={"card": card_pieces},
)
TREASURES = Section(
    "treasures",
    "Objects that are worth victory points, as 1.5-inch tokens.",
    Treasure,
    token_pieces,
    derive,
    more_pieces={"card": card_pieces},
)
