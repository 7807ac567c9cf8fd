"""Draws a picture's shape in red, with a green point on it."""

from dataclasses import dataclass, replace
from functools import lru_cache
from math import cos, sin, tau
from statistics import median
from typing import NamedTuple

from PIL import Image, ImageChops

from cardgen.model.diagnostics import quote, warning
from cardgen.model.outlines import Point
from cardgen.model.pieces import Silhouette
from cardgen.model.printed.drawings import Drawing
from cardgen.rendering.art.masks import figure_mask, pixels_of
from cardgen.rendering.art.pictures import WHOLE, Area, FillsItsBox, OpenedPicture, encode
from cardgen.rendering.engine.canvas import PX, Canvas
from cardgen.rendering.survey import Marked

RED = (184, 22, 34)
_MOST_ZOOM = 4
# Radii in points. Dark, white and light rings tell the point from the red in grey too.
_RINGS = ((4.3, b"0 0 0"), (3.7, b"1 1 1"), (2.9, b"0 .25 .05"), (2.4, b".3 .9 .3"))
_MOST_GREEN = 0.04  # of a finished picture: more than this is no dot


class _Shape(NamedTuple):
    red: Image.Image
    drawing: Drawing
    ink: Area
    point: Point


@dataclass(frozen=True)
class BoxedSilhouette(FillsItsBox):
    art: Silhouette
    pictures: tuple[OpenedPicture, ...]

    def draw(self, canvas: Canvas, width: float, height: float, style: object) -> None:
        first = self.pictures[0]
        if self.art.finished:
            ink, point = first.ink.area, _finished_point(first)
            whole = _fitted(first, ink, width, height)
            first.show(canvas, whole, ink)
        else:
            picture, (_, drawing, ink, point) = self._first_shape()
            if picture is not first:
                self._say_it_is_neutral(canvas)
            whole = _fitted(picture, ink, width, height)
            canvas.place(drawing, whole.left, whole.top + whole.height, whole.width, whole.height)
        x, y = self.art.focus or point
        x = min(max(x, ink.left), ink.left + ink.width)
        y = min(max(y, ink.top), ink.top + ink.height)
        canvas.note(Marked(self.art, (0, 0, width, height), whole, ink, (x, y)))
        _mark(canvas, whole.left + x * whole.width, whole.top + y * whole.height)

    def pixels(self) -> Image.Image:
        """The whole of the picture that the point is measured in."""
        return pixels_of(self.pictures[0]) if self.art.finished else self._first_shape()[1].red

    def _say_it_is_neutral(self, canvas: Canvas) -> None:
        file = self.art.files[0]
        message = f"{quote(file.name)} has no clean outline, so the hit zone is a neutral figure"
        hint = (
            "run `cardgen cutout` on the photo and give the result as `art`, "
            "or press “Cut out the figure” in the editor"
        )
        finding = warning("no-outline", message, "art", hint=hint)
        canvas.shared.report.add(replace(finding, about=f"outline of {file}"))

    def _first_shape(self) -> tuple[OpenedPicture, _Shape]:
        # Only a user's picture may be a photo; stock art and the last resort are cut out.
        shapes = (
            (each, _shape(each, self.art.stock or each is self.pictures[-1]))
            for each in self.pictures
        )
        return next((each, shape) for each, shape in shapes if shape)


def _fitted(picture: OpenedPicture, ink: Area, width: float, height: float) -> Area:
    """Where the whole picture goes, so that its ink stands on the box's floor."""
    scale = min(width / ink.width / picture.width, height / ink.height / picture.height)
    across, down = picture.width * scale, picture.height * scale
    left = (width - ink.width * across) / 2 - ink.left * across
    return Area(left, height - (ink.top + ink.height) * down, across, down)


@lru_cache(maxsize=32)
def _shape(picture: OpenedPicture, cut_out: bool) -> _Shape | None:
    # A figure may be small in its photo's frame, and its sword must not be lost.
    span = 1 if cut_out else max(picture.ink.area[2:])
    image = pixels_of(picture, min(1 / span, _MOST_ZOOM))
    mask = image.getchannel("A") if cut_out else figure_mask(image)
    if mask is None:
        return None
    red = Image.new("RGB", mask.size, RED)
    red.putalpha(mask)
    return _Shape(red, encode(red), _extent(mask), _near_top(mask))


@lru_cache(maxsize=32)
def _finished_point(picture: OpenedPicture) -> Point:
    """The point goes on the picture's own green dot, if any, so that no card shows two."""
    image = pixels_of(picture)
    red, green, blue, alpha = image.split()
    greener = ImageChops.darker(ImageChops.subtract(green, ImageChops.lighter(red, blue)), alpha)
    dot = _extent(greener.point(lambda value: 255 * (value > 60)))
    if dot.width * dot.height < _MOST_GREEN:
        return dot.left + dot.width / 2, dot.top + dot.height / 2
    return _near_top(figure_mask(image) or alpha)


def _extent(mask: Image.Image) -> Area:
    if not (box := mask.point(lambda value: 255 * (value > 32)).getbbox()):
        return WHOLE
    (left, top, right, bottom), (width, height) = box, mask.size
    return Area(left / width, top / height, (right - left) / width, (bottom - top) / height)


def _near_top(mask: Image.Image) -> Point:
    """A little way down the highest part that is broad enough for a head, as a sword is not."""
    width, height = mask.size
    ink = _extent(mask)
    # A wing or a claw may reach higher than the head, so the sides are left out if they can be.
    left, right = (round((ink.left + share * ink.width) * width) for share in (0.3, 0.7))
    solid = mask.point(lambda value: value > 127)
    if not solid.crop((left, 0, right, height)).getbbox():
        left, right = 0, width
    pixels = solid.tobytes()
    runs = []
    for y in range(height):
        row = pixels[y * width + left : y * width + right]
        longest = max(row.split(b"\0"), key=len)
        runs.append((len(longest), left + row.find(longest) + len(longest) / 2))
    lengths = [length for length, _ in runs if length] or [0]
    top = next(y for y, (length, _) in enumerate(runs) if length >= 0.4 * median(lengths))
    lower = min(top + round(0.07 * len(lengths)), height - 1)
    y = lower if runs[lower][0] else top
    return runs[y][1] / width, (y + 0.5) / height


def _mark(canvas: Canvas, x: float, y: float) -> None:
    for radius, color in _RINGS:
        canvas.stream.append(b"q %s rg" % color)
        for step in range(32):
            turn = tau * step / 32
            join = canvas.line_to if step else canvas.move_to
            join(x + radius / PX * cos(turn), y + radius / PX * sin(turn))
        canvas.stream.append(b"f Q")
