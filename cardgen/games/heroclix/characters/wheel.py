"""What the wheel and its cover show."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import degrees
from typing import NamedTuple

from cardgen.games.heroclix.characters import schema
from cardgen.games.heroclix.characters.dial import row_symbol
from cardgen.games.heroclix.characters.schema import Character
from cardgen.games.heroclix.geometry.wheel import (
    HEAD,
    HOLE,
    RIM,
    Dial,
    Place,
    dial_for,
    hub_lines,
    symbol_place,
    type_size,
)
from cardgen.games.heroclix.rules.powers import COLOR_OF, ROWS, SPECIAL
from cardgen.games.shared import faces
from cardgen.model.dial_grid import INKS
from cardgen.model.pieces import Piece
from cardgen.model.sets import CardSet, Record
from cardgen.model.words import Words

_SAY = "heroclix.characters"
_SMALLEST_TYPE = 6


class WheelCell(NamedTuple):
    place: Place
    text: str
    kind: str  # plain, power, special, ko or number
    size: float
    color: str | None = None


class WheelClick(NamedTuple):
    angle: float  # in degrees, anticlockwise
    starts: bool
    cells: tuple[WheelCell, ...]


def wheel_and_cover(
    record: Record[Character], card_set: CardSet, default_art: str
) -> Iterator[Piece]:
    entry, words = record.entry, card_set.words
    dial = dial_for(schema.last_click(entry), entry.dial_size)
    token = faces.token(record, card_set, value=None, default_art=default_art).front
    both = {"scale": dial.scale, "hole": HOLE}
    cover = {
        "name": record.name,
        "backdrop": card_set.game.backdrop,
        **both,
        **_cover(entry, dial, words),
    }
    wheel = both | {
        "rim": RIM,
        "name_lines": hub_lines(record.name, dial),
        "clicks": tuple(_clicks(entry, dial, words)),
    }
    yield Piece(
        "dials",
        replace(token, template="heroclix/cover.html", shape=dial.cover, context=cover),
        part="cover",
    )
    yield Piece(
        "dials",
        replace(token, template="heroclix/wheel.html", shape=dial.wheel, context=wheel, art=None),
        part="wheel",
    )


def _clicks(entry: Character, dial: Dial, words: Words) -> Iterator[WheelClick]:
    live = set(schema.live_clicks(entry))
    starts = {click for _, click in schema.starting_lines(entry)}
    knocked_out = tuple(
        WheelCell(dial.place(row), words(f"{_SAY}.ko"), "ko", 7.5 * dial.scale) for row in ROWS
    )
    for click in range(1, dial.positions + 1):
        cells = knocked_out
        if click in live:
            number = WheelCell(
                dial.place("number"), str(click), "number", max(6 * dial.scale, _SMALLEST_TYPE)
            )
            cells = (*(_cell(entry, row, click, dial) for row in ROWS), number)
        yield WheelClick(degrees(dial.pitch) * (click - 1), click in starts, cells)


def _cell(entry: Character, row: str, click: int, dial: Dial) -> WheelCell:
    value, power = schema.cells(entry, row)[click - 1]
    text, size = (
        "–" if value is None else str(value),
        type_size(value or 0, row, power) * dial.scale,
    )
    if power in COLOR_OF:
        return WheelCell(dial.place(row), text, "power", size, INKS[COLOR_OF[power]])
    return WheelCell(dial.place(row), text, "special" if power == SPECIAL else "plain", size)


def _cover(entry: Character, dial: Dial, words: Words) -> Mapping[str, object]:
    abilities = {
        words(f"heroclix.size.{entry.size}").capitalize(): entry.size != "standard",
        words(f"{_SAY}.indomitable"): entry.indomitable,
        words(f"{_SAY}.sharpshooter"): entry.sharpshooter,
    }
    return {
        "head": HEAD,
        "window": tuple((x, -y) for x, y in dial.window),
        "symbols": tuple((row_symbol(entry, row), *symbol_place(dial, row)) for row in ROWS),
        "range": entry.range,
        "targets": entry.targets,
        "abilities": tuple(name for name, has in abilities.items() if has),
        "vehicle": entry.vehicle,
        "passenger": entry.passenger,
    }
