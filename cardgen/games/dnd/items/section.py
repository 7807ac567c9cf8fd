"""The `items` section, with its checks."""

from collections.abc import Iterator

from cardgen.games.dnd import odds
from cardgen.games.dnd.attacks import attack_swords
from cardgen.games.dnd.items.card import item_card
from cardgen.games.dnd.items.schema import Item, charger_with
from cardgen.model.diagnostics import Finding, quote, warning
from cardgen.model.sets import CardSet, Derived, Section


def _why_no_weapon(entry: Item) -> str:
    return f"is of the type {entry.type}" if entry.attack else "has no `attack`"


def _reroll_is_a_weapons(entry: Item, card_set: CardSet) -> Iterator[Finding]:
    if entry.reroll and not entry.is_weapon():
        cause = _why_no_weapon(entry)
        fate = "counts as" if entry.reroll == entry.charge_rerolls else "gives way to"
        yield warning(
            "reroll-without-weapon",
            f"{quote(entry.name)} {cause}, so its `reroll` {fate} `charge_rerolls`",
            "reroll",
            hint="`reroll` is for a weapon's `attack` dice; for a charge, write `charge_rerolls`",
        )


def _power_attack_is_a_weapons(entry: Item, card_set: CardSet) -> Iterator[Finding]:
    if entry.power_attack and not entry.is_weapon():
        message = f"{quote(entry.name)} has a `power_attack`, but {_why_no_weapon(entry)}"
        hint = "a Power Attack is rolled in place of a weapon's `attack` dice"
        yield warning("not-a-weapon", message, "power_attack", hint=hint)


def _ranged_has_an_attack(entry: Item, card_set: CardSet) -> Iterator[Finding]:
    if entry.ranged and not entry.attack and entry.type != "spell":
        message = f"{quote(entry.name)} is `ranged`, but has no `attack`"
        yield warning("not-a-weapon", message, "ranged", hint="list its dice under `attack`")


def _cost_is_a_spells(entry: Item, card_set: CardSet) -> Iterator[Finding]:
    if entry.spell_cost and entry.type != "spell":
        message = f"{quote(entry.name)} has a `spell_cost`, but is of the type {entry.type}"
        yield warning("not-a-spell", message, "spell_cost", hint="write `type: spell`")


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
    (_reroll_is_a_weapons, _power_attack_is_a_weapons, _ranged_has_an_attack, _cost_is_a_spells),
    shuffled=True,
)
