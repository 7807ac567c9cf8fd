"""Each game's grid, and its terrain with the usual letters and colours."""

from dataclasses import dataclass, replace

from cardgen.model.lengths import INCH
from cardgen.model.maps import Grid, Terrain
from cardgen.model.words import Words


@dataclass(frozen=True)
class Ground:
    """What a game's maps are made of. The first terrain is its ordinary ground."""

    grid: Grid
    size: float
    terrains: tuple[Terrain, ...]
    needs_ramps: bool = False  # whether a figure on foot needs one to change its level
    is_built: bool = False  # whether players stack it from their own tiles

    def named(self, words: Words) -> tuple[Terrain, ...]:
        return tuple(replace(each, name=words(f"terrains.{each.key}")) for each in self.terrains)


def _terrain(letter: str, key: str, color: str, **traits: bool) -> Terrain:
    return Terrain(key, key, color, letter, **traits)


_CLEAR = _terrain(".", "clear", "#FFFFFF", plain=True)
_DIFFICULT = _terrain("h", "difficult", "#3ACE3A")
_BLOCKING = _terrain("#", "blocking", "#76491E", blocks=True)
_WATER = _terrain("w", "water", "#1FA9E1", liquid=True)
_SPECIAL = _terrain("x", "special", "#FF7600")

HEROCLIX = Ground(
    "squares",
    1.5 * INCH,
    (
        _CLEAR,
        _terrain("h", "hindering", "#3ACE3A"),
        _BLOCKING,
        _WATER,
        _SPECIAL,
        _terrain("y", "special2", "#FF7600"),
        _terrain("o", "obscuring", "#BBBBBB"),
        _terrain("n", "window", "#7FC4D8"),
    ),
    needs_ramps=True,
)
HEROSCAPE = Ground(
    "hexes",
    1.75 * INCH,
    (
        _terrain(".", "grass", "#6FA83C", plain=True),
        _terrain("r", "rock", "#8E8E8A"),
        _terrain("s", "sand", "#DDB96A"),
        _WATER,
        _terrain("p", "road", "#B5AC9C"),
        _terrain("m", "swamp", "#55662F"),
        _terrain("n", "snow", "#EDF3F7"),
        _terrain("i", "ice", "#A9DCEB", liquid=True),
        _terrain("f", "lava_field", "#7A2E22"),
        _terrain("l", "lava", "#E8461E", liquid=True),
        _terrain("d", "dungeon", "#62666F"),
        _terrain("h", "jungle", "#22763B"),
        _terrain("#", "ruin", "#4A423B", blocks=True),
    ),
    is_built=True,
)
DND = Ground(
    "squares",
    INCH,
    (
        _terrain(".", "floor", "#E4DCCB", plain=True),
        _DIFFICULT,
        _BLOCKING,
        _WATER,
        _terrain("p", "pillar", "#62666F", blocks=True),
        _terrain("t", "tree", "#22763B", blocks=True),
        _SPECIAL,
    ),
)
HAVOKK = Ground("squares", INCH, (_CLEAR, _DIFFICULT, _BLOCKING, _WATER, _SPECIAL))
HOMEBREW = Ground("squares", INCH, (_CLEAR, _DIFFICULT, _BLOCKING, _WATER, _SPECIAL))
