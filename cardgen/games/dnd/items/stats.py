"""The `items` section."""

from cardgen.games.dnd import odds
from cardgen.games.dnd.common import attack_swords
from cardgen.games.dnd.items.checks import CHECKS
from cardgen.games.dnd.items.pieces import item_card
from cardgen.games.dnd.items.schema import Item, charger_with
from cardgen.model.sets import CardSet, Derived, Section


def _derive(entry: Item, card_set: CardSet) -> Derived:
    bearer = charger_with([entry], outdoors=True)
    return {
        "attack_swords": attack_swords(entry.attack, card_set),
        "power_attack_swords": attack_swords(entry.power_attack, card_set),
        "charge": odds.derived_odds(bearer, card_set) if entry.helps_a_charge() else [],
    }


ITEMS = Section(
    "items",
    "Weapons, armour, spells, traps and treasure, as cards.",
    Item,
    item_card,
    _derive,
    CHECKS,
    shuffled=True,
)
