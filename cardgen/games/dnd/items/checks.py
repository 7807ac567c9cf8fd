"""Advice for an item whose fields do not agree."""

import re
from collections.abc import Iterator

from cardgen.games.dnd.common import attack_swords, too_many_dice
from cardgen.games.dnd.items.schema import Item
from cardgen.model.diagnostics import Finding, quote, warning
from cardgen.model.hints import setting
from cardgen.model.sets import CardSet

_REROLL = re.compile(
    r"\bre-?roll|\broll\b[^.]{0,30}\bagain\b|\brelanz|\brelanc"
    r"|\bv(?:uelve|olver) a (?:tirar|lanzar)|\brep(?:ite|etir)\b[^.]{0,20}\b(?:tirada|dado)",
    re.IGNORECASE,
)


def _why_no_weapon(entry: Item) -> str:
    return f"is of the type {entry.type}" if entry.attack else "has no `attack`"


def _reroll_is_a_weapons(entry: Item, card_set: CardSet) -> Iterator[Finding]:
    if entry.reroll and not entry.is_weapon():
        cause = _why_no_weapon(entry)
        fate = "also counts" if entry.reroll == entry.charge_rerolls else "does not count"
        yield warning(
            "reroll-without-weapon",
            f"{quote(entry.name)} {cause}, so its `reroll` is of any die, and {fate} in a charge",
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
        yield warning("not-a-spell", message, "spell_cost", hint=setting("write `type: spell`"))


def _weapon_has_dice(entry: Item, card_set: CardSet) -> Iterator[Finding]:
    is_reported = entry.reroll or entry.power_attack or entry.ranged
    if entry.type == "weapon" and not entry.attack and not is_reported:
        message = f"{quote(entry.name)} is a weapon, but has no dice to attack with"
        hint = "list them, as in `attack: [yellow, red]`, or give it another `type`"
        yield warning("weapon-without-dice", message, "type", hint=hint)


def _dice_exist(entry: Item, card_set: CardSet) -> Iterator[Finding]:
    return too_many_dice(attack=entry.attack, power_attack=entry.power_attack)


def _rerolls_have_dice(entry: Item, card_set: CardSet) -> Iterator[Finding]:
    most = max(len(entry.attack), len(entry.power_attack))
    if entry.is_weapon() and entry.reroll > most:
        message = f"{quote(entry.name)} may reroll {entry.reroll} dice, but rolls only {most}"
        hint = "`reroll` is how many of its dice may be rolled again, and is usually 1"
        yield warning("too-many-rerolls", message, "reroll", hint=hint)


def _power_attack_is_stronger(entry: Item, card_set: CardSet) -> Iterator[Finding]:
    usual, power = (attack_swords(dice, card_set) for dice in (entry.attack, entry.power_attack))
    if entry.is_weapon() and usual and power and all(power[key] <= usual[key] for key in usual):
        yield warning(
            "weak-power-attack",
            f"the Power Attack of {quote(entry.name)} risks the weapon, but rolls no more swords "
            "than its `attack`",
            "power_attack",
            hint="list all its dice: they replace those of `attack`, and are not added to them",
        )


def _spell_has_a_cost(entry: Item, card_set: CardSet) -> Iterator[Finding]:
    if entry.type == "spell" and entry.spell_cost is None:
        message = f"a spell costs Spell Points, but {quote(entry.name)} has no `spell_cost`"
        hint = setting("add one, or `spell_cost: 0` if it is free")
        yield warning("spell-without-cost", message, "type", hint=hint)


def _reroll_is_stated(entry: Item, card_set: CardSet) -> Iterator[Finding]:
    if entry.model_fields_set.isdisjoint(("reroll", "charge_rerolls")) and _REROLL.search(
        entry.text or ""
    ):
        yield warning(
            "reroll-not-stated",
            f"the text of {quote(entry.name)} speaks of a reroll, but no field states one, so no "
            "odds count it",
            "text",
            hint="add `charge_rerolls: 1` if it works in a charge, `reroll: 1` for a weapon's "
            "attack dice, or `charge_rerolls: 0` for neither",
        )


CHECKS = (
    _reroll_is_a_weapons,
    _power_attack_is_a_weapons,
    _ranged_has_an_attack,
    _cost_is_a_spells,
    _weapon_has_dice,
    _dice_exist,
    _rerolls_have_dice,
    _power_attack_is_stronger,
    _spell_has_a_cost,
    _reroll_is_stated,
)
