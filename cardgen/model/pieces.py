"""What a game hands over to be printed. Nothing here knows a game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from cardgen.model.lengths import INCH, MM
from cardgen.model.looks import Look, Palette
from cardgen.model.markup import Rich

BLEED = 0.125 * INCH  # every face is drawn with this much; a sheet clips it

PieceKind = Literal["tokens", "cards", "tables"]
KINDS: tuple[PieceKind, ...] = ("tokens", "cards", "tables")


@dataclass(frozen=True)
class Shape:
    """The cut of a piece."""

    width: float
    height: float
    round: bool = False

    @property
    def safe(self) -> float:
        """How far text stays inside the cut."""
        return 1.5 * MM if self.round else 3 * MM

    @property
    def scale(self) -> float:
        """How much larger than on a poker card things are set, from 1 to 2."""
        short, long = sorted((self.width, self.height))
        return round(min(max(min(short / POKER.width, long / POKER.height), 1), 2), 2)

    @property
    def narrow(self) -> bool:
        """Whether it is too narrow for the layout of a poker card."""
        return self.width < 2.2 * INCH


TOKEN = Shape(1.5 * INCH, 1.5 * INCH, round=True)
POKER = Shape(2.5 * INCH, 3.5 * INCH)
CARD_SIZES = {
    "poker": POKER,
    "bridge": Shape(2.25 * INCH, 3.5 * INCH),
    "tarot": Shape(2.75 * INCH, 4.75 * INCH),
    "mini": Shape(1.75 * INCH, 2.5 * INCH),
}
FULL_PAGE = Shape(7 * INCH, 9.5 * INCH)  # fits Letter and A4, even with bleed


@dataclass(frozen=True)
class Art:
    """A picture file, or one or two stock pictures: a figure and its prop."""

    files: tuple[Path, ...]
    stock: bool = False
    focus: tuple[float, float] | None = (0.5, 0.5)  # None leaves it to the picture
    fit: str | None = None  # cover or contain; None leaves it to the picture
    zoom: float = 1


@dataclass(frozen=True)
class Block:
    """One part of a card's body. Fitting may split it within `text`, or move it whole."""

    template: str
    data: Mapping[str, object] = field(default_factory=dict)
    text: Rich = field(default_factory=Rich)
    at_foot: bool = False  # sits above the footer, not below the block before it
    keep_with_next: bool = False
    opens_face: bool = False
    continued: bool = False  # the rest of a block that began on the face before


@dataclass(frozen=True)
class Face:
    """All that one side of a piece depends on. It holds plain data, so its repr identifies it."""

    template: str
    shape: Shape
    palette: Palette
    look: Look
    context: Mapping[str, object]
    blocks: tuple[Block, ...] = ()
    art: Art | None = None


@dataclass(frozen=True)
class Piece:
    kind: PieceKind
    front: Face
    back: Face | None = None
