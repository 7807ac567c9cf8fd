"""The game of a set that names none. It has a look and reminders, but no rules."""

from cardgen.games.custom.reminders import REMINDERS
from cardgen.games.shared.booklets.section import BOOKLETS
from cardgen.games.shared.maps import terrains
from cardgen.games.shared.maps.section import maps
from cardgen.games.shared.scenarios.section import SCENARIOS
from cardgen.model.looks import palette
from cardgen.model.sets import Game

CUSTOM = Game(
    name="custom",
    title="Homebrew",
    palette=palette("#34495e"),
    sections=(
        SCENARIOS,
        REMINDERS,
        maps(terrains.HOMEBREW),
        BOOKLETS,
    ),
    ornament="custom/ornament.svg",
    backdrop="custom/backdrop.svg",
    pattern="custom/pattern.svg",
)
