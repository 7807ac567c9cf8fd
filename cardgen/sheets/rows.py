"""Packing pieces of any sizes in rows, in their order."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from cardgen.model.pieces import Shape
from cardgen.model.printed.sheets import Box, Spot, bounds

Frame = TypeVar("Frame")
PageSpots = dict[int, Spot]  # by each piece's place in the order

ROUNDING = 1e-6  # keeps rounding errors from spoiling an exact fit


class _Cost(NamedTuple):
    left_over: int
    pages: int
    turned: int


def turns_to_fit(shape: Shape, room: Box) -> int | None:
    """It is turned only if it fits no other way. None if it does not fit at all."""
    for turns, (width, height) in enumerate(
        ((shape.width, shape.height), (shape.height, shape.width))
    ):
        if width <= room.width + ROUNDING and height <= room.height + ROUNDING:
            return turns
    return None


def in_rows(
    shapes: Sequence[Shape],
    tiers: Sequence[Sequence[Frame]],
    room: Callable[[Frame], Box],
    gap: float,
) -> Iterator[tuple[Frame, PageSpots]]:
    """Uses the frame that needs fewest pages. A later tier takes what no earlier one can."""
    waiting = dict(enumerate(shapes))
    for frames in tiers:
        while waiting and frames:
            tried = ((frame, _pages(waiting, room(frame), gap)) for frame in frames)
            frame, pages = min(tried, key=lambda each: _cost(each[1], len(waiting)))
            if not pages:
                break
            for page in pages:
                box = bounds(spot.box(waiting.pop(index)) for index, spot in page.items())
                spare = room(frame).right - box.right
                yield frame, {index: spot.moved(spare / 2, 0) for index, spot in page.items()}


def _cost(pages: Sequence[PageSpots], pieces: int) -> _Cost:
    turns = [spot.turns for page in pages for spot in page.values()]
    return _Cost(pieces - len(turns), len(pages), sum(turns))


def _pages(shapes: dict[int, Shape], room: Box, gap: float) -> list[PageSpots]:
    """Packs the shapes that fit the room, in rows that start at its top left."""
    pages: list[PageSpots] = []
    left, top, lowest = room.left, room.top, room.top
    for index, shape in shapes.items():
        if (turns := turns_to_fit(shape, room)) is None:
            continue
        box = Spot(0, 0, turns).box(shape)
        if left + box.width > room.right + ROUNDING:
            left, top = room.left, lowest - gap
        if not pages or top - box.height < room.bottom - ROUNDING:
            pages.append({})
            left, top, lowest = room.left, room.top, room.top
        pages[-1][index] = Spot(left + box.width / 2, top - box.height / 2, turns)
        left, lowest = left + box.width + gap, min(lowest, top - box.height)
    return pages
