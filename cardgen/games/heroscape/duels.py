"""What a character brings to a duel."""

from collections.abc import Iterator

from cardgen.games.heroscape.characters.schema import Character
from cardgen.games.heroscape.rules import HERO_FIGURES
from cardgen.games.heroscape.rules.fight import Unit, fight, steps
from cardgen.games.shared.powers import folded_name
from cardgen.model.duels import Fighter
from cardgen.model.sets import CardSet, Duels


def _fighters(entry: Character, card_set: CardSet) -> Iterator[Fighter[Unit]]:
    if entry.is_squad() and entry.figures is None:
        yield Fighter(None, lacks="number of `figures`")
        return
    ignored = [str(power.name) for power in entry.powers if folded_name(power)]
    if entry.has_super_strength() and not entry.lists_super_strength():
        ignored.append("Super Strength")
    unit = Unit(entry.figures or HERO_FIGURES, entry.life, entry.attack, entry.defense)
    yield Fighter(unit, tuple(ignored))


DUELS = Duels(_fighters, fight, steps)
