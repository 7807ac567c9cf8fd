"""Where things lie on a wheel and its cover.

The window is at the bottom. Angles run anticlockwise from there, as the clicks do, so a clockwise
turn brings the next click. A depth is a distance from the centre, toward the window.
"""

from dataclasses import dataclass
from itertools import pairwise
from math import acos, atan2, ceil, cos, hypot, pi, sin, sqrt, tan
from textwrap import wrap
from typing import NamedTuple

from cardgen.games.heroclix.rules.powers import SPECIAL
from cardgen.model.lengths import INCH, MM
from cardgen.model.outlines import Point, Vertex, circle
from cardgen.model.pieces import TOKEN, Shape

LARGEST = 7 * INCH  # fits Letter and A4, even with bleed
LEAST_SCALE = 0.8  # any smaller, and a click's number has no room at 6 pt
HOLE = 3 * MM
HEAD = 8 * MM  # the width of the fastener's head
RIM = 0.935  # the share of the radius at which the rim starts and the cover's flats are cut

_PRINTED = 0.92  # the share of the radius at which the cells end

# These lengths hold at a scale of 1, which twelve clicks have on a 1.5-inch wheel.
_CLICK = 21.2  # the arc that a click takes, along the top of defense and damage
_HEIGHT, _STEP = 9.3, 10.0  # a cell's height, and the step from one to the next
_WIDTH, _DAMAGE_WIDTH = 9.4, 7.4
_TO_DAMAGE = 8.8  # the distance to the damage cell, along that arc

_LETTERS = 12  # the letters in a line of the hub's name
_LEAST_ROOM = 4  # measured in em

_USUAL_POSITIONS = 12
_SIZE_STEP = INCH / 4  # so that long dials come in few sizes


class Place(NamedTuple):
    """A box that is set upright at its depth, and then turned about the centre."""

    depth: float
    width: float
    height: float
    angle: float  # in degrees


def diameter_for(positions: int, scale: float) -> float:
    return 2 * scale * (positions * _CLICK / (2 * pi) + _HEIGHT) / _PRINTED


def _turned(point: Point, angle: float) -> Point:
    x, y = point
    return x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)


@dataclass(frozen=True)
class Dial:
    diameter: float  # of the wheel, not the cover
    positions: int  # its clicks, KO included

    @property
    def scale(self) -> float:
        return self.diameter / diameter_for(self.positions, 1)

    @property
    def pitch(self) -> float:
        return 2 * pi / self.positions

    def _depth(self, below_top_of_defense: float) -> float:
        return (_CLICK / self.pitch + below_top_of_defense) * self.scale

    def place(self, part: str) -> Place:
        """Places a row's cell, or the click's `number`, while the click is in the window."""
        below, width, height, along = {
            "speed": (_HEIGHT / 2 - 2 * _STEP, _WIDTH, _HEIGHT, 0),
            "attack": (_HEIGHT / 2 - _STEP, _WIDTH, _HEIGHT, 0),
            "defense": (_HEIGHT / 2, _WIDTH, _HEIGHT, 0),
            "damage": (_HEIGHT / 2, _DAMAGE_WIDTH, _HEIGHT, _TO_DAMAGE),
            "number": (-4.0, _DAMAGE_WIDTH, _HEIGHT, _TO_DAMAGE),
        }[part]
        angle = along / _CLICK * 360 / self.positions
        return Place(self._depth(below), width * self.scale, height * self.scale, angle)

    @property
    def hub(self) -> float:
        """The radius within which the window shows nothing."""
        return self._depth(-21.5)

    @property
    def cover_diameter(self) -> float:
        return max(self.diameter, TOKEN.width)

    @property
    def window(self) -> tuple[Point, ...]:
        """The window is an L that opens on the cover's edge, so that scissors reach every corner.

        Its right side is its left side a click on, so it never shows two clicks.
        """
        scale, top, step = self.scale, -self.hub, -self._depth(-9.5)
        corner = -5.5 * scale, top
        mouth = _leaving(corner, (-7.8 * scale, -self._depth(0)), self.cover_diameter / 2)
        (x1, y1), (x2, y2) = _turned(corner, self.pitch), _turned(mouth, self.pitch)
        instep = x1 + (x2 - x1) * (step - y1) / (y2 - y1), step
        return mouth, corner, (5.5 * scale, top), (5.5 * scale, step), instep, (x2, y2)

    @property
    def wheel(self) -> Shape:
        return Shape(self.diameter, self.diameter, round=True, holes=(circle(HOLE),))

    @property
    def cover(self) -> Shape:
        """The cover is a disc with the window cut in, and two flats to reach the wheel by."""
        across, half = self.cover_diameter, acos(RIM)
        *corners, last = self.window
        right, left = 3 * pi / 4, 5 * pi / 4  # the middles of the flats
        stops = (
            _angle(last), pi / 2, right - half, right + half, left - half, left + half, 3 * pi / 2,
            2 * pi + _angle(corners[0]),
        )  # fmt: skip
        edge = []
        for start, end in pairwise(stops):
            bulge = 0 if start in (right - half, left - half) else tan((end - start) / 4)
            edge.append(Vertex(*_turned((0, -across / 2), start), bulge))
        edge += [Vertex(*corner) for corner in corners]
        return Shape(across, across, edge=tuple(edge), holes=(circle(HOLE),), small=True)


def _angle(point: Point) -> float:
    return atan2(point[0], -point[1])


def _leaving(start: Point, through: Point, radius: float) -> Point:
    """Where a line from within a circle leaves it."""
    x, y = through[0] - start[0], through[1] - start[1]
    x, y = x / hypot(x, y), y / hypot(x, y)
    ahead = start[0] * x + start[1] * y
    length = sqrt(ahead**2 + radius**2 - hypot(*start) ** 2) - ahead
    return start[0] + length * x, start[1] + length * y


class HubLine(NamedTuple):
    text: str
    size: float
    top: float  # down from the centre


def hub_lines(name: str, dial: Dial) -> tuple[HubLine, ...]:
    """The name on the hub matches a wheel to its cover, with a line on each side of the hole.

    A long name keeps its end, which tells two versions apart.
    """
    size = min(max(dial.hub / 3.2, 6), 12)
    far = HOLE / 2 + dial.wheel.safe + 1.05 * size
    room = 2 * sqrt(max(dial.hub**2 - (far - 0.3 * size) ** 2, 0)) / size
    lines = wrap(name, _LETTERS, break_long_words=False) if room >= _LEAST_ROOM else []
    if len(lines) > 2:
        lines = [f"{lines[0]}…", lines[-1]]
    return tuple(
        HubLine(_shortened(line, room), size, top)
        for line, top in zip(lines, (-far, far - 1.2 * size), strict=False)
    )


def _shortened(text: str, room: float) -> str:
    while sum(map(_width, text)) > room:
        text = f"{text.removesuffix('…')[:-1].rstrip()}…"
    return text


def _width(letter: str) -> float:
    """Guesses a text's width in em, erring on the wide side."""
    if letter in " fijlrtI.,'-":
        return 0.3
    if letter in "mwMW…" or not letter.isascii():
        return 0.7 if letter < "⺀" else 1.2
    return 0.5 if letter.isupper() else 0.44


def _positions(clicks: int) -> int:
    """A wheel has a position for each click, and at least one for a KO."""
    return max(clicks + 1, _USUAL_POSITIONS)


def least_size(clicks: int) -> float:
    return ceil(diameter_for(_positions(clicks), LEAST_SCALE) / INCH * 100) / 100 * INCH


def dial_for(clicks: int, size: float | None) -> Dial:
    positions = _positions(clicks)
    roomy = ceil(diameter_for(positions, 0.99) / _SIZE_STEP) * _SIZE_STEP
    return Dial(size or min(roomy, LARGEST), positions)


def type_size(value: int, row: str, power: str | None) -> float:
    """The largest type that fits the cell. A 1 is narrow, and so is damage's cell."""
    if row == "damage":
        return 10 if value < 10 else 7.5
    return 8.5 if value >= (10 if power == SPECIAL else 20) else 10


def symbol_place(dial: Dial, row: str) -> tuple[float, float]:
    """The middle of a row's symbol, across and down: clear of the cut, and level with its cell."""
    left_side, right_side = dial.window[:2], dial.window[-2:]
    (x1, y1), (x2, y2) = right_side if row == "damage" else left_side
    raised = {"defense": 2.8, "damage": 6.6}.get(row, 0)  # where the cover's edge curves up
    depth = dial.place(row).depth - raised * min(dial.scale, 1)
    edge = x1 + (x2 - x1) * (-depth - y1) / (y2 - y1)
    if row == "damage":
        return edge + TOKEN.safe + 5 * dial.scale + 0.4, depth
    return edge - TOKEN.safe - 4 * dial.scale - 0.4, depth
