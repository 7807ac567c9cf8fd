"""Puts art into its box: cropped around its focus or its head, or whole within a margin."""

from dataclasses import dataclass
from math import ceil, floor, hypot

from PIL import Image, ImageFilter

from cardgen.assets.emoji import is_portrait
from cardgen.rendering.art.heads import Head, clutter
from cardgen.rendering.art.pictures import WHOLE, Area, FillsItsBox, OpenedPicture, encode
from cardgen.rendering.engine.canvas import PX, Canvas
from cardgen.rendering.fitting.markers import ArtBox
from cardgen.rendering.survey import Framed

_PROP = 0.48  # a prop's size, as a share of the room's height
_HEADROOM = 0.07  # as a share of the box's height
_BANNER = 0.2  # of the box's height: a margin this deep is under a name
_OFF_CENTRE = 0.12  # of a circle's width: how far from its middle a head may be
_BANDS = 4  # cards differ in the height of their art, and share an image if it is stored in bands
_PIXELS = 96  # across the box
_BLUR = 0.15  # of the box's height, for busy edges, which would leave streaks


@dataclass(frozen=True)
class BoxedArt(FillsItsBox):
    art_box: ArtBox
    pictures: tuple[OpenedPicture, ...]
    fit: str | None = None  # wins over the art's own

    def draw(self, canvas: Canvas, width: float, height: float, style: object) -> None:
        canvas.rectangle(0, 0, width, height)
        canvas.clip()
        canvas.end()
        fit = self.fit or self.art_box.art.fit
        fit = fit or ("cover" if self.pictures[0].ink.opaque else "contain")
        (self._cover if fit == "cover" else self._contain)(canvas, width, height)

    def _cover(self, canvas: Canvas, width: float, height: float) -> None:
        art, picture, box = self.art_box.art, self.pictures[0], Area(0, 0, width, height)
        if not width or not height:
            return
        scale = max(width / picture.width, height / picture.height)
        whole = unzoomed = Area(0, 0, picture.width * scale, picture.height * scale)
        if not art.focus and picture.head:
            whole = self._keep_head(whole, picture.head, box)
        else:
            whole = _around_focus(_scaled(whole, art.zoom), art.focus or (0.5, 0.5), box)
            whole = _filling(whole, WHOLE, box)
        focus = art.focus or _in_middle(whole, box)
        canvas.note(Framed(art, box, whole, unzoomed, box, WHOLE, focus, True, self.art_box.round))
        _paint_surround(canvas, picture.ink.thumbnail, whole, box)
        picture.show(canvas, whole, _part_seen(whole, box, art.zoom))

    def _keep_head(self, whole: Area, head: Head, box: Area) -> Area:
        """Unless `fit` says to cover the box, the head matters more than covering it."""
        art_box, art = self.art_box, self.art_box.art
        top = min(max(art_box.top / PX * art_box.round, _HEADROOM * box.height), box.height / 2)
        bottom = min(art_box.bottom / PX * art_box.round, box.height / 4)
        room = Area(0, top, box.width, box.height - top - bottom)
        if not (fit := self.fit or art.fit):
            fits = room.height / ((head.chest - head.top) * whole.height)
            if fits < 0.9:  # the chest is a rough mark, and slivers at the sides look careless
                whole = _scaled(whole, max(fits, box.height / whole.height))
        wanted = _around_head(_scaled(whole, art.zoom), head, room)
        whole = _filling(wanted, WHOLE, box)
        if fit or not art_box.round:
            return whole
        # A circle hides the corners, and a name may hide the top.
        slack = _OFF_CENTRE * box.width
        left = min(max(whole.left, wanted.left - slack), wanted.left + slack)
        lowered = min(wanted.top, top - head.top * whole.height)
        if lowered > 0 and top < _BANNER * box.height:
            lowered = 0  # the gap would show, as a cap of another colour
        return whole._replace(left=left, top=max(whole.top, lowered))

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
        whole = close = _fit_ink(figure, beside, stands or art_box.stands, radius)
        art, box, ink = art_box.art, Area(0, 0, width, height), figure.ink.area
        if art.zoom == 1:
            figure.show(canvas, whole, ink)
        else:
            close = self._close_in(whole, beside)
            figure.show(canvas, close, _part_seen(close, box, art.zoom))
        head = figure.head if canvas.shared.survey and art.zoom == 1 else None
        focus = art.focus or (_face_of(head) if head else _in_middle(close, beside))
        canvas.note(Framed(art, box, close, whole, beside, ink, focus, False, art_box.round))
        for picture in self.pictures[1:]:
            right = whole.left + (figure.ink.area.left + figure.ink.area.width) * whole.width
            left = min(right - 0.35 * prop, side + room.width - prop)
            place = Area(left, min(floor, height - bottom / 2) - prop, prop, prop)
            picture.show(canvas, _fit_ink(picture, place, True, radius))

    def _close_in(self, whole: Area, room: Area) -> Area:
        art, figure = self.art_box.art, self.pictures[0]
        whole = _scaled(whole, art.zoom)
        if not art.focus and figure.head:
            whole = _around_head(whole, figure.head, room)
        else:
            whole = _around_focus(whole, art.focus or (0.5, 0.5), room)
        return _filling(whole, figure.ink.area, room)


def _fit_ink(picture: OpenedPicture, room: Area, stands: bool, radius: float | None) -> Area:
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


def _scaled(whole: Area, factor: float) -> Area:
    return whole._replace(width=whole.width * factor, height=whole.height * factor)


# The editor predicts a drag with the sums of this and of `_filling`, in page/piece/framing.js.
def _around_focus(whole: Area, focus: tuple[float, float], room: Area) -> Area:
    left = room.left + room.width / 2 - focus[0] * whole.width
    return whole._replace(left=left, top=room.top + room.height / 2 - focus[1] * whole.height)


def _in_middle(whole: Area, room: Area) -> tuple[float, float]:
    """The focus that `_around_focus` would need to put the picture where it is."""
    across = (room.left + room.width / 2 - whole.left) / whole.width
    return across, (room.top + room.height / 2 - whole.top) / whole.height


def _face_of(head: Head) -> tuple[float, float]:
    return head.x, (2 * head.top + head.chest) / 3


def _around_head(whole: Area, head: Head, room: Area) -> Area:
    """The figure in the middle if it fits, or else its top; in the least room, its face."""
    middle = _around_focus(whole, (head.x, (head.top + head.bottom) / 2), room)
    face = _around_focus(whole, _face_of(head), room)
    from_top = room.top - head.top * whole.height
    return middle._replace(top=max(middle.top, min(from_top, face.top)))


def _filling(whole: Area, part: Area, room: Area) -> Area:
    """Moved as little as makes a share of it fill the room, or centred where it is too small."""

    def moved(start: float, length: float, room_start: float, room_length: float) -> float:
        spare = room_length - length
        if spare > 0:
            return room_start + spare / 2 - start
        return min(max(start, room_start + spare), room_start) - start

    left, top = whole.left + part.left * whole.width, whole.top + part.top * whole.height
    return whole._replace(
        left=whole.left + moved(left, part.width * whole.width, room.left, room.width),
        top=whole.top + moved(top, part.height * whole.height, room.top, room.height),
    )


def _part_seen(whole: Area, box: Area, zoom: float) -> Area:
    """The share of the picture that has to be stored."""
    left = min(max(0, -whole.left / whole.width), 1)
    right = max(min(1, (box.width - whole.left) / whole.width), left)
    bands = ceil(_BANDS * zoom)
    first = min(max(0, floor(-whole.top / whole.height * bands)), bands - 1)
    last = max(min(bands, ceil((box.height - whole.top) / whole.height * bands)), first + 1)
    return Area(left, first / bands, right - left, (last - first) / bands)


def _paint_surround(canvas: Canvas, thumbnail: Image.Image, whole: Area, box: Area) -> None:
    right, bottom = box.width - whole.left - whole.width, box.height - whole.top - whole.height
    if max(whole.left, whole.top, right, bottom) < 0.01:
        return
    size = _PIXELS, min(max(1, round(_PIXELS * box.height / box.width)), 4 * _PIXELS)

    def nearest(count: int, length: float, start: float, extent: float, most: int) -> list[int]:
        shares = (((at + 0.5) / count * length - start) / extent for at in range(count))
        return [min(max(int(share * most), 0), most - 1) for share in shares]

    columns = nearest(size[0], box.width, whole.left, whole.width, thumbnail.width)
    rows = nearest(size[1], box.height, whole.top, whole.height, thumbnail.height)
    # Only the sides are carried on: the figure's own colours would blur out into a halo.
    sides = Image.new("RGB", (2, thumbnail.height))
    sides.paste(thumbnail, (0, 0))
    sides.paste(thumbnail.crop((thumbnail.width - 1, 0, *thumbnail.size)), (1, 0))
    ground = sides.resize(thumbnail.size, Image.Resampling.BILINEAR)
    values = ground.tobytes()
    starts = (3 * (y * thumbnail.width + x) for y in rows for x in columns)
    pixels = b"".join(values[start : start + 3] for start in starts)
    surround = Image.frombytes("RGB", size, pixels)
    surround = surround.filter(ImageFilter.GaussianBlur(_BLUR * size[1] * clutter(ground)))
    canvas.place(encode(surround), 0, box.height, box.width, box.height)
