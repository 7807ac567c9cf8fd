"""The `objects` and `treasures` sections. A Treasure is an object that is worth points."""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from cardgen.games.heroclix.rules.objects import LEAST_THROW_RANGE, WEIGHTS
from cardgen.games.shared import faces
from cardgen.games.shared.blocks import Stat
from cardgen.games.shared.checks import no_flavor_on_token
from cardgen.games.shared.stock_nouns import THINGS
from cardgen.model.entries import PIECES, Entry, piece
from cardgen.model.fields import choice, whole
from cardgen.model.looks import palette
from cardgen.model.pieces import Piece
from cardgen.model.sets import CardSet, Derived, Record, Section

_OBJECT_RINGS = {"light": "#0f6f7c", "heavy": "#3b4350"}
_TREASURE_RINGS = {"light": "#f0b823", "heavy": "#8a4b12"}

Weight = Annotated[str, choice(*WEIGHTS, also={"l": "light", "h": "heavy"})]


class Object(Entry):
    pieces: list[Annotated[str, piece("token")]] = PIECES
    weight: Weight = Field(description="Lifting a heavy one takes Super Strength.")

    other_names: ClassVar[Mapping[str, str]] = {"wt": "weight", "type": "weight", "object": "name"}


class Treasure(Object):
    weight: Weight = Field("light", description=Object.model_fields["weight"].description)
    points: Annotated[int, whole(0, 999)] | None = Field(
        None, description="The victory points that it is worth."
    )

    other_names: ClassVar[Mapping[str, str]] = {
        "pts": "points", "vp": "points", "victory points": "points", "value": "points",
        "worth": "points", "treasure": "name",
    }  # fmt: skip


def _derive(entry: Object, card_set: CardSet) -> Derived:
    weight = WEIGHTS[entry.weight]
    return {
        "close_damage_bonus": weight.close_bonus,
        "throw_damage": weight.thrown_damage,
        "throw_range": LEAST_THROW_RANGE,
        "needs_super_strength": weight.needs_super_strength,
    }


def _damage_bonus(weight: str, derived: Derived, card_set: CardSet) -> Stat:
    label = card_set.words(f"heroclix.object.{weight}")
    return Stat(label, f"+{derived['close_damage_bonus']}", "damage")


def _object_pieces(record: Record[Object], card_set: CardSet) -> Iterator[Piece]:
    weight = record.entry.weight
    yield faces.token(
        record,
        card_set,
        value=_damage_bonus(weight, record.derived, card_set),
        default_art=THINGS.fitting(record.name),
        palette=palette(_OBJECT_RINGS[weight]),
    )


def _treasure_pieces(record: Record[Treasure], card_set: CardSet) -> Iterator[Piece]:
    weight, points = record.entry.weight, record.entry.points
    if points is None:
        value = _damage_bonus(weight, record.derived, card_set)
    else:
        value = Stat(card_set.words(f"heroclix.treasure.{weight}"), str(points), "treasure")
    yield faces.token(
        record,
        card_set,
        value=value,
        default_art=THINGS.fitting(record.name),
        palette=palette(_TREASURE_RINGS[weight]),
    )


OBJECTS = Section(
    "objects",
    "Things to pick up, swing and throw, as 1.5-inch tokens.",
    Object,
    _object_pieces,
    _derive,
    (no_flavor_on_token,),
)
TREASURES = Section(
    "treasures",
    "Objects that are worth victory points, as 1.5-inch tokens.",
    Treasure,
    _treasure_pieces,
    _derive,
    (no_flavor_on_token,),
)
