"""A diagram of a rule, as a block of a card: views side by side, a caption and a key.

A view is drawn with marks. Their lengths are in cells; x runs right and y down. Each mark has a
role, which templates/shared/blocks/diagram.html turns into ink.
"""

from cmath import rect
from collections.abc import Iterable, Mapping
from dataclasses import replace
from math import pi, sqrt
from typing import Literal, NamedTuple

from cardgen.games.shared.blocks import Shown
from cardgen.model.fit_guesses import diagram_fits, diagrams_fit_on_two_sides
from cardgen.model.markup import Rich
from cardgen.model.pieces import Block, Shape

Spot = complex  # x + yj
Role = Literal[
    "cell", "marked", "ground", "thing", "you", "friend", "foe", "gone", "badge",
    "line", "dashed", "head", "cross", "cutout",
]  # fmt: skip

HEX_RADIUS = 1 / sqrt(3)
_HEAD = 0.26  # an arrowhead's length


class Stroke(NamedTuple):
    role: Role
    path: str  # as in SVG


class Label(NamedTuple):
    text: str | Rich
    at: Spot
    size: float = 0.48  # in cells; the template never sets it below 6 pt


Marks = list[Stroke | Label]


def _xy(spot: Spot) -> str:
    return f"{spot.real:.3f} {spot.imag:.3f}"


def _through(spots: Iterable[Spot]) -> str:
    return "M" + "L".join(map(_xy, spots))


def _ring(centre: Spot, radius: float) -> str:
    left, right = _xy(centre - radius), _xy(centre + radius)
    arc = f"A{radius:.3f} {radius:.3f} 0 0 1 "
    return f"M{left}{arc}{right}{arc}{left}Z"


def box(at: Spot, role: Role, width: float = 1, height: float = 1) -> Marks:
    corners = (complex(x * width, y * height) / 2 for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)))
    return [Stroke(role, _through(at + corner for corner in corners) + "Z")]


def squares(columns: Iterable[int], rows: Iterable[int], role: Role = "cell") -> Marks:
    down = list(rows)
    return [mark for x in columns for y in down for mark in box(complex(x, y), role)]


def hexagon(at: Spot, role: Role = "cell") -> Marks:
    corners = (at + rect(HEX_RADIUS, (turn + 0.5) * pi / 3) for turn in range(6))
    return [Stroke(role, _through(corners) + "Z")]


def disc(at: Spot, radius: float, role: Role) -> Marks:
    return [Stroke(role, _ring(at, radius))]


def cross(at: Spot, size: float, role: Role = "cross") -> Marks:
    arms = (size / 2 * (1 + 1j), size / 2 * (1 - 1j))
    return [Stroke(role, "".join(_through((at - arm, at + arm)) for arm in arms))]


def figure(at: Spot, role: Role, height: float = 0.8, width: float = 0) -> Marks:
    """A figure is drawn as a pawn. A foe has horns, so that it stands out without colour."""
    half = (width or 0.75 * height) / 2
    radius = min(0.2 * height, 0.62 * half)
    head, foot = at + (radius - height / 2) * 1j, at + height / 2 * 1j
    neck = head + 0.95j * radius
    left, right = foot - half, foot + half
    curves = (left - 0.25j * height, neck - 0.9 * half, neck), (
        neck + 0.9 * half, right - 0.25j * height, right,
    )  # fmt: skip
    body = f"M{_xy(left)}" + "".join("C" + " ".join(map(_xy, curve)) for curve in curves) + "Z"
    marks: Marks = [Stroke(role, body), *disc(head, radius, role)]
    for side in (-1, 1) if role == "foe" else ():
        horn = (0.9 * side, 1.5 * side - 1.2j, 0.2 * side - 0.8j)
        marks.append(Stroke(role, _through(head + radius * spot for spot in horn) + "Z"))
    return marks


def line(*spots: Spot, role: Role = "line") -> Marks:
    return [Stroke(role, _through(spots))]


def arrow(
    start: Spot, end: Spot, role: Role = "line", rise: float = 0, head: float = _HEAD
) -> Marks:
    """With `rise`, the arrow arches that many cells above the straight line."""
    control = (start + end) / 2 - 2j * rise
    way = (end - control) / abs(end - control) * head
    base = end - way
    return [
        Stroke(role, f"M{_xy(start)}Q{_xy(control)} {_xy(base)}"),
        Stroke("head", _through((end, base + 0.45j * way, base - 0.45j * way)) + "Z"),
    ]


TEMPLATE = "shared/blocks/diagram.html"


class Coordinates(complex):
    """A spot as a template reads it. A user's copy may also do sums with it, or read `imag`."""

    x, y = complex.real, complex.imag


class View(NamedTuple):
    corner: Coordinates  # the top left
    size: Coordinates
    strokes: tuple[Stroke, ...]
    labels: tuple[Label, ...]
    title: Shown


def picture(marks: Marks, first: Spot, last: Spot, title: Shown = "") -> View:
    """The view shows every cell from the one centred on `first` to the one centred on `last`."""
    margin = 0.55 + 0.55j
    return View(
        Coordinates(first - margin),
        Coordinates(last - first + 2 * margin),
        tuple(mark for mark in marks if isinstance(mark, Stroke)),
        tuple(mark._replace(at=Coordinates(mark.at)) for mark in marks if isinstance(mark, Label)),
        title,
    )


def diagram(
    *pictures: View, cell: float, caption: Shown = "", key: Mapping[str, Marks] | None = None
) -> Block:
    """`cell` is a cell's width in points on a poker card, if the card is wide enough."""
    entries = tuple((picture(marks, 0, 0), name) for name, marks in (key or {}).items())
    return Block(TEMPLATE, {"pictures": pictures, "cell": cell, "caption": caption, "key": entries})


def overleaf(block: Block) -> Block:
    """The block that starts the back of a card whose diagrams need both sides."""
    return replace(block, opens_face=True)


def has_diagram(blocks: Iterable[Block]) -> bool:
    return any(block.template == TEMPLATE for block in blocks)


def suited(blocks: list[Block], shape: Shape, own_art: bool) -> list[Block]:
    """On a small card, the blocks run on with no new side, and without diagrams that do not fit."""
    if not has_diagram(blocks):
        return blocks
    shown = diagram_fits(shape, own_art)
    if shown and diagrams_fit_on_two_sides(shape):
        return blocks
    kept = (block for block in blocks if shown or block.template != TEMPLATE)
    return [replace(block, opens_face=False) for block in kept]
