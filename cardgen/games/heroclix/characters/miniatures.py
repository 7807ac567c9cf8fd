"""A character's token and standee, for a square of 1.5 in."""

from cardgen.games.heroclix.characters.schema import Character
from cardgen.games.shared.default_art import EMBLEM, VEHICLES
from cardgen.games.shared.miniatures import Miniature, Miniatures, Stance
from cardgen.model.sets import CardSet

_STANCES = {
    "tiny": Stance.inches(1, 0.8, 1.2),
    "standard": Stance.inches(1.4, 1.1, 1.9),
    "giant": Stance.inches(1.4, 1.3, 2.8),
    "colossal": Stance.inches(1.4, 1.4, 3.7),
}


def portrait(entry: Character) -> str:
    """A hero called Tiger is no tiger, so only a Vehicle goes by its name."""
    return VEHICLES.fitting(entry.name) if entry.vehicle else EMBLEM


def _figure(entry: Character, card_set: CardSet) -> Miniature:
    return Miniature(_STANCES[entry.size], portrait(entry), token_size=entry.token_size)


MINIATURES = Miniatures(_figure)
