"""The `scenarios` section: a card that says who places how many Innocents, and where."""

from cardgen.games.heroclix.scenarios import checks, pieces, schema, stats
from cardgen.model.sets import Section

SCENARIOS = Section(
    "scenarios",
    "Games with Innocents. The card works out how many to place, and where.",
    schema.Scenario,
    pieces.card,
    stats.derive,
    checks.CHECKS,
    displays=stats.DISPLAYS,
)
