"""A hero's or monster's card."""

from collections.abc import Iterator

from cardgen.games.dnd import odds
from cardgen.games.dnd.characters.miniatures import portrait, side_palette
from cardgen.games.dnd.characters.schema import Character, carried
from cardgen.games.dnd.classes import CLASS_ART, WITH_A_CHARGE_RULE, known_class, misspelt_class
from cardgen.games.dnd.common import SWORDS, attack_blocks, die_symbol
from cardgen.games.dnd.rules.charge import FIGHTER_BONUS
from cardgen.games.dnd.wounds import best_wounds
from cardgen.games.shared import faces
from cardgen.games.shared.blocks import Stat, paragraph, stats
from cardgen.games.shared.caveats import caveat, texts_of, topic
from cardgen.games.shared.powers import power_blocks
from cardgen.model.markup import literal, rich
from cardgen.model.pieces import Block, Piece
from cardgen.model.sets import CardSet, Record
from cardgen.model.words import Words

_SYMBOLS = {
    "hit_points": "life", "armour_class": "shield", "move": "boot", "spell_points": "magic",
    "undead": "skull",
}  # fmt: skip
_TOPICS = {
    "swords": SWORDS,
    "turning": topic(r"turn(?:ed|ing)\b|turns? (?:it|him|her|undead)\b|skull", "expuls|calavera"),
    "charge": topic(r"charg|re-?roll", r"carg[au]|relan[zc]"),
}


def _numbers(entry: Character, words: Words) -> Iterator[Block]:
    if lists := entry.by_level():
        count = max(map(len, lists.values()))
        rows = tuple(
            (words(f"dnd.stats.{key}"), _SYMBOLS[key], (*row, *"–" * (count - len(row))))
            for key, row in lists.items()
        )
        data = {"label": words("dnd.level"), "levels": tuple(range(1, count + 1)), "rows": rows}
        yield Block("dnd/levels.html", data)
    values = {key: getattr(entry, key) for key in _SYMBOLS} | {"undead": entry.undead or None}
    given = {key: value for key, value in values.items() if isinstance(value, int)}
    labels = "dnd.stats" if len(given) < 4 else "dnd.short_stats"
    boxes = [Stat(words(f"{labels}.{key}"), str(n), _SYMBOLS[key]) for key, n in given.items()]
    in_rows = (boxes[:3], boxes[3:]) if len(boxes) > 4 else (boxes,)  # five would break a label
    yield from (stats(*row) for row in in_rows if row)


def _blocks(record: Record[Character], card_set: CardSet) -> Iterator[Block]:
    entry, derived, words = record.entry, record.derived, card_set.words
    yield from _numbers(entry, words)
    kind = "close" if entry.ranged_attack else "plain"
    yield from attack_blocks(kind, entry.attack, derived["attack_swords"], words)
    yield from attack_blocks("ranged", entry.ranged_attack, derived["ranged_attack_swords"], words)
    if entry.undead:
        before, after = words("dnd.turning", n=entry.undead).split("$die")
        yield paragraph(rich(before) + die_symbol("skull", words) + rich(after))
    yield from power_blocks(entry.powers, card_set.symbols)
    if entry.text:
        yield paragraph(rich(entry.text, card_set.symbols))
    if entry.items:
        names = ", ".join(item.name for item in carried(entry, card_set))
        yield paragraph(literal(names), lead=words("dnd.items"))
    shown = {
        "swords": derived["attack_swords"] or derived["ranged_attack_swords"],
        "turning": entry.undead,
        "charge": derived["can_charge"],
    }
    topics = {f"dnd.topics.{key}": _TOPICS[key] for key in shown if shown[key]}
    yield from caveat(topics, texts_of(entry.powers, entry.text), words)
    if derived["can_charge"]:
        yield from _odds_strip(record, card_set)


def _odds_strip(record: Record[Character], card_set: CardSet) -> Iterator[Block]:
    words = card_set.words
    rows = odds.odds_rows(record.derived["charge"], words)
    if outdoors := record.derived["charge_outdoors"]:
        rows += odds.odds_rows(outdoors, words, words("dnd.strip.outdoors"))
    losses = {cell for row in rows if row.symbol == "life" for cell in row.cells}
    if len(losses) == 1:  # as with the usual dice, where skulls average what a failure costs
        rows = [row for row in rows if row.symbol != "life"]
        legend = words("dnd.strip.legend_even_loss", loss=losses.pop())
    else:
        legend = words("dnd.strip.legend")
    if (name := known_class(record.entry.character_class)) in WITH_A_CHARGE_RULE:
        legend += "\n" + words(f"dnd.class_rules.{name}", bonus=FIGHTER_BONUS)
    elif any(misspelt_class(record.entry.character_class)):
        legend += "\n" + words("dnd.strip.no_class_rule")
    if any(item.charge_head_start for item in carried(record.entry, card_set)):
        legend += "\n" + words("dnd.strip.head_start")
    counted = _items_counted(record.entry, card_set)
    *notes, strip = odds.strip(words("dnd.strip.title"), rows, rich(legend), card_set, counted)
    yield from (*notes, best_wounds(record.derived["charge"], words), strip)


def _items_counted(entry: Character, card_set: CardSet) -> str:
    words = card_set.words
    helping = [item for item in carried(entry, card_set) if item.helps_a_charge()]
    phrases = []
    for outdoors, key in ((False, "counted"), (True, "counted_outdoors")):
        if names := [item.name for item in helping if item.outdoors_only == outdoors]:
            phrases.append(words(f"dnd.strip.{key}", items=", ".join(names)))
    return " · ".join(phrases) or words("dnd.strip.none_counted")


def character_card(record: Record[Character], card_set: CardSet) -> Iterator[Piece]:
    entry, words = record.entry, card_set.words
    written = entry.character_class
    label = words(f"dnd.classes.{written}") if written in CLASS_ART else written
    yield faces.card(
        record,
        card_set,
        subtitle=" · ".join(filter(None, (words(f"dnd.roles.{entry.role}"), label))),
        blocks=_blocks(record, card_set),
        corner=Stat(words("dnd.level"), str(entry.level)) if entry.level else None,
        symbol="swords" if entry.role == "hero" else "skull",
        default_art=portrait(entry),
        palette=side_palette(entry),
    )
