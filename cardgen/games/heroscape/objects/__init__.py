"""The `objects` section: the card of something that can be destroyed, and perhaps thrown."""

from cardgen.games.heroscape.objects.checks import CHECKS
from cardgen.games.heroscape.objects.pieces import (
    army_card_pieces,
    card_pieces,
    footprints,
    standees,
)
from cardgen.games.heroscape.objects.schema import Object
from cardgen.games.heroscape.objects.stats import derive
from cardgen.model.sets import Section

OBJECTS = Section(
    "objects",
    "Destructible objects, as cards with a wound track.",
    Object,
    card_pieces,
    derive,
    CHECKS,
    more_pieces={"army-card": army_card_pieces, "footprint": footprints, "standee": standees},
)
