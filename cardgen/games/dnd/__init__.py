"""The D&D Fantasy Adventure Board Game, with the Charge rule of its forest expansion."""

from dataclasses import replace

from cardgen.games.dnd.characters import CHARACTERS
from cardgen.games.dnd.common import die_symbols
from cardgen.games.dnd.duels import DUELS
from cardgen.games.dnd.items import ITEMS
from cardgen.games.dnd.reminders import REMINDERS
from cardgen.games.dnd.settings import Settings
from cardgen.games.shared.booklets.section import BOOKLETS
from cardgen.games.shared.maps import terrains
from cardgen.games.shared.maps.section import maps
from cardgen.games.shared.scenarios.section import SCENARIOS
from cardgen.model.looks import palette
from cardgen.model.sets import Game

# Duels read the characters' schema, so the section cannot import them.
_CHARACTERS = replace(CHARACTERS, duels=DUELS)

DND = Game(
    name="dnd",
    title="D&D Board Game",
    palette=palette("#7a1f22"),
    sections=(_CHARACTERS, ITEMS, SCENARIOS, REMINDERS, maps(terrains.DND), BOOKLETS),
    settings=Settings,
    ornament="dnd/ornament.svg",
    backdrop="dnd/backdrop.svg",
    pattern="dnd/pattern.svg",
    emblem="dice",
    symbols=die_symbols,
    other_names=("D&D", "Dungeons & Dragons", "Dungeons and Dragons"),
)
