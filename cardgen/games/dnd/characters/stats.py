"""The `characters` section: heroes and monsters, each with its own Charge odds."""

from cardgen.games.dnd import odds
from cardgen.games.dnd.characters.checks import CHECKS
from cardgen.games.dnd.characters.miniatures import MINIATURES
from cardgen.games.dnd.characters.pieces import character_card
from cardgen.games.dnd.characters.schema import Character, carried
from cardgen.games.dnd.classes import known_class
from cardgen.games.dnd.common import attack_swords
from cardgen.games.dnd.items.schema import charger_with
from cardgen.games.dnd.rules.charge import sword_bonus
from cardgen.model.sets import CardSet, Derived, Section


def _derive(entry: Character, card_set: CardSet) -> Derived:
    items, bonus = carried(entry, card_set), sword_bonus(known_class(entry.character_class))
    indoors = charger_with(items, outdoors=False, bonus=bonus)
    outdoors = charger_with(items, outdoors=True, bonus=bonus)
    charges = entry.can_charge()
    differs = charges and outdoors != indoors
    return {
        "can_charge": charges,
        "charge": odds.derived_odds(indoors, card_set) if charges else [],
        "charge_outdoors": odds.derived_odds(outdoors, card_set) if differs else None,
        "attack_swords": attack_swords(entry.attack, card_set),
        "ranged_attack_swords": attack_swords(entry.ranged_attack, card_set),
    }


CHARACTERS = Section(
    "characters",
    "Heroes and monsters, as cards with their Charge odds.",
    Character,
    character_card,
    _derive,
    CHECKS,
    more_pieces={"token": MINIATURES.tokens, "standee": MINIATURES.standees},
)
