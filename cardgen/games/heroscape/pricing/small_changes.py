"""The small changes that move a unit's price, and leave it the same kind of unit."""

from collections.abc import Iterator

from cardgen.games.heroscape.characters.schema import Character
from cardgen.model.small_changes import SmallChange, steps

_MOST = 99


def small_changes(entry: Character) -> Iterator[SmallChange]:
    if not entry.is_squad():  # a squad's figures have one life each
        yield from steps("life", entry.life, 1, _MOST)
    yield from steps("attack", entry.attack, 1, _MOST)
    yield from steps("defense", entry.defense, 1, _MOST)
    yield from steps("move", entry.move, 1, _MOST)
    yield from steps("range", entry.range, 2, _MOST)  # 1 is a unit that does not shoot
