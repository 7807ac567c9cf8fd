"""A picture for a unit or an object that has no `art`."""

from cardgen.games.heroscape.entries import Character, Object
from cardgen.games.shared.default_art import CREATURES, EMBLEM, THINGS, DefaultArt
from cardgen.model.written.values import slug

_HUMAN = ("", "human", "humans", "humano", "humana", "humanos")
_BOWS = DefaultArt({"🏹": "archer | arquero arquera"})


def portrait(entry: Character) -> str:
    """A class's picture shows a human, so it would misdraw an orc wizard."""
    human = slug(entry.species or "") in _HUMAN
    picture = CREATURES.fitting(entry.class_ if human else entry.species)
    return _BOWS.fitting(entry.class_) if picture == EMBLEM else picture


def object_picture(entry: Object) -> str:
    return THINGS.fitting(entry.name)
