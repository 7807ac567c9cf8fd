"""The `characters` section: heroes and monsters, each with its own Charge odds."""

from collections.abc import Iterator

from cardgen.games.dnd import odds
from cardgen.games.dnd.attacks import attack_swords
from cardgen.games.dnd.characters.card import character_card
from cardgen.games.dnd.characters.schema import Character, carried
from cardgen.games.dnd.classes import known_class, misspelt_class
from cardgen.games.dnd.items import charger_with
from cardgen.games.dnd.rules.charge import sword_bonus
from cardgen.model.diagnostics import Finding, error, quote, warning
from cardgen.model.sets import CardSet, Derived, Section


def _items_exist(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    for index, reference in enumerate(entry.items):
        yield from card_set.check_reference("items", reference, "items", index)


def _class_is_spelt_right(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    return misspelt_class(entry.character_class)


def _heroes_charge(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    if entry.role == "hero" and entry.charges is False:
        yield error(
            "hero-always-charges",
            "every hero may charge, so `charges` cannot be false for one",
            "charges",
            hint="leave `charges` out, or add `role: monster`",
        )


def _charge_items_count_once(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    seen = set()
    for index, item in enumerate(carried(entry, card_set)):
        if item.helps_a_charge() and not entry.can_charge():
            yield warning(
                "cannot-charge",
                f"{quote(item.name)} helps a charge, but this monster cannot charge",
                "items",
                index,
                hint="a monster charges only with `charges: true`",
            )
        elif item.helps_a_charge() and id(item) in seen:
            yield warning(
                "repeated-item",
                f"{quote(item.name)} is listed again, so the odds count it again",
                "items",
                index,
                hint="rerolls and head starts add up; list it once if there is only one",
            )
        seen.add(id(item))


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
    }


CHARACTERS = Section(
    "characters",
    "Heroes and monsters, as cards with their Charge odds.",
    Character,
    character_card,
    _derive,
    (_items_exist, _class_is_spelt_right, _heroes_charge, _charge_items_count_once),
)
