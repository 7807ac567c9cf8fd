"""The section as most games have it. HeroClix makes its own of the same parts."""

from cardgen.games.shared.scenarios import checks, page, pieces, schema, stats
from cardgen.model.sets import Section

SCENARIOS = Section(
    "scenarios",
    "Games to play: the teams, the map and how to win, on a card or a page.",
    schema.Scenario,
    pieces.card,
    stats.derive,
    checks.CHECKS,
    more_pieces={"page": page.page},
)
