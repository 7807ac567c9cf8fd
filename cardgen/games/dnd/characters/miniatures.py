"""A hero's or monster's token and standee, for a square of 1 in."""

from cardgen.games.dnd.characters.schema import Character
from cardgen.games.dnd.classes import CLASS_ART, known_class
from cardgen.games.shared.default_art import CREATURES, EMBLEM
from cardgen.games.shared.miniatures import Miniature, Miniatures, Stance
from cardgen.model.lengths import INCH
from cardgen.model.looks import Palette, palette
from cardgen.model.sets import CardSet

_STANCE = Stance.inches(0.95, 0.85, 1.5)
_MONSTER_PALETTE = palette("#2b4a2f")


def portrait(entry: Character) -> str:
    if entry.role == "monster":
        return CREATURES.fitting(entry.name)
    return CLASS_ART.get(known_class(entry.character_class) or "", EMBLEM)


def side_palette(entry: Character) -> Palette | None:
    return _MONSTER_PALETTE if entry.role == "monster" else None


def _figure(entry: Character, card_set: CardSet) -> Miniature:
    return Miniature(
        _STANCE, portrait(entry), side_palette(entry), token_size=entry.token_size or INCH
    )


MINIATURES = Miniatures(_figure)
