"""The keys at the top of a set. A kind hides the game's section or setting of its name."""

from cardgen.checking.defaults import DEFAULTS
from cardgen.checking.header import Header
from cardgen.checking.looks.symbols import SYMBOLS
from cardgen.checking.own_rules.declarations import EXTEND
from cardgen.model.kinds import CUSTOM
from cardgen.model.sets import Game
from cardgen.model.structure import slots
from cardgen.model.written.values import fold


def reserved_keys(game: Game) -> list[str]:
    """Those that no further kind may have as its name."""
    return [*slots(Header), CUSTOM, *(each.name for each in game.sections if each.kind)]


def body_keys(game: Game) -> list[str]:
    """Those that are read after the header, once the set's kinds are known."""
    settings = (*slots(game.settings), *game.settings.other_names)
    sections = (each.name for each in game.sections)
    keys = (CUSTOM, DEFAULTS, EXTEND, SYMBOLS, *settings, *sections)
    return list({fold(key): key for key in keys}.values())
