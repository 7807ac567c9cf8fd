"""The `characters` section: the card of a hero or a squad."""

from cardgen.games.heroscape.characters import checks, pieces, schema, stats
from cardgen.games.shared.checks import paper_mini_has_outline
from cardgen.games.shared.parts import of_card
from cardgen.model.sets import Section

CHARACTERS = Section(
    "characters",
    "Heroes and squads, as cards.",
    schema.Character,
    pieces.card_pieces,
    stats.derive,
    (*checks.CHECKS, paper_mini_has_outline),
    figurines=pieces.MINIATURES.figurines,
    more_pieces={
        "army-card": pieces.army_card_pieces,
        **pieces.MINIATURES.by_name,
    },
    parts={
        **of_card(
            pieces.card_pieces, "powers", "stats", "derived", also={"heroscape/traits.html": ""}
        ),
        "hit_zone": pieces.hit_zone,
    },
)
