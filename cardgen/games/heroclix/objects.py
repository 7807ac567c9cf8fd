"""The `objects` and `treasures` sections. A Treasure is an object that is worth points."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Annotated, Any, ClassVar

from pydantic import Field

from cardgen.games.heroclix.rules.objects import LEAST_THROW_RANGE, WEIGHTS
from cardgen.games.heroclix.text_backs import with_text
from cardgen.games.shared import faces
from cardgen.games.shared.blocks import Stat, panel, paragraph
from cardgen.games.shared.caveats import caveat, topic
from cardgen.games.shared.default_art import THINGS
from cardgen.model.entries import PIECES, Entry, piece
from cardgen.model.fields import Prose, choice, whole
from cardgen.model.looks import Palette, palette
from cardgen.model.markup import rich
from cardgen.model.pieces import Piece
from cardgen.model.sets import CardSet, Derived, Record, Section
from cardgen.model.words import Words

_OBJECT_RINGS = {"light": "#0f6f7c", "heavy": "#3b4350"}
_TREASURE_RINGS = {"light": "#f0b823", "heavy": "#8a4b12"}

_TOPICS = {"heroclix.object_damage": topic("damage|deals?\\b|throw", "daño|lanz|arroj")}
_OTHER_WORDS = {
    "l": "light", "light object": "light", "ligero": "light", "objeto ligero": "light",
    "h": "heavy", "heavy object": "heavy", "pesado": "heavy", "objeto pesado": "heavy",
}  # fmt: skip

Weight = Annotated[str, choice(*WEIGHTS, also=_OTHER_WORDS)]


class _Liftable(Entry):
    pieces: list[Annotated[str, piece("token", "card")]] = PIECES
    weight: Weight = Field(description="Lifting a heavy one takes Super Strength.")
    text: Prose | None = Field(None, description="Its own rules, for the token's back.")

    other_names: ClassVar[Mapping[str, str]] = {"wt": "weight", "type": "weight", "object": "name"}


class Object(_Liftable):
    points: Annotated[int, whole(0, 999)] | None = Field(None, description="What it costs a force.")

    other_names: ClassVar[Mapping[str, str]] = {"pts": "points", "cost": "points"}


class Treasure(_Liftable):
    weight: Weight = Field("light", description=Object.model_fields["weight"].description)
    points: Annotated[int, whole(0, 999)] | None = Field(
        None, description="The victory points that it is worth."
    )

    other_names: ClassVar[Mapping[str, str]] = {
        "pts": "points", "vp": "points", "victory points": "points", "value": "points",
        "worth": "points", "treasure": "name",
    }  # fmt: skip


def _derive(entry: _Liftable, card_set: CardSet) -> Derived:
    weight = WEIGHTS[entry.weight]
    return {
        "close_damage_bonus": weight.close_bonus,
        "throw_damage": weight.thrown_damage,
        "throw_range": LEAST_THROW_RANGE,
        "needs_super_strength": weight.needs_super_strength,
    }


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


def _token(record: Record[Any], card_set: CardSet) -> Iterator[Piece]:
    colors, art = _colors(record.entry), THINGS.fitting(record.name)
    value = _value(record, card_set.words)
    token = faces.token(record, card_set, value=value, default_art=art, palette=colors)
    entry = record.entry
    texts = entry.text, None if "card" in entry.asked_for() else entry.flavor
    if text := [rich(each, card_set.symbols) for each in texts if each]:
        (card,) = _card(record, card_set)
        token = with_text(token, text, card, record, card_set, "text")
    yield token


def _card(record: Record[Any], card_set: CardSet) -> Iterator[Piece]:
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
            *([paragraph(rich(entry.text, card_set.symbols))] if entry.text else []),
            *caveat(_TOPICS, [entry.text or ""], words),
            panel(words("heroclix.reminders.abilities.damage"), attacks),
        ],
    )
    yield replace(card, part="card")


OBJECTS = Section(
    "objects",
    "Things to pick up, swing and throw, as 1.5-inch tokens.",
    Object,
    _token,
    _derive,
    more_pieces={"card": _card},
)
TREASURES = Section(
    "treasures",
    "Objects that are worth victory points, as 1.5-inch tokens.",
    Treasure,
    _token,
    _derive,
    more_pieces={"card": _card},
)
