"""What the wheel and its cover show."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import degrees
from typing import NamedTuple

from cardgen.games.heroclix.characters import schema
from cardgen.games.heroclix.characters.dial import INKS, row_symbol
from cardgen.games.heroclix.characters.miniatures import portrait
from cardgen.games.heroclix.characters.schema import Character
from cardgen.games.heroclix.characters.wheel_sizing import dial_of
from cardgen.games.heroclix.rules.powers import COLOR_OF, ROWS, SPECIAL
from cardgen.games.heroclix.wheel.geometry import HEAD, HOLE, RIM, Dial, Place
from cardgen.games.heroclix.wheel.hub import hub_lines
from cardgen.games.shared import faces
from cardgen.model.pieces import TOKEN, Piece
from cardgen.model.sets import CardSet, Record
from cardgen.model.words import Words

_SAY = "heroclix.characters"
_SMALLEST_TYPE = 6


class Cell(NamedTuple):
    place: Place
    text: str
    kind: str  # plain, power, special, ko or number
    size: float
    color: str | None = None


class Click(NamedTuple):
    angle: float  # in degrees, anticlockwise
    starts: bool
    cells: tuple[Cell, ...]


def dial_pieces(record: Record[Character], card_set: CardSet) -> Iterator[Piece]:
    entry, words, dial = record.entry, card_set.words, dial_of(record.entry)
    token = faces.token(record, card_set, value=None, default_art=portrait(entry)).front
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


def _clicks(entry: Character, dial: Dial, words: Words) -> Iterator[Click]:
    live = set(schema.live_clicks(entry))
    starts = {click for _, click in schema.starting_lines(entry)}
    knocked_out = tuple(
        Cell(dial.place(row), words(f"{_SAY}.ko"), "ko", 7.5 * dial.scale) for row in ROWS
    )
    for click in range(1, dial.positions + 1):
        cells = knocked_out
        if click in live:
            number = Cell(
                dial.place("number"), str(click), "number", max(6 * dial.scale, _SMALLEST_TYPE)
            )
            cells = (*(_cell(entry, row, click, dial) for row in ROWS), number)
        yield Click(degrees(dial.pitch) * (click - 1), click in starts, cells)


def _cell(entry: Character, row: str, click: int, dial: Dial) -> Cell:
    value, power = schema.cells(entry, row)[click - 1]
    text, size = (
        "–" if value is None else str(value),
        _type_size(value or 0, row, power) * dial.scale,
    )
    if power in COLOR_OF:
        return Cell(dial.place(row), text, "power", size, INKS[COLOR_OF[power]])
    return Cell(dial.place(row), text, "special" if power == SPECIAL else "plain", size)


def _type_size(value: int, row: str, power: str | None) -> float:
    """The largest that fills no more than the cell. A 1 is narrow, and so is damage's cell."""
    if row == "damage":
        return 10 if value < 10 else 7.5
    return 8.5 if value >= (10 if power == SPECIAL else 20) else 10


def _cover(entry: Character, dial: Dial, words: Words) -> Mapping[str, object]:
    abilities = {
        words(f"heroclix.size.{entry.size}").capitalize(): entry.size != "standard",
        words(f"{_SAY}.indomitable"): entry.indomitable,
        words(f"{_SAY}.sharpshooter"): entry.sharpshooter,
    }
    return {
        "head": HEAD,
        "window": tuple((x, -y) for x, y in dial.window),
        "symbols": tuple((row_symbol(entry, row), *_beside(dial, row)) for row in ROWS),
        "range": entry.range,
        "targets": entry.targets,
        "abilities": tuple(name for name, has in abilities.items() if has),
        "vehicle": entry.vehicle,
        "passenger": entry.passenger,
    }


def _beside(dial: Dial, row: str) -> tuple[float, float]:
    """The middle of a row's symbol, across and down: clear of the cut, and level with its cell."""
    left_side, right_side = dial.window[:2], dial.window[-2:]
    (x1, y1), (x2, y2) = right_side if row == "damage" else left_side
    raised = {"defense": 2.8, "damage": 6.6}.get(row, 0)  # where the cover's edge curves up
    depth = dial.place(row).depth - raised * min(dial.scale, 1)
    edge = x1 + (x2 - x1) * (-depth - y1) / (y2 - y1)
    if row == "damage":
        return edge + TOKEN.safe + 5 * dial.scale + 0.4, depth
    return edge - TOKEN.safe - 4 * dial.scale - 0.4, depth
