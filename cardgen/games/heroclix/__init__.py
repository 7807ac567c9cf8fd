"""HeroClix under its 2017 rules, with the Innocents variant."""

from cardgen.games.heroclix.bystanders.section import BYSTANDERS
from cardgen.games.heroclix.characters.section import CHARACTERS
from cardgen.games.heroclix.innocents import INNOCENTS
from cardgen.games.heroclix.objects import OBJECTS, TREASURES
from cardgen.games.heroclix.readings import READINGS
from cardgen.games.heroclix.reminders import REMINDERS
from cardgen.games.heroclix.scenarios.section import SCENARIOS
from cardgen.games.heroclix.settings import Settings
from cardgen.model.looks import palette
from cardgen.model.sets import Game

HEROCLIX = Game(
    name="heroclix",
    title="HeroClix",
    palette=palette("#1c4f96"),
    sections=(INNOCENTS, TREASURES, OBJECTS, CHARACTERS, BYSTANDERS, SCENARIOS, REMINDERS),
    settings=Settings,
    readings=READINGS,
    ornament="heroclix/ornament.svg",
    backdrop="heroclix/backdrop.svg",
    pattern="heroclix/pattern.svg",
    emblem="target",
)
