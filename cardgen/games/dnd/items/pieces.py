"""What an item's card holds."""

from collections.abc import Iterator

from cardgen.games.dnd.common import SWORDS, attack_blocks, derived_odds, odds_strip, success_row
from cardgen.games.dnd.items.schema import Item
from cardgen.games.dnd.items.signs import item_sign
from cardgen.games.dnd.rules.charge import Charger
from cardgen.games.shared import faces
from cardgen.games.shared.blocks import Stat, paragraph, stats, text_blocks
from cardgen.games.shared.caveats import caveat, topic
from cardgen.model.looks import palette
from cardgen.model.markup import rich
from cardgen.model.pieces import Block, Piece
from cardgen.model.sets import CardSet, Record
from cardgen.model.words import Words

_PALETTE = palette("#4a2f73")
_TRAP_PALETTE = palette("#5c3a14")
_SYMBOLS = {
    "item": "treasure", "weapon": "sword", "armour": "shield", "artifact": "treasure",
    "potion": "life", "spell": "magic", "trap": "damage",
}  # fmt: skip
_POWER_ATTACK = topic(
    r"power attack|stars?\b|los[et]\b|break", "ataque poderoso|estrella|pierde|romp"
)
_ATTACKS = {None: "plain", True: "ranged", False: "close"}


def _numbers(entry: Item, words: Words) -> Iterator[Stat]:
    if entry.spell_cost or (entry.spell_cost == 0 and entry.type == "spell"):
        yield Stat(words("dnd.item.spell_cost"), str(entry.spell_cost), "magic")
    if entry.charge_rerolls:
        yield Stat(words("dnd.item.rerolls"), str(entry.charge_rerolls), "dice")
    if entry.charge_head_start:
        yield Stat(words("dnd.item.head_start"), str(entry.charge_head_start), "move")


def _attacks(record: Record[Item], card_set: CardSet) -> Iterator[Block]:
    entry, derived, words = record.entry, record.derived, card_set.words
    kind = _ATTACKS[entry.ranged] if entry.ranged or entry.is_weapon() else "plain"
    yield from attack_blocks(kind, entry.attack, derived["attack_swords"], words)
    if entry.reroll:
        key = "attack_reroll" if entry.is_weapon() else "any_reroll"
        yield paragraph(rich(words.count(f"dnd.item.{key}", entry.reroll)))
    if entry.power_attack:
        yield from attack_blocks("power", entry.power_attack, derived["power_attack_swords"], words)
        key = "power_attack" if "special" in entry.power_attack else "power_attack_and_special"
        yield paragraph(rich(words(f"dnd.item.{key}"), card_set.symbols))


def _blocks(record: Record[Item], card_set: CardSet) -> Iterator[Block]:
    entry, words = record.entry, card_set.words
    if numbers := list(_numbers(entry, words)):
        yield stats(*numbers)
    yield from _attacks(record, card_set)
    yield from text_blocks(entry.text, card_set.symbols)
    topics = {"dnd.topics.power_attack": _POWER_ATTACK} if entry.power_attack else {}
    if record.derived["attack_swords"]:
        topics["dnd.topics.swords"] = SWORDS
    yield from caveat(topics, [entry.text or ""], words)
    if record.derived["charge"] and entry.show_derived:
        rows = (
            success_row(derived_odds(Charger(), card_set), "no"),
            success_row(record.derived["charge"]),
        )
        legend = words.rich("dnd.item.legend")
        yield from odds_strip(rows, legend, card_set)


def card(record: Record[Item], card_set: CardSet) -> Iterator[Piece]:
    entry, words = record.entry, card_set.words
    subtitle = words(f"dnd.types.{entry.type}")
    if entry.ranged:
        subtitle += f" · {words('dnd.ranged')}"
    if entry.outdoors_only:
        subtitle += f" · {words('dnd.outdoors_only')}"
    yield faces.card(
        record,
        card_set,
        subtitle=subtitle,
        blocks=_blocks(record, card_set),
        corner=Stat(words("dnd.level"), str(entry.level)) if entry.level else None,
        symbol=_SYMBOLS[entry.type],
        default_art=item_sign(entry),
        palette=_TRAP_PALETTE if entry.type == "trap" else _PALETTE,
    )
