"""Puts art into its box: cropped around its focus, or whole within a margin."""

from dataclasses import dataclass

from cardgen.rendering.engine.canvas import PX, Canvas
from cardgen.rendering.markers import Frame
from cardgen.rendering.pictures import Area, Picture

_PROP = 0.48  # a prop's size, as a share of the room's height


@dataclass(frozen=True)
class Framed:
    frame: Frame
    pictures: tuple[Picture, ...]

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[None, None, None]:
        return None, None, None

    def draw(self, canvas: Canvas, width: float, height: float, style: object) -> None:
        canvas.rectangle(0, 0, width, height)
        canvas.clip()
        canvas.end()
        fit = self.frame.art.fit or ("cover" if self.pictures[0].ink.opaque else "contain")
        (self._cover if fit == "cover" else self._contain)(canvas, width, height)

    def _cover(self, canvas: Canvas, width: float, height: float) -> None:
        picture = self.pictures[0]
        scale = max(width / picture.width, height / picture.height)
        across, down = picture.width * scale, picture.height * scale
        x, y = self.frame.art.focus
        whole = Area(
            -_start(x, width / across) * across, -_start(y, height / down) * down, across, down
        )
        # Cards differ in the height of their art; a square's worth serves them all.
        wide, tall = width / across, min(1, max(width, height) / down)
        picture.show(canvas, whole, Area(_start(x, wide), _start(y, tall), wide, tall))

    def _contain(self, canvas: Canvas, width: float, height: float) -> None:
        frame, figure = self.frame, self.pictures[0]
        top, side, bottom = frame.top / PX, frame.side / PX, frame.bottom / PX
        stands = frame.stands and frame.art.stock and figure.ink.is_bust
        if stands:
            bottom = -0.025 * height  # hides the line that closes the bust
        room = Area(side, top, width - 2 * side, height - top - bottom)
        if min(room.width, room.height) <= 0:
            return
        if len(self.pictures) == 1:
            _show_ink(figure, canvas, room, stands)
            return
        prop = min(_PROP * room.height, 0.42 * room.width)
        shift = 0.3 * prop
        right = _show_ink(figure, canvas, room._replace(width=room.width - 2 * shift), stands)
        left = min(right - 0.35 * prop, side + room.width - prop)
        floor = height - max(frame.bottom / PX / 2, bottom)
        _show_ink(self.pictures[1], canvas, Area(left, floor - prop, prop, prop), stands=True)


def _start(focus: float, share: float) -> float:
    """Where a window on a share of the picture starts, with the focus as central as can be."""
    return min(max(focus - share / 2, 0), max(1 - share, 0))


def _show_ink(picture: Picture, canvas: Canvas, room: Area, stands: bool) -> float:
    """Fit what the picture has, not its empty border, into the room. Returns its right edge."""
    ink = picture.ink.area
    scale = min(room.width / ink.width / picture.width, room.height / ink.height / picture.height)
    across, down = picture.width * scale, picture.height * scale
    left = room.left + (room.width - ink.width * across) / 2
    top = room.top + (room.height - ink.height * down) / (1 if stands else 2)
    picture.show(canvas, Area(left - ink.left * across, top - ink.top * down, across, down), ink)
    return left + ink.width * across
