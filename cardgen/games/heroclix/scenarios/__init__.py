"""The `scenarios` section: a card or a page that says who places how many Innocents, and where."""

from cardgen.games.heroclix.scenarios import checks, pieces, schema, stats
from cardgen.model.sets import Section

SCENARIOS = Section(
    "scenarios",
    "Games with Innocents. A card or a page works out how many to place, and where.",
    schema.Scenario,
    pieces.card,
    stats.derive,
    checks.CHECKS,
    more_pieces={"page": pieces.page},
    displays=stats.DISPLAYS,
)
