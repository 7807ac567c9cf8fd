"""What a hero or a monster brings to a duel."""

from collections.abc import Iterator

from cardgen.games.dnd.characters.schema import Character, carried
from cardgen.games.dnd.items.schema import Item
from cardgen.games.dnd.rules.dice import SWORD_DICE
from cardgen.games.dnd.rules.fight import Combatant, fight, steps
from cardgen.games.dnd.settings import dice_of, die_named
from cardgen.games.shared.powers import folded_name
from cardgen.model.duels import Fighter
from cardgen.model.sets import CardSet, Duels


def _fighters(entry: Character, card_set: CardSet) -> Iterator[Fighter[Combatant]]:
    items, dice = carried(entry, card_set), dice_of(card_set)
    rolls = [entry.attack, entry.ranged_attack, *(each.attack for each in items if _counts(each))]
    with_swords = (
        tuple(getattr(dice, name) for name in map(die_named, roll) if name in SWORD_DICE)
        for roll in rolls
    )
    weapons = tuple(dict.fromkeys(filter(None, with_swords)))
    ignored = (
        *(str(power.name) for power in entry.powers if folded_name(power)),
        *([f"{entry.name} (text)"] if entry.text else []),
        *(name for item in items for name in _ignored(item)),
    )
    for variant, hit_points in _hit_points(entry).items():
        combatant = Combatant(hit_points, entry.armour_class or 0, weapons)
        yield Fighter(combatant, ignored, variant, lacks="" if weapons else "attack or weapon")


def _hit_points(entry: Character) -> dict[str, int]:
    """A character with no `level` fights at each level that it has Hit Points for."""
    by_level = entry.hit_points
    if isinstance(by_level, int):
        return {"": by_level}
    if entry.level:
        return {"": by_level[min(entry.level, len(by_level)) - 1]}
    return {f"level {level}": each for level, each in enumerate(by_level, 1)}


def _counts(item: Item) -> bool:
    """Whether it is a weapon that can be used on every turn, anywhere."""
    is_spell = item.type == "spell" or bool(item.spell_cost)
    return item.is_weapon() and not (is_spell or item.outdoors_only)


def _ignored(item: Item) -> list[str]:
    if not _counts(item):
        return [str(item.name)]
    extras = {"reroll": item.reroll, "Power Attack": item.power_attack, "text": item.text}
    return [f"{item.name} ({extra})" for extra, has in extras.items() if has]


DUELS = Duels(_fighters, fight, steps)
