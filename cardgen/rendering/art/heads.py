"""Guesses where a picture's figure is, and so its head, from what stands out from the border."""

from heapq import heappop, heappush
from statistics import median
from typing import NamedTuple

from PIL import Image, ImageFilter, ImageStat

THUMBNAIL = 64  # pixels on the longer side
_FAINTEST = 14  # of 255: less contrast than this is noise or shading
_SMALLEST = 0.004  # of the picture: less than this is a speck
_FAIR_SHARE = 0.25  # of the largest patch: a smaller one counts only if it is above it
_BUSY = 40  # the strength of the edges in two corners that are full of things
_DOUBT = 0.16  # of the height: how far above its body a head may be lost in clutter

Pixel = tuple[int, int]


class Head(NamedTuple):
    """Where a figure's head is, in shares of the picture's size."""

    x: float  # the middle of the head
    top: float
    chest: float  # the head ends above this
    bottom: float


def find_head(thumbnail: Image.Image, cut_out: bool) -> Head | None:
    width, height = thumbnail.size
    pixels = _figure(_solid(thumbnail) if cut_out else _standing_out(thumbnail))
    if len(pixels) < _SMALLEST * width * height:
        # With nothing to go by, an upright picture is taken for a portrait.
        return Head(0.5, 0.08, 0.5, 1) if height > 1.1 * width else None
    rows = sorted(y for _, y in pixels)
    top, bottom = rows[0], rows[-1] + 1
    # A head is no broader than the top of its figure, and about 1.4 times as tall as it is broad.
    breadth = max(rows.count(y) for y in range(top, top + (bottom - top) // 3 + 1))
    length = min(max(1.4 * breadth, 0.4 * (bottom - top)), bottom - top)
    length = max(length, rows[len(rows) // 3] + 1 - top)  # a raised sword is not the head
    x = median(x for x, y in pixels if y < top + 0.7 * length) + 0.5
    # In clutter a head may have merged with what is behind it, so more is kept above.
    doubt = 0 if cut_out else clutter(thumbnail)
    chest = min(top + max(length, 0.3 * doubt * height), height)
    top = max(0, top - 1 - round(doubt * _DOUBT * height))
    if width > 1.2 * height:  # as likely a scene as a portrait, and a scene should fill its box
        chest = min(chest, top + 0.6 * height)
    return Head(x / width, top / height, chest / height, bottom / height)


def clutter(thumbnail: Image.Image) -> float:
    """How busy the upper corners are, where a figure seldom is: from 0 for plain to 1."""
    width, height = thumbnail.size
    if min(width, height) < 8:
        return 0
    edges = thumbnail.convert("L").filter(ImageFilter.FIND_EDGES)
    corners = ((left, 1, left + width // 4, height // 2) for left in (1, width - 1 - width // 4))
    return min(1, sum(ImageStat.Stat(edges.crop(each)).mean[0] for each in corners) / _BUSY)


def _solid(image: Image.Image) -> set[Pixel]:
    alpha = image.getchannel("A").tobytes()
    return {divmod(at, image.width)[::-1] for at, value in enumerate(alpha) if value > 64}


def _standing_out(image: Image.Image) -> set[Pixel]:
    smooth = image.convert("RGB").filter(ImageFilter.MedianFilter(3))
    barriers = _barriers(smooth.convert("YCbCr"))
    strong = sorted(barriers.values())[-1 - len(barriers) // 100]
    # On a plain ground a pale face counts, however dark the coat. In clutter it takes more.
    least = max(_FAINTEST, min(0.5 * strong, 0.15 * strong + 2 * median(barriers.values())))
    return {pixel for pixel, barrier in barriers.items() if barrier > least}


def _barriers(image: Image.Image) -> dict[Pixel, int]:
    """The least range of colour on a way to each pixel from a side or an upper corner.

    This is the minimum barrier distance. The rest of the border often cuts the figure.
    """
    width, height = image.size
    values = image.tobytes()
    colors = {
        (at % width, at // width): values[3 * at : 3 * at + 3] for at in range(width * height)
    }
    queue = [
        (0, (x, y), tuple(color), tuple(color))
        for (x, y), color in colors.items()
        if x in (0, width - 1) or (y == 0 and not width / 5 < x < 4 * width / 5)
    ]
    queue.sort()
    barriers: dict[Pixel, int] = {}
    while queue:
        barrier, pixel, low, high = heappop(queue)
        if pixel in barriers:
            continue
        barriers[pixel] = barrier
        for near in _neighbours(pixel):
            if near in colors and near not in barriers:
                lower = tuple(map(min, low, colors[near]))
                higher = tuple(map(max, high, colors[near]))
                light, blue, red = map(int.__sub__, higher, lower)
                heappush(queue, (light // 2 + blue + red, near, lower, higher))
    return barriers


def _figure(pixels: set[Pixel]) -> list[Pixel]:
    """The main patches, and any just above the largest: a collar may part a head from its body."""
    patches = sorted(_patches(pixels), key=len, reverse=True)
    if not patches:
        return []
    body = patches[0]
    (left, right), (top, bottom) = ((min(each), max(each)) for each in zip(*body, strict=True))
    figure = list(body)
    for patch in patches[1:]:
        in_line = left <= median(x for x, _ in patch) <= right
        near = max(y for _, y in patch) >= top - 0.3 * (bottom - top)
        if in_line and len(patch) >= (0.04 if near else _FAIR_SHARE) * len(body):
            figure += patch
    return figure


def _patches(pixels: set[Pixel]) -> list[list[Pixel]]:
    patches, left = [], set(pixels)
    for start in sorted(pixels):
        if start in left:
            left.remove(start)
            patch = [start]
            for pixel in patch:
                joined = left.intersection(_neighbours(pixel))
                left -= joined
                patch += joined
            patches.append(patch)
    return patches


def _neighbours(pixel: Pixel) -> tuple[Pixel, ...]:
    x, y = pixel
    return (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)
