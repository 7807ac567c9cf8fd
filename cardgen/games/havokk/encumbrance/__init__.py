"""The `encumbrance` section: homebrew tables, printed as a card and as a full page."""

from cardgen.games.havokk.encumbrance.checks import CHECKS
from cardgen.games.havokk.encumbrance.pieces import cards
from cardgen.games.havokk.encumbrance.schema import Encumbrance
from cardgen.games.havokk.encumbrance.stats import derive
from cardgen.model.sets import Section

ENCUMBRANCE = Section(
    "encumbrance",
    "Homebrew encumbrance tables, each as a card and a full page.",
    Encumbrance,
    cards,
    derive,
    CHECKS,
)
