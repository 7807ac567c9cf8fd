"""The games that cardgen knows: what may be written, their rules, and what is printed."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from pkgutil import iter_modules

from cardgen.model.kinds import CUSTOM
from cardgen.model.sets import Game

# Each package here but `shared` is a game, in capitals: `dnd` holds `DND`.
_FOUND = {module.name for module in iter_modules(__path__) if module.ispkg}
_NAMES = (*sorted(_FOUND - {"shared", CUSTOM}), CUSTOM)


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
