"""What each piece of an object holds."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cardgen.games.heroclix.common import with_text
from cardgen.games.heroclix.objects.schema import Object, Treasure
from cardgen.games.shared import faces
from cardgen.games.shared.blocks import Stat, panel, text_blocks
from cardgen.games.shared.caveats import caveat, topic
from cardgen.games.shared.default_art import THINGS
from cardgen.model.looks import Palette, palette
from cardgen.model.markup import rich
from cardgen.model.pieces import Piece
from cardgen.model.sets import CardSet, Record
from cardgen.model.words import Words

_OBJECT_RINGS = {"light": "#0f6f7c", "heavy": "#3b4350"}
_TREASURE_RINGS = {"light": "#f0b823", "heavy": "#8a4b12"}

_TOPICS = {"heroclix.object_damage": topic("damage|deals?\\b|throw", "daño|lanz|arroj")}


def _colors(entry: Object | Treasure) -> Palette:
    if isinstance(entry, Treasure):
        return palette(_TREASURE_RINGS[entry.weight])
    return palette(_OBJECT_RINGS[entry.weight])


def _value(record: Record[Any], words: Words) -> Stat:
    weight, points = record.entry.weight, record.entry.points
    bonus = f"+{record.derived['close_damage_bonus']}"
    if points is None:
        return Stat(words(f"heroclix.object.{weight}"), bonus, "damage")
    if isinstance(record.entry, Treasure):
        return Stat(words(f"heroclix.treasure.{weight}"), str(points), "treasure")
    label = words("heroclix.priced_object", weight=words(f"heroclix.weight.{weight}"), n=points)
    return Stat(label, bonus, "damage")


def token_pieces(record: Record[Any], card_set: CardSet) -> Iterator[Piece]:
    colors, art = _colors(record.entry), THINGS.fitting(record.name)
    value = _value(record, card_set.words)
    token = faces.token(record, card_set, value=value, default_art=art, palette=colors)
    entry = record.entry
    texts = entry.text, None if "card" in entry.asked_for() else entry.flavor
    if text := [rich(each, card_set.symbols) for each in texts if each]:
        (card,) = card_pieces(record, card_set)
        token = with_text(token, text, card, record, card_set, "text")
    yield token


def card_pieces(record: Record[Any], card_set: CardSet) -> Iterator[Piece]:
    entry, derived, words = record.entry, record.derived, card_set.words
    colors, art = _colors(entry), THINGS.fitting(record.name)
    kinds = [words("heroclix.treasure_card")] if isinstance(entry, Treasure) else []
    attacks = (
        (words("heroclix.reminders.abilities.swung"), f"+{derived['close_damage_bonus']}"),
        (words("heroclix.reminders.abilities.thrown"), str(derived["throw_damage"])),
    )
    points = Stat(words("heroclix.characters.points"), str(entry.points))
    card = faces.card(
        record,
        card_set,
        subtitle=" · ".join([*kinds, words(f"heroclix.object.{entry.weight}")]),
        corner=None if entry.points is None else points,
        default_art=art,
        palette=colors,
        blocks=[
            *text_blocks(entry.text, card_set.symbols),
            *caveat(_TOPICS, [entry.text or ""], words),
            panel(words("heroclix.reminders.abilities.damage"), attacks),
        ],
    )
    yield replace(card, part="card")
