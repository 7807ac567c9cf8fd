"""The game of a set that names none, and how the kinds that any set declares are printed."""

from cardgen.games.custom.additions import with_addition
from cardgen.games.custom.reminders import REMINDERS
from cardgen.games.custom.token_backs import section_with_backs
from cardgen.model.looks import palette
from cardgen.model.sets import Game

CUSTOM = Game(
    name="custom",
    title="Homebrew",
    palette=palette("#34495e"),
    sections=(REMINDERS,),
    ornament="custom/ornament.svg",
    backdrop="custom/backdrop.svg",
    pattern="custom/pattern.svg",
    section_for=section_with_backs,
    with_addition=with_addition,
)
