"""The games that cardgen knows: what may be written, their rules, and what is printed."""

from collections.abc import Iterator, Mapping
from importlib import import_module

from cardgen.model.sets import Game

# The package `dnd` holds the game `DND`.
_NAMES = ("heroclix", "heroscape", "dnd", "havokk", "custom")


class _Games(Mapping[str, Game]):
    """Imports a game when it is first asked for, since most runs need only one."""

    def __getitem__(self, name: str) -> Game:
        if name not in _NAMES:
            raise KeyError(name)
        game: Game = getattr(import_module(f"{__name__}.{name}"), name.upper())
        return game

    def __iter__(self) -> Iterator[str]:
        return iter(_NAMES)

    def __len__(self) -> int:
        return len(_NAMES)


GAMES: Mapping[str, Game] = _Games()
