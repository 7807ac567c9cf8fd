"""A box's picture. Where it touches the cut, its mirror image makes the bleed."""

from itertools import product
from math import isclose

from cardgen.model.layouts import PlacedBox
from cardgen.model.pieces import BLEED, Shape
from cardgen.rendering.art.finished import FinishedPicture
from cardgen.rendering.art.framing import BoxedArt
from cardgen.rendering.art.pictures import Area, OpenedPicture
from cardgen.rendering.engine.canvas import PX, Canvas
from cardgen.rendering.fitting.markers import ArtBox
from cardgen.rendering.layouts.shapes import OVERLAP, Reach, path, reach

_ALIKE = 0.015  # how far the proportions of a picture that was made for its box may differ


def paint_picture(
    canvas: Canvas, box: PlacedBox, piece: Shape, pictures: tuple[OpenedPicture, ...]
) -> None:
    if not (art := box.picture) or min(box.width, box.height) <= 0:
        return
    fit = box.fit or art.fit
    picture, is_as_made = pictures[0], bool(art.files) and not art.stock and art.zoom == 1
    if box.whole and is_as_made and not box.radius:
        finished = FinishedPicture(picture, piece, is_frame=True)
        if fit == "stretch" or finished.suits:
            with canvas.stacked():
                canvas.transform(a=PX, d=PX, e=-BLEED, f=-BLEED)
                width, height = box.width + 2 * BLEED, box.height + 2 * BLEED
                finished.draw(canvas, width / PX, height / PX, None)
            return
    ratio = picture.width / picture.height
    if fit != "stretch" and is_as_made and isclose(ratio, box.width / box.height, rel_tol=_ALIKE):
        fit = "cover"  # so that its empty border keeps its place
    boxed = BoxedArt(ArtBox(art), pictures, fit)

    def draw(x: float, y: float, across: int, down: int) -> None:
        with canvas.stacked():
            canvas.transform(a=across * PX, d=down * PX, e=x, f=y)
            whole = Area(0, 0, box.width / PX, box.height / PX)
            if box.radius:
                canvas.stream.append(b"%s W n" % path("", whole, box.radius / PX))
            if fit == "stretch":
                picture.show(canvas, whole)
            else:
                boxed.draw(canvas, whole.width, whole.height, None)

    beyond = Reach() if art.stock else reach(box, piece)
    sideways = _mirrors(beyond.left, beyond.right, box.width)
    upright = _mirrors(beyond.top, beyond.bottom, box.height)
    with canvas.unnoted():
        for (x, across), (y, down) in list(product(sideways, upright))[1:]:
            draw(x, y, across, down)
    draw(0, 0, 1, 1)


def _mirrors(before: float, after: float, length: float) -> list[tuple[float, int]]:
    """Where the picture and each mirror image start, and which way they run."""
    images = (before, OVERLAP), (after, 2 * length - OVERLAP)
    return [(0, 1), *((start, -1) for needed, start in images if needed)]
