"""The `characters` section: heroes and monsters, with what they equip and carry."""

from cardgen.games.havokk.characters import checks, pieces, schema, stats
from cardgen.games.shared.checks import paper_mini_has_outline
from cardgen.games.shared.parts import of_card
from cardgen.model.sets import Section

CHARACTERS = Section(
    "characters",
    "Heroes and monsters, as cards with their load, move, swim, reach and fall damage.",
    schema.Character,
    pieces.card,
    stats.derive,
    (*checks.CHECKS, paper_mini_has_outline),
    figurines=pieces.MINIATURES.figurines,
    more_pieces=pieces.MINIATURES.by_name,
    displays=stats.DISPLAYS,
    parts=of_card(
        pieces.card,
        "powers",
        "stats",
        "derived",
        also={"havokk/banners.html": "stats"},
        with_corner=True,
    ),
)
