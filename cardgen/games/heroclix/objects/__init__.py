"""The `objects` and `treasures` sections. A Treasure is an object that is worth points."""

from cardgen.games.heroclix.objects import pieces, schema, stats
from cardgen.games.shared.parts import of_card
from cardgen.model.sets import Section

OBJECTS = Section(
    "objects",
    "Things to pick up, swing and throw, as 1.5-inch tokens.",
    schema.Object,
    pieces.token_pieces,
    stats.derive,
    more_pieces={"card": pieces.card_pieces},
    parts=of_card(pieces.card_pieces, "powers", "derived"),
)
TREASURES = Section(
    "treasures",
    "Objects that are worth victory points, as 1.5-inch tokens.",
    schema.Treasure,
    pieces.token_pieces,
    stats.derive,
    more_pieces={"card": pieces.card_pieces},
    parts=of_card(pieces.card_pieces, "powers", "derived"),
)
