"""HeroClix under its 2017 rules, with the Innocents variant."""

from dataclasses import replace

from cardgen.games.heroclix.bystanders import BYSTANDERS
from cardgen.games.heroclix.characters import CHARACTERS
from cardgen.games.heroclix.duels import DUELS
from cardgen.games.heroclix.glossary import standard_powers
from cardgen.games.heroclix.innocents import INNOCENTS
from cardgen.games.heroclix.objects import OBJECTS, TREASURES
from cardgen.games.heroclix.pricing.prices import prices
from cardgen.games.heroclix.pricing.small_changes import small_changes
from cardgen.games.heroclix.reminders import REMINDERS
from cardgen.games.heroclix.scenarios import SCENARIOS
from cardgen.games.heroclix.settings import Settings
from cardgen.games.shared.booklets.section import BOOKLETS
from cardgen.games.shared.maps import terrains
from cardgen.games.shared.maps.section import maps
from cardgen.model.looks import palette
from cardgen.model.sets import Game

# Prices and duels read the characters' schema, so the section cannot import them.
_PRICED_CHARACTERS = replace(CHARACTERS, prices=prices, small_changes=small_changes, duels=DUELS)

HEROCLIX = Game(
    name="heroclix",
    title="HeroClix",
    palette=palette("#1c4f96"),
    sections=(
        INNOCENTS,
        TREASURES,
        OBJECTS,
        _PRICED_CHARACTERS,
        replace(BYSTANDERS, duels=DUELS),
        SCENARIOS,
        REMINDERS,
        maps(terrains.HEROCLIX),
        BOOKLETS,
    ),
    settings=Settings,
    powers=standard_powers,
    ornament="heroclix/ornament.svg",
    backdrop="heroclix/backdrop.svg",
    pattern="heroclix/pattern.svg",
    emblem="target",
)
