"""What a game hands over to be printed. Nothing here knows a game."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, NamedTuple, Protocol, get_args

from cardgen.model.diagnostics import Finding
from cardgen.model.lengths import INCH, MM
from cardgen.model.looks import Look, Palette
from cardgen.model.markup import Rich
from cardgen.model.outlines import (
    Contour,
    Outline,
    Point,
    circle,
    grown,
    hexagon,
    mirrored,
    rectangle,
)

BLEED = 0.125 * INCH  # every face is drawn with this much; a sheet clips it

PieceKind = Literal[
    "tokens", "cards", "tables", "standees", "dials", "footprints", "maps", "scenarios", "booklets"
]
KINDS: tuple[PieceKind, ...] = get_args(PieceKind)


@dataclass(frozen=True)
class Shape:
    """The cut of a piece: a rectangle, a circle, or any `edge` that fills the same box."""

    width: float
    height: float
    round: bool = False
    edge: Contour = ()
    holes: tuple[Contour, ...] = ()
    folds: tuple[tuple[Point, Point], ...] = ()
    small: bool = False  # whether it is cut out as closely as a token, though it is not round

    def outline(self, beyond: float = 0) -> Outline:
        """The edge and then the holes, moved so far away from the piece, or if negative into it."""
        plain = circle(self.width) if self.round else rectangle(self.width, self.height)
        return grown(self.edge or plain, beyond), *(grown(hole, -beyond) for hole in self.holes)

    @property
    def is_plain(self) -> bool:
        return not (self.edge or self.holes or self.folds)

    @property
    def is_rectangle(self) -> bool:
        return not (self.round or self.edge or self.holes)

    @property
    def is_token(self) -> bool:
        """Whether the piece is round, or is a counter."""
        return self.round or (self.small and (self.is_plain or self.is_hex))

    @property
    def is_card(self) -> bool:
        return self.is_plain and not self.is_token

    @property
    def is_hex(self) -> bool:
        return set(self.edge) == set(hexagon(self.height)) and not (self.holes or self.folds)

    @property
    def behind(self) -> "Shape":
        """The cut as it is seen from the back."""
        return replace(
            self,
            edge=self.edge and mirrored(self.edge),
            holes=tuple(map(mirrored, self.holes)),
            folds=tuple(((-x1, y1), (-x2, y2)) for (x1, y1), (x2, y2) in self.folds),
        )

    @property
    def safe(self) -> float:
        """How far text stays inside the cut."""
        return 1.5 * MM if self.round or self.small else 3 * MM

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
    """A picture file, or one or two stock pictures: a figure and its prop. With none, an emblem."""

    files: tuple[Path, ...]
    stock: bool = False
    focus: tuple[float, float] | None = (0.5, 0.5)  # None leaves it to the picture
    fit: str | None = None  # cover or contain; None leaves it to the picture
    zoom: float = 1
    initials: str = ""  # on the emblem
    sign: str = field(default="", kw_only=True)  # on the emblem, in the place of initials


@dataclass(frozen=True)
class Silhouette(Art):
    """The shape of the first of `files` that has one, with a point marked at `focus`.

    In a face's context, it reaches the template as the `src` of a picture.
    """

    finished: bool = False  # whether the first file is a silhouette already, to be shown as it is


_ALIKE = 0.015  # how far proportions may differ: 63 × 88 mm still makes a poker card
_USUAL_DPI = (300, 600, 1200)


@dataclass(frozen=True)
class Finished(Art):
    """A picture of a whole face: an entry's `face`, or a set's frame."""

    size: tuple[float, float] = (1, 1)  # in pixels; only the proportions, for an SVG
    top: str | None = None  # the colour of a frame, where it lies under a piece's name

    def bleed_on(self, shape: Shape) -> float | None:
        """Gives the bleed that the picture includes, or None if it does not suit the shape."""
        width, height = self.size
        bare, bled = (
            abs(width / height * (shape.height + 2 * each) / (shape.width + 2 * each) - 1)
            for each in (0, BLEED)
        )
        if min(bare, bled) > _ALIKE:
            return None
        if abs(shape.width / shape.height - 1) > 0.1:
            return BLEED if bled < bare else 0
        # Bleed hardly changes the proportions of a near square, so its pixels tell.
        inches = (shape.width + 2 * BLEED) / INCH
        return BLEED if any(abs(width / dpi - inches) <= 0.015 for dpi in _USUAL_DPI) else 0


@dataclass(frozen=True)
class Picture(Art):
    """The picture of a declared field. It reaches the template as `art` does."""


@dataclass(frozen=True)
class Block:
    """One part of a card's body. Fitting may split it within `text`, or move it whole."""

    template: str
    data: Mapping[str, object] = field(default_factory=dict)
    text: Rich = field(default_factory=Rich)
    at_foot: bool = False  # sits above the footer, not below the block before it
    keep_with_next: bool = False
    opens_face: bool = False
    on_back: bool = False  # goes on the second face if one face does not hold the card
    continued: bool = False  # the rest of a block that began on the face before
    wraps: bool = False  # its `stats` take as many rows as they need


class LabelledNumber(Protocol):
    @property
    def label(self) -> str: ...
    @property
    def value(self) -> str: ...


class CounterText(NamedTuple):
    """What a counter shows. Its template gets these as `counter`, with a box for each."""

    name: Rich
    caption: Rich
    stats: tuple[LabelledNumber, ...]
    has_art: bool


class Fuller(NamedTuple):
    """What differs in a version of a face that says more."""

    blocks: tuple[Block, ...]
    context: Mapping[str, object]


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
    frame: Finished | None = None
    fuller: tuple[Fuller, ...] = ()  # the first of these that has room prints in its place


@dataclass(frozen=True)
class Piece:
    kind: PieceKind
    front: Face
    back: Face | None = None  # its shape is the front's `behind`
    part: str = ""  # added to the entry's id, such as `wheel`
    # Given if the back holds rules. Such a back prints beside its front where no backs do.
    overflow: "Overflow | None" = None
    copies: int = 1  # for each copy of its entry
    once: bool = False  # whether one serves all the copies of its entry
    layouts: tuple[str, str] = ("", "")  # the keys of those that draw its front and its back

    @property
    def takes_pictures(self) -> bool:
        """Whether a finished picture can be its front. One that is assembled has none."""
        return self.kind in ("tokens", "cards", "tables")

    @property
    def has_panel(self) -> bool:
        return self.kind in ("cards", "tables", "scenarios")


@dataclass(frozen=True)
class Overflow:
    """What prints if the rules prove too long for a piece's back."""

    back: Face
    card: Piece | None = None  # none if the entry has asked for its card
    warning: Finding | None = None
