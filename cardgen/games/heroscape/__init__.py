"""Heroscape, with the C3G fan community's destructible objects."""

from cardgen.games.heroscape.characters import CHARACTERS
from cardgen.games.heroscape.objects import OBJECTS
from cardgen.games.heroscape.reminders import REMINDERS
from cardgen.games.heroscape.settings import Settings
from cardgen.model.looks import palette
from cardgen.model.sets import Game

HEROSCAPE = Game(
    name="heroscape",
    title="Heroscape",
    palette=palette("#5a4426", accent="#8fbf45"),
    sections=(CHARACTERS, OBJECTS, REMINDERS),
    settings=Settings,
    ornament="heroscape/ornament.svg",
    backdrop="heroscape/backdrop.svg",
    pattern="heroscape/pattern.svg",
    emblem="swords",
)
