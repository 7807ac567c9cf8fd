"""A character's derived stats: its swords, and its odds in a charge with the items it carries."""

from cardgen.games.dnd.characters.schema import Character, carried, known_class
from cardgen.games.dnd.common import attack_swords, derived_odds
from cardgen.games.dnd.items.stats import charger_with
from cardgen.games.dnd.rules.charge import sword_bonus
from cardgen.model.sets import CardSet, Derived


def derive(entry: Character, card_set: CardSet) -> Derived:
    items, bonus = carried(entry, card_set), sword_bonus(known_class(entry.character_class))
    indoors = charger_with(items, outdoors=False, bonus=bonus)
    outdoors = charger_with(items, outdoors=True, bonus=bonus)
    charges = entry.can_charge()
    differs = charges and outdoors != indoors
    return {
        "can_charge": charges,
        "charge": derived_odds(indoors, card_set) if charges else [],
        "charge_outdoors": derived_odds(outdoors, card_set) if differs else None,
        "attack_swords": attack_swords(entry.attack, card_set),
        "ranged_attack_swords": attack_swords(entry.ranged_attack, card_set),
    }
