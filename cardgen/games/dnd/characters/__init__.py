"""The `characters` section: heroes and monsters, each with its own Charge odds."""

from cardgen.games.dnd.characters import checks, pieces, schema, stats
from cardgen.games.dnd.common import CHARGE_DISPLAYS
from cardgen.games.shared.checks import paper_mini_has_outline
from cardgen.games.shared.parts import of_card
from cardgen.model.sets import Section

CHARACTERS = Section(
    "characters",
    "Heroes and monsters, as cards with their Charge odds.",
    schema.Character,
    pieces.card,
    stats.derive,
    (*checks.CHECKS, paper_mini_has_outline),
    figurines=pieces.MINIATURES.figurines,
    more_pieces=pieces.MINIATURES.by_name,
    displays=CHARGE_DISPLAYS,
    parts=of_card(pieces.card, "powers", "stats", "derived", also={"dnd/levels.html": "stats"}),
)
