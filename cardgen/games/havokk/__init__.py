"""Heroes of Havokk: the movement, size and encumbrance rules of its Campaign format."""

from cardgen.games.havokk.characters import CHARACTERS
from cardgen.games.havokk.common import SET_CHECKS
from cardgen.games.havokk.encumbrance import ENCUMBRANCE
from cardgen.games.havokk.items import ITEMS
from cardgen.games.havokk.reminders import REMINDERS
from cardgen.games.havokk.settings import Settings
from cardgen.games.shared.booklets.section import BOOKLETS
from cardgen.games.shared.maps import terrains
from cardgen.games.shared.maps.section import maps
from cardgen.games.shared.scenarios.section import SCENARIOS
from cardgen.model.looks import palette
from cardgen.model.sets import Game

HAVOKK = Game(
    name="havokk",
    title="Heroes of Havokk",
    palette=palette("#53307f", accent="#e6b94f"),
    sections=(
        ITEMS,
        CHARACTERS,
        ENCUMBRANCE,
        SCENARIOS,
        REMINDERS,
        maps(terrains.HAVOKK),
        BOOKLETS,
    ),
    settings=Settings,
    checks=SET_CHECKS,
    ornament="havokk/ornament.svg",
    backdrop="havokk/backdrop.svg",
    pattern="havokk/pattern.svg",
    emblem="fire",
)
