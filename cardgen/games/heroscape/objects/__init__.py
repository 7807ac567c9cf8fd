"""The `objects` section: the card of something that can be destroyed, and perhaps thrown."""

from cardgen.games.heroscape.objects import checks, pieces, schema, stats
from cardgen.games.shared.checks import paper_mini_has_outline
from cardgen.games.shared.parts import of_card
from cardgen.model.sets import Section

OBJECTS = Section(
    "objects",
    "Destructible objects, as cards with a wound track.",
    schema.Object,
    pieces.card_pieces,
    stats.derive,
    (*checks.CHECKS, paper_mini_has_outline),
    figurines=pieces.MINIATURES.figurines,
    more_pieces={
        "army-card": pieces.army_card_pieces,
        "footprint": pieces.footprints,
        "standee": pieces.MINIATURES.standees,
        "paper-mini": pieces.MINIATURES.paper_minis,
    },
    parts={
        **of_card(
            pieces.card_pieces,
            "powers",
            "stats",
            "derived",
            also={"heroscape/track.html": "derived"},
            with_corner=True,
        ),
        "hit_zone": pieces.hit_zone,
    },
)
