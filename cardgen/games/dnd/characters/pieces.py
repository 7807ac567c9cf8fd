"""What a hero's or monster's card, token and standee hold."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.games.dnd.characters.checks import misspelt_class
from cardgen.games.dnd.characters.schema import CLASSES, Character, carried, known_class
from cardgen.games.dnd.common import (
    SWORDS,
    OddsRow,
    attack_blocks,
    average,
    die_symbol,
    odds_strip,
    success_row,
)
from cardgen.games.dnd.rules.charge import (
    ARMOUR_CLASSES,
    DISTANCES,
    FIGHTER_BONUS,
    WITH_A_CHARGE_RULE,
)
from cardgen.games.shared import faces
from cardgen.games.shared.blocks import Stat, hundredths, paragraph, stats, text_blocks
from cardgen.games.shared.caveats import caveat, texts_of, topic
from cardgen.games.shared.default_art import CREATURES, EMBLEM
from cardgen.games.shared.miniatures import Miniature, Miniatures, Stance
from cardgen.games.shared.powers import power_blocks
from cardgen.model.lengths import INCH
from cardgen.model.looks import palette
from cardgen.model.markup import literal, rich
from cardgen.model.pieces import Block, Piece
from cardgen.model.sets import CardSet, Derived, Record
from cardgen.model.words import Words

_CLASS_ART = {
    "fighter": "⚔️", "druid": "🌿", "rogue": "🥷", "wizard": "🧙", "cleric": "🕯️", "barbarian": "🪓",
}  # fmt: skip
_STANCE = Stance.inches(0.95, 0.85, 1.5)
_MONSTER_PALETTE = palette("#2b4a2f")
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
    values = {key: getattr(entry, key) for key in _SYMBOLS} | {"undead": entry.undead or None}
    given = {key: value for key, value in values.items() if isinstance(value, int)}
    labels = "dnd.stats" if len(given) < 4 else "dnd.short_stats"
    boxes = [Stat(words(f"{labels}.{key}"), str(n), _SYMBOLS[key]) for key, n in given.items()]
    in_rows = (boxes[:3], boxes[3:]) if len(boxes) > 4 else (boxes,)  # a row holds at most four
    yield from (stats(*row) for row in in_rows if row)
    if lists := entry.by_level():
        count = max(map(len, lists.values()))
        rows = tuple(
            (words(f"dnd.stats.{key}"), _SYMBOLS[key], (*row, *"–" * (count - len(row))))
            for key, row in lists.items()
        )
        data = {"label": words("dnd.level"), "levels": tuple(range(1, count + 1)), "rows": rows}
        yield Block("dnd/levels.html", data)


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
    yield from text_blocks(entry.text, card_set.symbols)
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
    if derived["can_charge"] and entry.show_derived:
        yield from _charge_panels(record, card_set)


def _charge_panels(record: Record[Character], card_set: CardSet) -> Iterator[Block]:
    words = card_set.words
    rows = _odds_rows(record.derived["charge"], words)
    if outdoors := record.derived["charge_outdoors"]:
        rows += _odds_rows(outdoors, words, words("dnd.strip.outdoors"))
    losses = {cell for row in rows if row.symbol == "life" for cell in row.cells}
    if len(losses) == 1:  # with the usual dice, a charge costs the same at any distance
        rows = [row for row in rows if row.symbol != "life"]
        legend = words("dnd.strip.legend_even_loss", loss=losses.pop())
    else:
        legend = words("dnd.strip.legend")
    if (name := known_class(record.entry.character_class)) in WITH_A_CHARGE_RULE:
        legend += "\n" + words(f"dnd.class_rules.{name}", bonus=FIGHTER_BONUS)
    elif any(misspelt_class(record.entry, card_set)):
        legend += "\n" + words("dnd.strip.no_class_rule")
    if any(item.charge_head_start for item in carried(record.entry, card_set)):
        legend += "\n" + words("dnd.strip.head_start")
    counted = _items_counted(record.entry, card_set)
    strip = odds_strip(rows, rich(legend), card_set, counted)
    for block in (*strip, _best_wounds(record.derived["charge"], words)):
        yield replace(block, on_back=True)


def _items_counted(entry: Character, card_set: CardSet) -> str:
    words = card_set.words
    helping = [item for item in carried(entry, card_set) if item.helps_a_charge()]
    phrases = []
    for outdoors, key in ((False, "counted"), (True, "counted_outdoors")):
        if names := [item.name for item in helping if item.outdoors_only == outdoors]:
            phrases.append(words(f"dnd.strip.{key}", items=", ".join(names)))
    return " · ".join(phrases) or words("dnd.strip.none_counted")


def card(record: Record[Character], card_set: CardSet) -> Iterator[Piece]:
    entry, words = record.entry, card_set.words
    written, miniature = entry.character_class, _miniature(entry, card_set)
    label = words(f"dnd.classes.{written}") if written in CLASSES else written
    yield faces.card(
        record,
        card_set,
        subtitle=" · ".join(filter(None, (words(f"dnd.roles.{entry.role}"), label))),
        blocks=_blocks(record, card_set),
        corner=Stat(words("dnd.level"), str(entry.level)) if entry.level else None,
        symbol="swords" if entry.role == "hero" else "skull",
        default_art=miniature.default_art,
        palette=miniature.palette,
    )


def _best_wounds(table: Sequence[Derived], words: Words) -> Block:
    """For each Armour Class, the best chance and the nearest distance that gives it."""
    chances, distances = [], []
    for armour in ARMOUR_CLASSES:
        by_distance = [row["wound_chance"][armour] for row in table]
        best = max(by_distance)
        chances.append(words("shared.percent", n=hundredths(best)))
        distances.append(str(DISTANCES[by_distance.index(best)]) if best else "–")
    data = {
        "labels": tuple(words(f"dnd.wounds.{key}") for key in ("armour", "best", "distance")),
        "armour_classes": tuple(ARMOUR_CLASSES),
        "chances": tuple(chances),
        "distances": tuple(distances),
    }
    return Block("dnd/best_wounds.html", data, at_foot=True)


def _odds_rows(table: Sequence[Derived], words: Words, title: str = "") -> list[OddsRow]:
    return [
        success_row(table, title=title),
        OddsRow("sword", tuple(average(odds["mean_swords"], words) for odds in table)),
        OddsRow("life", tuple(average(odds["mean_hit_points_lost"], words) for odds in table)),
    ]


def _miniature(entry: Character, card_set: CardSet) -> Miniature:
    size = entry.token_size or INCH
    if entry.role == "monster":
        return Miniature(_STANCE, CREATURES.fitting(entry.name), _MONSTER_PALETTE, token_size=size)
    art = _CLASS_ART.get(known_class(entry.character_class) or "", EMBLEM)
    return Miniature(_STANCE, art, token_size=size)


MINIATURES = Miniatures(_miniature)
