"""Heroscape, with the C3G fan community's destructible objects."""

from dataclasses import replace

from cardgen.games.heroscape.characters import CHARACTERS
from cardgen.games.heroscape.duels import DUELS
from cardgen.games.heroscape.objects import OBJECTS
from cardgen.games.heroscape.pricing.prices import prices
from cardgen.games.heroscape.pricing.small_changes import small_changes
from cardgen.games.heroscape.reminders import REMINDERS
from cardgen.games.heroscape.settings import Settings
from cardgen.games.shared.booklets.section import BOOKLETS
from cardgen.games.shared.maps import terrains
from cardgen.games.shared.maps.section import maps
from cardgen.games.shared.scenarios.section import SCENARIOS
from cardgen.model.looks import palette
from cardgen.model.sets import Game

# Prices and duels read the characters' schema, so the section cannot import them.
_PRICED_CHARACTERS = replace(CHARACTERS, prices=prices, small_changes=small_changes, duels=DUELS)

HEROSCAPE = Game(
    name="heroscape",
    title="Heroscape",
    palette=palette("#5a4426", accent="#8fbf45"),
    sections=(
        _PRICED_CHARACTERS,
        OBJECTS,
        SCENARIOS,
        REMINDERS,
        maps(terrains.HEROSCAPE),
        BOOKLETS,
    ),
    settings=Settings,
    ornament="heroscape/ornament.svg",
    backdrop="heroscape/backdrop.svg",
    pattern="heroscape/pattern.svg",
    emblem="swords",
)
