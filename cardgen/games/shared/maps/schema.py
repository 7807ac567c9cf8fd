"""What a user may write in a map."""

import re
from collections.abc import Collection, Mapping
from typing import Annotated, ClassVar

from pydantic import Field, PrivateAttr

from cardgen.games.shared.fields import inches
from cardgen.model import limits
from cardgen.model.diagnostics import Fault, quote
from cardgen.model.entries import PIECES, Entry, Model, piece
from cardgen.model.fields import (
    Color,
    FileName,
    Flag,
    Line,
    Prose,
    ValueType,
    choice,
    read_text,
    whole,
)
from cardgen.model.lengths import INCH, parse_length
from cardgen.model.maps import SCENERY, Board
from cardgen.model.written.values import Fields, Text, Value, fold

HIGHEST = 35  # the level that `z` stands for


def _read_letter(text: str) -> str:
    if len(letter := read_text(text, limits.NAME_LENGTH).replace("\ufe0f", "")) != 1:
        raise Fault("bad-value", f"{quote(text)} is not one letter or sign")
    return letter


def _read_size(text: str) -> float:
    size = parse_length(text, "in")
    if not 0.39 * INCH <= size <= 4 * INCH:
        hint = "give a width from 10mm (0.4in) to 4in, with its unit"
        raise Fault("out-of-range", f"{quote(text)} is too small or too large for a square", hint)
    return size


def _read_plan(text: str) -> str:
    if len(text) > limits.TEXT_LENGTH:
        message = (
            f"this has {len(text):,} characters; the limit is {limits.TEXT_LENGTH:,}, "
            f"and {limits.MAP_SQUARES:,} squares"
        )
        raise Fault("map-too-large", message, "split it into several maps")
    return read_text(text, limits.TEXT_LENGTH)


Plan = Annotated[str, ValueType(_read_plan, "a block of rows", is_text=True, is_prose=True)]
Places = Annotated[
    str,
    ValueType(
        lambda text: read_text(text, limits.TEXT_LENGTH), "a place such as C3-F3", is_text=True
    ),
]
_GRID = choice(
    "squares",
    "hexes",
    also={"square": "squares", "casillas": "squares"}
    | dict.fromkeys(("hex", "hexagons", "hexagonal", "hexágonos"), "hexes"),
)


class Letter(Model):
    """One line of a legend."""

    letter: Annotated[str, ValueType(_read_letter, "one letter or sign", is_text=True)] = Field(
        description="The letter or sign in the plan."
    )
    terrain: Line | None = Field(
        None,
        description="One of the game's terrains, `start`, `gap`, or a name of your own. "
        "Default: ordinary ground.",
    )
    color: Color | None = Field(None, description="Its colour. A terrain of your own needs one.")
    blocks: Flag | None = Field(None, description="Whether no figure can enter it.")
    start: Flag = Field(False, description="Whether it is part of a starting area.")
    level: Annotated[int, whole(1, HIGHEST)] = Field(
        1, description="Its level, unless `levels` gives another."
    )
    indoors: Flag | None = Field(None, description="Whether it is indoors. Default: as the map.")
    label: Line | None = Field(None, description="A letter or a short word to print on it.")
    scenery: Annotated[str, choice(*SCENERY)] | None = Field(
        None, description="What is painted on it. Default: something that suits its terrain."
    )

    other_names: ClassVar[Mapping[str, str]] = {"name": "terrain", "elevation": "level"}

    @classmethod
    def expand(cls, value: Value) -> Value:
        """Reads `h: hindering`, and `L: {terrain: lava, color: red}`."""
        if isinstance(value, Text) and (pair := re.fullmatch(r"(\S) ?[:= ] *(.+)", value.strip())):
            value = Fields([(value.part(pair[1]), value.part(pair[2]))], value.position)
        if not isinstance(value, Fields) or len(value) != 1:
            return value
        ((key, meaning),) = value.items()
        if fold(key) in cls.model_fields:
            return value
        letter = Text(key, value.position_of(key))
        letter.quoted = True  # `~` is a letter here, and not YAML's null
        rest = meaning.items() if isinstance(meaning, Fields) else [("terrain", meaning)]
        return value.holding([("letter", letter), *rest])


class Map(Entry):
    name: Line = Field(description="The map's name. A `source` brings its own.")
    pieces: list[Annotated[str, piece("map")]] = PIECES
    art: FileName | None = Field(
        None, description="A picture to lie under the grid, by its path relative to the file."
    )
    plan: Plan | None = Field(
        None, description="A letter for each square or hex, and a line for each row."
    )
    source: FileName | None = Field(None, description="An HCMaps file, in the place of a `plan`.")
    grid: Annotated[str, _GRID] | None = Field(
        None, description="What the map is made of. Default: the game's."
    )
    square_size: (
        Annotated[float, ValueType(_read_size, "a length, such as 25mm", write=inches)] | None
    ) = Field(None, description="The width of a square or a hex. Default: the game's.")
    legend: list[Letter] = Field([], description="What your own letters mean: `T: hindering`.")
    levels: Plan | None = Field(
        None, description="A second plan, with each square's level as a digit. A dot is level 1."
    )
    walls: list[Places] = Field([], description="Sides of squares: `C3 top`, or `C3-F3 top`.")
    doors: list[Places] = Field([], description="Doors, written as walls are.")
    windows: list[Places] = Field([], description="Glass walls, written as walls are.")
    ramps: list[Places] = Field([], description="Pairs of neighbouring squares: `C3-C4`.")
    starts: list[Places] = Field(
        [], description="Starting areas on any terrain, each by its corners: `A1-D2`."
    )
    indoors: Flag = Field(False, description="Whether the whole map is indoors.")
    rules: Prose | None = Field(None, description="The map's own rules.")

    other_names: ClassVar[Mapping[str, str]] = {
        "hex size": "square_size", "square": "square_size", "heights": "levels",
        "elevation": "levels", "starting areas": "starts", "indoor": "indoors", "special": "rules",
    }  # fmt: skip

    unprinted_fields: ClassVar[Collection[str]] = ("plan", "levels", "source")

    _board: Board | None = PrivateAttr(None)

    @property
    def board(self) -> Board | None:
        """What the entry describes, or nothing if it has errors."""
        return self._board

    def keep(self, board: Board) -> None:
        self._board = board
