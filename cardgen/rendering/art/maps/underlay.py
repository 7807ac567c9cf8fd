"""A user's picture under the grid, which needs far more pixels than a card does."""

from functools import lru_cache

from cardgen.model.lengths import INCH
from cardgen.model.maps import Board
from cardgen.model.pieces import BLEED
from cardgen.model.printed.drawings import Drawing
from cardgen.rendering.art.pictures import PRINT_DPI, Area, OpenedPicture, Raster, encode, fill
from cardgen.rendering.engine.canvas import Canvas

_MOST_PIXELS = 52_000_000  # 24 by 36 in at 245 dpi
_FIGURE = 1200  # pixels along a small figure


def paint_underlay(
    canvas: Canvas, board: Board, picture: OpenedPicture, is_small: bool, is_checked: bool
) -> None:
    """The canvas is in the board's points. A picture of other proportions is cropped."""
    width, height, ratio = board.width, board.height, picture.width / picture.height
    pick = min if board.art and board.art.fit == "contain" else max
    width, height = pick(width, height * ratio), pick(height, width / ratio)
    across, down = (board.art and board.art.focus) or (0.5, 0.5)
    left = min(0, max(board.width - width, board.width / 2 - across * width))
    top = min(0, max(board.height - height, board.height / 2 - down * height))
    if pick is min:
        left, top = (board.width - width) / 2, (board.height - height) / 2
    elif picture.ink.opaque:  # Its mean colour makes the bleed.
        mean = picture.ink.thumbnail.resize((1, 1)).tobytes()[:3].hex()
        fill(canvas, f"#{mean}", Area(-BLEED, -BLEED, width + 2 * BLEED, height + 2 * BLEED))
    if not isinstance(picture, Raster):
        picture.show(canvas, Area(left, top, width, height))
        return
    if is_checked and not is_small:
        picture.check_sharpness(canvas, width / INCH)
    scale = 0 if is_small else min(1, PRINT_DPI * width / INCH / picture.width)
    stored = _stored(picture, scale)
    canvas.place(stored, left, top + height, width, height)


@lru_cache(maxsize=2)
def _stored(picture: Raster, scale: float) -> Drawing:
    """With no scale, it is as much as a small figure needs."""
    if scale and picture.closer:
        return encode(picture.closer(scale, _MOST_PIXELS), is_large=True)
    image = picture.pixels().copy()
    image.thumbnail((_FIGURE, _FIGURE))
    return encode(image, is_large=True)
