"""The parts that unit, object and reminder cards have in common."""

from cardgen.games.heroscape.entries import Target
from cardgen.games.heroscape.rules import Version
from cardgen.games.shared.blocks import Stat
from cardgen.model.words import Words

# A value keeps its colour on every card, whatever the band's.
_COLORS = {
    "life": "#8c1d40",
    "move": "#25683a",
    "range": "#4b525c",
    "attack": "#b03a12",
    "defense": "#1f5596",
}


def stat(words: Words, name: str, value: int, symbol: str | None = None, label: str = "") -> Stat:
    return Stat(words(f"heroscape.stat.{label or name}"), str(value), symbol, _COLORS[name])


def points(entry: Target, words: Words) -> Stat | None:
    return None if entry.points is None else Stat(words("heroscape.stat.points"), str(entry.points))


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def stature(entry: Target, words: Words) -> str:
    """`Medium 5`, or as much of it as is known."""
    height = "" if entry.height is None else str(entry.height)
    if entry.size:
        return f"{words(f'heroscape.size.{entry.size}')} {height}".strip()
    return height and words("heroscape.height", n=height)


def version_name(version: Version, words: Words) -> str:
    return words(f"heroscape.{version.name}.name")
