"""Puts art into its box: cropped around its focus, or whole within a margin."""

from dataclasses import dataclass
from math import hypot

from cardgen.assets.emoji import is_portrait
from cardgen.rendering.art.pictures import Area, Picture
from cardgen.rendering.engine.canvas import PX, Canvas
from cardgen.rendering.fitting.markers import ArtBox

_PROP = 0.48  # a prop's size, as a share of the room's height


@dataclass(frozen=True)
class BoxedArt:
    art_box: ArtBox
    pictures: tuple[Picture, ...]

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[None, None, None]:
        return None, None, None

    def draw(self, canvas: Canvas, width: float, height: float, style: object) -> None:
        canvas.rectangle(0, 0, width, height)
        canvas.clip()
        canvas.end()
        fit = self.art_box.art.fit or ("cover" if self.pictures[0].ink.opaque else "contain")
        (self._cover if fit == "cover" else self._contain)(canvas, width, height)

    def _cover(self, canvas: Canvas, width: float, height: float) -> None:
        picture = self.pictures[0]
        scale = max(width / picture.width, height / picture.height)
        across, down = picture.width * scale, picture.height * scale
        x, y = self.art_box.art.focus
        whole = Area(
            -_start(x, width / across) * across, -_start(y, height / down) * down, across, down
        )
        # Cards differ in the height of their art; a square's worth serves them all.
        wide, tall = width / across, min(1, max(width, height) / down)
        picture.show(canvas, whole, Area(_start(x, wide), _start(y, tall), wide, tall))

    def _contain(self, canvas: Canvas, width: float, height: float) -> None:
        art_box, figure = self.art_box, self.pictures[0]
        top, side, bottom = art_box.top / PX, art_box.side / PX, art_box.bottom / PX
        stands = art_box.art.stock and is_portrait(art_box.art.files[0])
        floor = height * 1.025 if stands else height - bottom  # hides a portrait's closing line
        room = Area(side, top, width - 2 * side, floor - top)
        if min(room.width, room.height) <= 0:
            return
        radius = width / 2 if art_box.round else None
        prop = min(_PROP * room.height, 0.42 * room.width) if self.pictures[1:] else 0
        beside = room._replace(width=room.width - 0.6 * prop)
        whole = _fit_ink(figure, beside, stands, radius)
        figure.show(canvas, whole, figure.ink.area)
        for picture in self.pictures[1:]:
            right = whole.left + (figure.ink.area.left + figure.ink.area.width) * whole.width
            left = min(right - 0.35 * prop, side + room.width - prop)
            place = Area(left, min(floor, height - bottom / 2) - prop, prop, prop)
            picture.show(canvas, _fit_ink(picture, place, True, radius))


def _start(focus: float, share: float) -> float:
    """Where a window on a share of the picture starts, with the focus as central as can be."""
    return min(max(focus - share / 2, 0), max(1 - share, 0))


def _fit_ink(picture: Picture, room: Area, stands: bool, radius: float | None) -> Area:
    """Where a picture goes so that its ink, not its empty border, fills the room.

    With a radius, it also stays within the circle that touches the box's top and sides.
    """
    ink = picture.ink.area
    most = min(room.width / ink.width / picture.width, room.height / ink.height / picture.height)
    for percent in range(100, 50, -2):
        across, down = picture.width * most * percent / 100, picture.height * most * percent / 100
        left = room.left + (room.width - ink.width * across) / 2 - ink.left * across
        sunk = 1 if stands else 0.5 if radius is None else 0.6
        top = room.top + (room.height - ink.height * down) * sunk - ink.top * down
        points = ((left + x * across, top + y * down) for x, y in picture.ink.outline)
        if radius is None or all(
            hypot(x - radius, y - radius) < 0.94 * radius or (stands and y > radius)
            for x, y in points
        ):
            break
    return Area(left, top, across, down)
