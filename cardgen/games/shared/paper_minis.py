"""Lays out a paper mini: two sides that are joined at the head, each with half of the base."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from textwrap import wrap
from typing import NamedTuple

from PIL import Image, ImageDraw

from cardgen.files.figures import Figure, figure_in
from cardgen.games.shared.cut_around import HEADROOM, MARGIN, Place, cut_around
from cardgen.model.lengths import MM
from cardgen.model.outlines import Point, polygon
from cardgen.model.pieces import FULL_PAGE, Art, Face, Picture, Shape

_OVERHANG = 2  # in bases: how wide a figure may be, before it is made smaller and raised
_STOCK_OVERHANG = 1.15  # Stock art is square, so at its full height it would crowd its neighbours.
_GROUND = 3 * MM  # the least that stands upright under its feet, which stiffens the fold
_PROP = 0.45  # of the figure's longer side


class _Side(NamedTuple):
    """Measured from the middle of the fold at its feet, with y running down."""

    line: list[Point]
    pictures: list[Place]
    base: Place


def sides(face: Face, width: float, depth: float, height: float) -> Iterator[tuple[str, Face]]:
    """One face that folds in the middle, or two halves if that is too long for a page."""
    art = face.art or Art(())
    files = tuple((path, path.stat().st_mtime_ns) for path in art.files)
    flap = max(depth / 2, _room_for_name(face, width))
    side = _side(files, art.stock, width, flap, height)
    top = -height - HEADROOM
    left, right = (most(x for x, _ in side.line) for most in (min, max))
    length, middle = flap - top, (left + right) / 2

    def on_side(place: Place) -> Place:
        return place._replace(left=place.left - left, top=place.top - top)

    if art.files:  # The outline was made for the whole picture, so nothing may crop or move it.
        art = replace(art, files=art.files[:1], fit="cover", focus=(0.5, 0.5), zoom=1)
    prop = Picture((files[1][0],), stock=True, fit="cover") if files[1:] else None
    context = {
        **face.context,
        "outline": " ".join(f"{x - left:.2f},{y - top:.2f}" for x, y in side.line),
        "places": tuple(map(on_side, side.pictures)),
        "prop": prop,
        "is_emblem": not files,
        "base": on_side(side.base),
        "length": length,
        "flap": flap,
    }
    face = replace(face, template="shared/paper_mini.html", art=face.art and art)
    is_whole = 2 * length <= FULL_PAGE.height
    shift = 0 if is_whole else length / 2
    front = [(x - middle, top - y + shift) for x, y in side.line]
    back = [(x, -y) for x, y in front]
    feet, heels = (
        ((-width / 2 - middle, y), (width / 2 - middle, y)) for y in (top + shift, -top - shift)
    )
    if is_whole:
        edge, folds = polygon(front + back[-2:0:-1]), (heels, (front[-1], front[0]), feet)
        shape = Shape(right - left, 2 * length, edge=edge, folds=folds, small=True)
        yield "", replace(face, shape=shape, context={**context, "sides": ("back", "front")})
        return
    for name, line, fold in (("front", front, feet), ("back", back, heels)):
        shape = Shape(right - left, length, edge=polygon(line), folds=(fold,), small=True)
        yield f"-{name}", replace(face, shape=shape, context={**context, "sides": (name,)})


def _room_for_name(face: Face, width: float) -> float:
    """The depth that half of the base needs, to hold the name in the smallest type."""
    across = width - (26 if face.context["squad_number"] else 10)
    letters = max(1, int(across / 3.6))
    lines = sum(len(wrap(each, letters)) for each in str(face.context["name"]).splitlines())
    return 17 + 6.6 * lines


@lru_cache(maxsize=256)
def _side(
    files: tuple[tuple[Path, int], ...], stock: bool, width: float, flap: float, height: float
) -> _Side:
    figure, *props = [figure_in(path, stock) for path, _ in files] or [_disc()]
    overhang = _OVERHANG if files and not stock else _STOCK_OVERHANG
    widest = min(width * overhang, FULL_PAGE.width - 2 * MARGIN) - 2 * MARGIN
    scale = min(widest / figure.mask.width, (height - _GROUND) / figure.mask.height)
    wide, high = (side * scale for side in figure.mask.size)
    # Its weight goes over the middle of the base, so that it does not tip.
    columns = figure.mask.resize((figure.mask.width, 1), Image.Resampling.BOX).tobytes()
    weight = sum((x + 0.5) * each for x, each in enumerate(columns)) / (sum(columns) or 1)
    placed = [(figure, Place(-weight * scale, -height, wide, high))]
    for prop in props:
        small = _PROP * min(max(wide, high), 2 * high) / max(prop.mask.size)
        across, down = (side * small for side in prop.mask.size)
        placed.append((prop, Place(widest / 2 - across, high - height - down, across, down)))
    base = Place(-width / 2, high - height, width, flap + height - high)
    line = cut_around([(each.mask, place) for each, place in placed], base, height)
    return _Side(line, [_whole(*each) for each in placed], base)


def _whole(figure: Figure, place: Place) -> Place:
    """Where the whole picture lies, when its figure is in this place."""
    left, top, width, height = (each * place.width / figure.mask.width for each in figure.whole)
    return Place(place.left + left, place.top + top, width, height)


def _disc() -> Figure:
    """The room for an emblem."""
    mask = Image.new("L", (500, 500))
    ImageDraw.Draw(mask).ellipse((0, 0, 499, 499), 255)
    return Figure(mask, (0, 0, *mask.size))
