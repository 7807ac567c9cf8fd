"""The game of a set that names none, and how the kinds that any set declares are printed."""

from cardgen.games.custom.reminders import REMINDERS
from cardgen.model.looks import palette
from cardgen.model.sets import Game
from cardgen.own_kinds.additions import with_addition
from cardgen.own_kinds.sections import section_with_backs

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
