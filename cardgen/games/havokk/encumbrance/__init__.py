"""The `encumbrance` section: homebrew tables, printed as a card and as a full page."""

from cardgen.games.havokk.encumbrance import checks, pieces, schema, stats
from cardgen.model.sets import Section

ENCUMBRANCE = Section(
    "encumbrance",
    "Homebrew encumbrance tables, each as a card and a full page.",
    schema.Encumbrance,
    pieces.cards,
    stats.derive,
    checks.CHECKS,
    displays=stats.DISPLAYS,
)
