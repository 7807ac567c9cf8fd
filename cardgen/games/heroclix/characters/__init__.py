"""The `characters` section: a card with the dial, its powers, and what the rules derive."""

from functools import partial

from cardgen.games.heroclix.characters import checks, pieces, schema, states, stats
from cardgen.games.shared.checks import paper_mini_has_outline
from cardgen.model.sets import Section

CHARACTERS = Section(
    "characters",
    "Figures with a combat dial, as cards.",
    schema.Character,
    pieces.card,
    stats.derive,
    (*checks.CHECKS, paper_mini_has_outline),
    figurines=partial(pieces.MINIATURES.figurines, states=states.click_states),
    more_pieces={
        **pieces.MINIATURES.by_name,
        "dial": pieces.dial_pieces,
    },
    displays=stats.DISPLAYS,
    parts=pieces.PARTS,
)
