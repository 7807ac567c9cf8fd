"""The `scenarios` section: a card that says who places how many Innocents, and where."""

from cardgen.games.heroclix.scenarios.checks import CHECKS
from cardgen.games.heroclix.scenarios.pieces import card
from cardgen.games.heroclix.scenarios.schema import Scenario
from cardgen.games.heroclix.scenarios.stats import derive
from cardgen.model.sets import Section

SCENARIOS = Section(
    "scenarios",
    "Games with Innocents. The card works out how many to place, and where.",
    Scenario,
    card,
    derive,
    CHECKS,
)
