"""A diagram of a rule, as a block of a card: pictures side by side, a caption and a key."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from cardgen.games.shared.blocks import Shown
from cardgen.games.shared.marks import Label, Marks, Spot, Stroke
from cardgen.model.pieces import CARD_SIZES, Block, Shape

TEMPLATE = "shared/blocks/diagram.html"
_SMALLEST, _SMALLEST_TWO_SIDED = CARD_SIZES["mini"], CARD_SIZES["bridge"]


class Picture(NamedTuple):
    corner: Spot  # the top left
    size: Spot
    strokes: tuple[Stroke, ...]
    labels: tuple[Label, ...]
    title: Shown


def picture(marks: Marks, first: Spot, last: Spot, title: Shown = "") -> Picture:
    """It shows the cells from `first` to `last`, which are their centres."""
    margin = 0.55 + 0.55j
    return Picture(
        first - margin,
        last - first + 2 * margin,
        tuple(mark for mark in marks if isinstance(mark, Stroke)),
        tuple(mark for mark in marks if isinstance(mark, Label)),
        title,
    )


def diagram(
    *pictures: Picture, cell: float, caption: Shown = "", key: Mapping[str, Marks] | None = None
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
    """The blocks as a card of this shape can hold them."""
    if not has_diagram(blocks):
        return blocks
    # A narrow card has no thumbnail, so its art needs the diagram's room.
    shown = _covers(shape, _SMALLEST) and not (own_art and shape.narrow)
    if shown and _covers(shape, _SMALLEST_TWO_SIDED):
        return blocks
    kept = (block for block in blocks if shown or block.template != TEMPLATE)
    return [replace(block, opens_face=False) for block in kept]


def _covers(shape: Shape, least: Shape) -> bool:
    short, long = sorted((shape.width, shape.height))
    return short >= least.width - 3 and long >= least.height - 3  # sizes in mm fall a little short
