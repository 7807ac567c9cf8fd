"""Which game a set is for."""

from collections.abc import Mapping

from cardgen.checking.header import read_format
from cardgen.model.diagnostics import Fault, closest, quote, suggest
from cardgen.model.kinds import CUSTOM
from cardgen.model.sets import Game
from cardgen.model.written.values import Fields, Text, fold, is_blank


def game_of(document: Fields, games: Mapping[str, Game]) -> Game:
    top = {fold(key): value for key, value in document.items() if not is_blank(value)}
    # A newer format may hold anything, so its other keys are not judged.
    if isinstance(version := top.get("format"), Text):
        try:
            read_format(version.strip())
        except Fault as fault:
            fault.position = version.position
            raise
    name = top.get("game")
    if isinstance(name, Text):
        return _called(name, games)
    # A set that has only `use` may get its kinds from there.
    if name is None and top.keys() & {CUSTOM, "use"} and CUSTOM in games:
        return games[CUSTOM]
    raise no_game(document, games)


def no_game(document: Fields, games: Mapping[str, Game]) -> Fault:
    for key, cutoff in (("game", 0.7), (CUSTOM, 0.65)):
        if (slip := closest(key, document, cutoff)) and fold(slip) not in (key, "name"):
            message, hint = f"there is no field {quote(slip)} here", f"did you mean `{key}`?"
            return Fault("unknown-field", message, hint, document.position_of(slip))
    names = ", ".join(name for name in games if name != CUSTOM)
    hint = f"add a line `game: NAME`, with one of: {names}; or declare your own kinds in `{CUSTOM}`"
    place = next((value for key, value in document.items() if fold(key) == "game"), document)
    message = "this set does not say which `game` it is for"
    return Fault("missing-field", message, hint, place.position)


def _called(name: Text, games: Mapping[str, Game]) -> Game:
    if fold(name) in games:  # then the other games need not be loaded
        return games[fold(name)]
    for game in games.values():
        if fold(name) in map(fold, (game.title, *game.other_names)):
            return game
    message = f"cardgen knows no game {quote(name)}"
    raise Fault("unknown-game", message, suggest(name, games), name.position)
