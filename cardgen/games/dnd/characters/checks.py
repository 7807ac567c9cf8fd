"""Errors and advice for a hero or a monster."""

from collections.abc import Iterator

from cardgen.assets.vocabulary import vocabulary
from cardgen.games.dnd.characters.schema import CLASS_OF_WORD, Character, carried, known_class
from cardgen.games.dnd.common import too_many_dice
from cardgen.games.dnd.rules.charge import WITH_A_CHARGE_RULE
from cardgen.games.dnd.settings import dice_of
from cardgen.games.shared.checks import excesses, unusual_values
from cardgen.model.diagnostics import Finding, closest, error, quote, warning
from cardgen.model.hints import did_you_mean, setting
from cardgen.model.sets import CardSet
from cardgen.model.written.values import fold

# All the usual attack dice together show at most 12 swords.
_USUAL_MOST = {"hit_points": 90, "armour_class": 11, "move": 20, "spell_points": 50}

# A set may mean a class of its own by these words, so they get a warning and no class rule.
_SYNONYMS = vocabulary("dnd", "near_classes")


def misspelt_class(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    written = entry.character_class
    if not written or known_class(written):
        return
    ruled = [word for word, name in CLASS_OF_WORD.items() if name in WITH_A_CHARGE_RULE]
    named = next((word for word in written.split() if fold(word) in ruled), None)
    named = named or _SYNONYMS.get(fold(written))
    near = closest(written, ruled)
    # Ranger is near rogue and Knight near fighter, but a slip keeps most of the letters.
    if meant := named or (near and len(set(fold(written)) ^ set(near)) <= 2 and near):
        yield warning(
            "unknown-class",
            f"{quote(written)} is no class that cardgen knows, so no class rule applies",
            "class",
            hint=did_you_mean(
                written, meant.lower(), "Fighters, druids and rogues charge differently"
            ),
        )


def _items_exist(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    for index, reference in enumerate(entry.items):
        yield from card_set.check_reference("items", reference, "items", index)


def _heroes_charge(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    if entry.role == "hero" and entry.charges is False:
        yield error(
            "hero-always-charges",
            "every hero may charge, so `charges` cannot be false for one",
            "charges",
            hint=setting("leave `charges` out, or add `role: monster`"),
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


def _items_are_of_use(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    points = entry.spell_points or 0
    most = max(points) if isinstance(points, list) else points
    for index, item in enumerate(carried(entry, card_set)):
        if item.type == "trap":
            message = f"{quote(item.name)} is a trap, which nobody carries"
            hint = "take it out of `items`, or give it another `type`"
            yield warning("carried-trap", message, "items", index, hint=hint)
        elif item.spell_cost and item.spell_cost > most:
            message = (
                f"{quote(item.name)} has a `spell_cost` of {item.spell_cost}, "
                f"but its bearer's `spell_points` reach only {most}"
            )
            hint = "raise `spell_points`, or lower the cost"
            yield warning("cannot-cast", message, "items", index, hint=hint)


def _undead_can_be_turned(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    if entry.undead and entry.role == "hero":
        message = f"{quote(entry.name)} is a hero, but only monsters are turned"
        yield warning("undead-hero", message, "undead", hint=setting("add `role: monster`"))
    if entry.undead > (most := max(dice_of(card_set).skull)):
        message = f"the Skull die shows at most {most}, so it never reaches {entry.undead}"
        hint = "lower `undead`, unless something at your table adds to the roll"
        yield warning("cannot-be-turned", message, "undead", hint=hint)


def _levels_agree(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    lists = entry.by_level()
    highest = max([entry.level or 1, *map(len, lists.values())])
    for field, numbers in lists.items():
        if len(numbers) < highest:
            message = f"`{field}` stops at level {len(numbers)}, short of level {highest}"
            yield warning("missing-level", message, field, hint="give a number for each level")
        if numbers != sorted(numbers):
            message = f"`{field}` falls from one level to the next"
            hint = "start at level 1, and give each level's total, not what it adds"
            yield warning("falling-levels", message, field, hint=hint)


def _usual_values(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    hint = "this board game's numbers are small, and Armour Class comes off each attack's swords"
    return unusual_values(list(excesses(entry, _USUAL_MOST)), hint)


def _dice_exist(entry: Character, card_set: CardSet) -> Iterator[Finding]:
    return too_many_dice(attack=entry.attack, ranged_attack=entry.ranged_attack)


CHECKS = (
    _items_exist,
    misspelt_class,
    _heroes_charge,
    _charge_items_count_once,
    _items_are_of_use,
    _undead_can_be_turned,
    _levels_agree,
    _usual_values,
    _dice_exist,
)
