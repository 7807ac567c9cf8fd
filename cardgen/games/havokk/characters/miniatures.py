"""A character's token and standee. The rules give a unit no length, so the measures are ours."""

from cardgen.games.havokk.characters.schema import Character
from cardgen.games.shared.default_art import CREATURES
from cardgen.games.shared.miniatures import Miniature, Miniatures, Stance
from cardgen.model.sets import CardSet

_STANCES = {
    "tiny": Stance.inches(0.85, 0.7, 1),
    "small": Stance.inches(1, 0.8, 1.35),
    "medium": Stance.inches(1.4, 1.1, 1.9),
    "large": Stance.inches(2, 1.4, 2.7),
    "colossal": Stance.inches(2.8, 1.6, 3.6),
}


def portrait(entry: Character) -> str:
    return CREATURES.fitting(entry.role or entry.name)


def _figure(entry: Character, card_set: CardSet) -> Miniature:
    stance = _STANCES[entry.known_size() or "medium"]
    return Miniature(stance, portrait(entry), token_size=entry.token_size)


MINIATURES = Miniatures(_figure)
