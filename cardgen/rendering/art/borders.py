"""Carries the border of a piece's picture outwards, over its blank corners and into the bleed."""

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps, ImageStat

from cardgen.files.margins import unlike
from cardgen.model.lengths import INCH
from cardgen.model.outlines import edges
from cardgen.model.pieces import Shape

_ROUNDEST = 0.3 * INCH  # the radius of a corner
_ASTRAY = 0.04  # of a side: how far a drawn outline may be from ours
_SHORT = 0.02  # of a side: how far from the cut a picture may stop
_FRINGE = 2  # pixels, in which an edge blends with what lies outside it
_PLAIN = 6  # of 255: how much an edge of one colour varies

Box = tuple[int, int, int, int]


def body_of(
    image: Image.Image, ground: tuple[int, ...] | None, shape: Shape, cut: Box
) -> Image.Image | None:
    """A mask of all that the picture's outline encloses, if that outline is about the cut's."""
    ink = unlike(image, ground)
    turn = Image.Transpose.TRANSPOSE
    body = ImageChops.darker(_spanned(ink), _spanned(ink.transpose(turn)).transpose(turn))
    within = body.crop(cut)
    (width, height), (left, top, right, bottom) = within.size, within.getbbox() or (0, 0, 0, 0)
    if max(left, width - right) > _SHORT * width or max(top, height - bottom) > _SHORT * height:
        return None
    bare = ImageChops.subtract(_heart(shape, within.size), within)
    return None if bare.getbbox() else body


def _heart(shape: Shape, size: tuple[int, int]) -> Image.Image:
    """What every picture of the whole piece covers, however round its corners are."""
    heart, (width, height) = Image.new("L", size), size
    if shape.is_rectangle:
        inset, radius = _SHORT * min(size), min(_ROUNDEST * width / shape.width, min(size) / 4)
        box = inset, inset, width - 1 - inset, height - 1 - inset
        ImageDraw.Draw(heart).rounded_rectangle(box, radius, 255)
        return heart
    edge = shape.outline(-_ASTRAY * min(shape.width, shape.height))[0]
    points = (each.at(step / 8) for each in edges(edge) for step in range(8))
    corners = [
        ((0.5 + x / shape.width) * width, (0.5 - y / shape.height) * height) for x, y in points
    ]
    ImageDraw.Draw(heart).polygon(corners, 255)
    return heart


def _spanned(mask: Image.Image) -> Image.Image:
    """Each row, filled from its first set pixel to its last."""
    pixels, width = mask.tobytes(), mask.width
    rows = (pixels[start : start + width].rstrip(b"\0") for start in range(0, len(pixels), width))
    spans = ((b"\xff" * len(row.lstrip(b"\0"))).rjust(len(row), b"\0") for row in rows)
    return Image.frombytes("L", mask.size, b"".join(span.ljust(width, b"\0") for span in spans))


def plain_edge(image: Image.Image) -> str | None:
    """The colour of its outermost pixels, if they are opaque and all alike."""
    rim = ImageOps.expand(Image.new("L", (image.width - 2, image.height - 2)), 1, 255)
    edge = ImageStat.Stat(image, rim)
    is_plain = max(edge.stddev) < _PLAIN and edge.median[3] == 255
    return f"#{bytes(edge.median[:3]).hex()}" if is_plain else None


def carried_out(image: Image.Image, body: Image.Image) -> Image.Image:
    """A picture that is clear within the body, and elsewhere has the colour of its nearest edge."""
    inner = body.filter(ImageFilter.BoxBlur(_FRINGE)).point(lambda value: 255 * (value == 255))
    spread = image.convert("RGB")
    spread.putalpha(inner)
    step = 1
    while step < max(image.size) and spread.getchannel("A").getextrema()[0] == 0:
        for x, y in (step, 0), (-step, 0), (0, step), (0, -step):
            moved = spread.crop((x, y, image.width + x, image.height + y))
            spread = Image.alpha_composite(moved, spread)
        step *= 2
    spread.putalpha(ImageChops.invert(inner))
    # What is well within it is wiped, so that it takes no room in the file.
    deep = inner.filter(ImageFilter.BoxBlur(2 * _FRINGE)).point(lambda value: 255 * (value == 255))
    spread.paste((0, 0, 0, 0), mask=deep)
    return spread
