"""The keys at the top of a set, and the game that they name."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from cardgen.checking.defaults import DEFAULTS
from cardgen.checking.looks.fields import LookFields
from cardgen.checking.looks.symbols import SYMBOLS
from cardgen.checking.own_rules.declarations import EXTEND
from cardgen.model.diagnostics import Fault, closest, quote, suggest
from cardgen.model.entries import Model
from cardgen.model.fields import FileName, Line, ValueType, read_number, within
from cardgen.model.glossary import GLOSSARY
from cardgen.model.hints import did_you_mean
from cardgen.model.kinds import CUSTOM
from cardgen.model.layouts import LAYOUTS
from cardgen.model.sets import Game
from cardgen.model.structure import slots
from cardgen.model.written.values import Fields, Text, fold, is_blank

FORMAT = 1


def read_format(text: str) -> int:
    version = read_number(text)
    if version > FORMAT:
        raise Fault(
            "newer-format",
            f"this set is written in format {version:g}, and this cardgen reads up to {FORMAT}",
            "upgrade cardgen",
        )
    return int(within(version, 1, FORMAT))


_FORMAT = ValueType(read_format, f"the number {FORMAT}", {"const": FORMAT})


class Header(Model):
    game: Line | None = Field(None, description="The game whose rules the set is checked against.")
    title: Line | None = Field(None, description="Printed in footers. Default: the file's name.")
    language: Line = Field("en", description="The language of labels and generated cards.")
    format: Annotated[int, _FORMAT] = Field(FORMAT, description="The version of the set format.")
    encoding: Line | None = Field(
        None, description="The code page of this file, if it is not Unicode. Default: Windows-1252."
    )
    back: FileName | None = Field(
        None,
        description="Art for the backs of cards and tokens: one or two emoji, or a picture's "
        "path relative to the file. Default: the game's emblem.",
    )
    look: LookFields | None = Field(None, description="The set's own colours, fonts and card size.")
    use: list[FileName] = Field(
        [], description="Sets whose entries this one refers to: paths, or `cardgen:GAME/SET`."
    )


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
            message = f"there is no field {quote(slip)} here"
            return Fault(
                "unknown-field", message, did_you_mean(slip, key), document.position_of(slip)
            )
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


def reserved_keys(game: Game) -> list[str]:
    """Lists the keys that a new kind may not have as its name."""
    return [*slots(Header), CUSTOM, *(each.name for each in game.sections if each.kind)]


def body_keys(game: Game) -> list[str]:
    """Lists the keys that are read after the header, once the set's kinds are known."""
    settings = (*slots(game.settings), *game.settings.other_names)
    sections = (each.name for each in game.sections)
    keys = (CUSTOM, DEFAULTS, EXTEND, SYMBOLS, GLOSSARY, LAYOUTS, *settings, *sections)
    return list({fold(key): key for key in keys}.values())
