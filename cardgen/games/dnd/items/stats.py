"""An item's derived stats: its swords, and the odds of a charge that it helps."""

from collections.abc import Iterable

from cardgen.games.dnd.common import attack_swords, derived_odds
from cardgen.games.dnd.items.schema import Item
from cardgen.games.dnd.rules.charge import Charger
from cardgen.model.sets import CardSet, Derived


def derive(entry: Item, card_set: CardSet) -> Derived:
    bearer = charger_with([entry], outdoors=True)
    return {
        "attack_swords": attack_swords(entry.attack, card_set),
        "power_attack_swords": attack_swords(entry.power_attack, card_set),
        "charge": derived_odds(bearer, card_set) if entry.helps_a_charge() else [],
    }


def charger_with(items: Iterable[Item], *, outdoors: bool, bonus: int = 0) -> Charger:
    working = [item for item in items if outdoors or not item.outdoors_only]
    return Charger(
        bonus,
        sum(item.charge_rerolls for item in working),
        sum(item.charge_head_start for item in working),
    )
