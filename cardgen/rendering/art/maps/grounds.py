"""What lies underfoot. Each function paints one cell about the origin, and may run past it."""

from collections.abc import Callable
from random import Random

from cardgen.model.looks import WHITE, mix
from cardgen.model.outlines import Point
from cardgen.rendering.art.maps.pen import BLACK, Pen, blob, box, disc, line, towards, wave

Brush = Callable[[Pen, Random, str], None]


def shade(color: str, share: float) -> str:
    """Lighter, or with a negative share darker."""
    return mix(color, WHITE if share > 0 else "#1a1420", abs(share))


def lump(dice: Random, at: Point, radius: float, corners: int = 7) -> list[Point]:
    start = dice.uniform(0, 360)
    turns = (start + (each + dice.uniform(-0.25, 0.25)) * 360 / corners for each in range(corners))
    return [towards(at, turn, radius * dice.uniform(0.8, 1.1)) for turn in turns]


def _spot(dice: Random, reach: float = 44) -> Point:
    return dice.uniform(-reach, reach), dice.uniform(-reach, reach)


def _mottle(pen: Pen, dice: Random, color: str, strength: float = 0.05) -> None:
    for way in (1, -1) * 4:
        patch = lump(dice, _spot(dice, 32), dice.uniform(12, 26), 9)
        pen.fill(blob(patch), shade(color, way * strength), 0.5)


def _grit(pen: Pen, dice: Random, color: str, count: int) -> None:
    for way in 0.25, -0.2:
        specks = (_spot(dice, 49) for _ in range(count))
        pen.stroke(b"".join(line((x, y), (x + 0.3, y)) for x, y in specks), shade(color, way), 0.9)


def _crack(pen: Pen, dice: Random, color: str, width: float = 0.6) -> None:
    points, heading = [_spot(dice, 30)], dice.uniform(0, 360)
    for _ in range(5):
        points.append(towards(points[-1], heading + dice.uniform(-50, 50), dice.uniform(3, 8)))
    pen.stroke(line(*points) + line(points[2], towards(points[2], heading + 70, 7)), color, width)


def _pebbles(pen: Pen, dice: Random, color: str, count: int) -> None:
    for _ in range(count):
        stone = blob(lump(dice, _spot(dice, 38), dice.uniform(1.5, 3.4), 5))
        with pen.moved((0.6, 0.8)):
            pen.fill(stone, BLACK, 0.2)
        pen.fill(stone, shade(color, dice.uniform(-0.1, 0.3)))


def grass(pen: Pen, dice: Random, color: str) -> None:
    _mottle(pen, dice, color, 0.06)
    for tone, count, length in (-0.1, 34, 3), (0.18, 22, 3.5), (-0.22, 5, 5):
        blades = b""
        for x, y in (_spot(dice, 50) for _ in range(count)):
            for lean in -1, 0, 1:
                root = x + lean, y
                blades += line(root, towards(root, lean * 28 - dice.uniform(75, 105), length))
        pen.stroke(blades, shade(color, tone), 0.65)
    if dice.random() < 0.3:
        x, y = _spot(dice, 28)
        for dx, dy in (_spot(dice, 8) for _ in range(4)):
            pen.shape(disc(x + dx, y + dy, 0.7), "#e8c34a", "#fbf8e8", 0.8)


def earth(pen: Pen, dice: Random, color: str) -> None:
    _mottle(pen, dice, color, 0.07)
    _grit(pen, dice, color, 40)
    _pebbles(pen, dice, color, dice.randrange(4))
    if dice.random() < 0.5:
        root = _spot(dice, 34)
        blades = (
            line(root, towards(root, -turn, dice.uniform(4, 8))) for turn in range(20, 170, 24)
        )
        pen.stroke(b"".join(blades), mix(color, "#4c5a26", 0.6), 0.8)


def sand(pen: Pen, dice: Random, color: str) -> None:
    _mottle(pen, dice, color)
    with pen.moved((0, 0), -14):
        for y in range(-44, 50, 13):
            ripple = wave(dice.uniform(-55, -10), y + dice.uniform(-2, 2), dice.uniform(40, 64), 4)
            pen.stroke(ripple, shade(color, -0.1), 0.9)
    _grit(pen, dice, color, 40)


def rock(pen: Pen, dice: Random, color: str) -> None:
    _mottle(pen, dice, color, 0.1)
    _grit(pen, dice, color, 30)
    for _ in range(3):
        _crack(pen, dice, shade(color, -0.3))
    _pebbles(pen, dice, color, 3)


def water(pen: Pen, dice: Random, color: str) -> None:
    _mottle(pen, dice, color, 0.06)
    for y in range(-38, 45, 15):
        ripple = wave(dice.uniform(-44, 14), y + dice.uniform(-3, 3), dice.uniform(18, 32), 3)
        pen.stroke(ripple, shade(color, dice.choice((0.55, 0.35, -0.12))), 1.1)


def lava(pen: Pen, dice: Random, color: str) -> None:
    _mottle(pen, dice, "#ffb428", 0.1)
    for _ in range(9):
        crust = blob(lump(dice, _spot(dice), dice.uniform(6, 16), 6))
        pen.shape(crust, shade(color, -0.55), shade(color, -0.2), 1.5)


def _slab(pen: Pen, dice: Random, color: str, area: tuple[float, ...], corner: float) -> None:
    left, top, width, height = area
    tone = shade(color, dice.uniform(-0.06, 0.08))
    pen.fill(box(left + 0.5, top + 0.5, width - 1, height - 1, corner), shade(tone, 0.2))
    pen.fill(box(left + 1.3, top + 1.3, width - 1.8, height - 1.8, corner), tone)


def paving(pen: Pen, dice: Random, color: str) -> None:
    """Its joints are staggered, so that none is taken for a line of the grid."""
    pen.fill(box(-60, -60, 120, 120), shade(color, -0.1))
    for row in range(-3, 3):
        for column in range(-2, 2):
            _slab(pen, dice, color, (column * 50 + row % 2 * 25, row * 25, 50, 25), 1)
    _grit(pen, dice, color, 20)


def flagstones(pen: Pen, dice: Random, color: str) -> None:
    pen.fill(box(-60, -60, 120, 120), shade(color, -0.24))
    top = -50.0
    for height in dice.sample((27, 33, 40), 3):
        left = -50.0
        for width in dice.choice(((38, 62), (60, 40), (28, 42, 30), (34, 30, 36))):
            _slab(pen, dice, color, (left, top, width, height), 3.5)
            left += width
        top += height
    _grit(pen, dice, color, 30)
    if dice.random() < 0.6:
        _crack(pen, dice, shade(color, -0.35), 0.8)
    if dice.random() < 0.3:
        x, y = _spot(dice, 30)
        for dx, dy in (_spot(dice, 7) for _ in range(7)):
            pen.fill(blob(lump(dice, (x + dx, y + dy), 4)), "#6c7f45", 0.25)


def cobbles(pen: Pen, dice: Random, color: str) -> None:
    pen.fill(box(-60, -60, 120, 120), shade(color, -0.18))
    for row in range(-4, 4):
        for column in range(-4, 3):
            _slab(pen, dice, color, (column * 20 + row % 2 * 10, row * 100 / 6, 20, 100 / 6), 5)


def boards(pen: Pen, dice: Random, color: str) -> None:
    for top in (12.5 * each for each in range(-5, 5)):
        joint = dice.uniform(-40, 40)
        for left, right in (-60, joint), (joint, 60):
            plank = box(left, top, right - left, 12.5)
            pen.shape(plank, shade(color, dice.uniform(-0.05, 0.07)), shade(color, -0.2), 0.45)
        starts = ((dice.uniform(-55, 25), top + dice.uniform(2, 10)) for _ in range(3))
        grain = b"".join(line((x, y), (x + 30, y + dice.uniform(-0.6, 0.6))) for x, y in starts)
        pen.stroke(grain, shade(color, -0.1), 0.3)


def tiles(pen: Pen, dice: Random, color: str) -> None:
    with pen.moved((0, 0), 45, 0.5**0.5):
        for row in range(-3, 3):
            for column in range(-3, 3):
                tone = shade(color, (row + column) % 2 * 0.26 + dice.uniform(-0.03, 0.03))
                pen.shape(box(column * 50, row * 50, 50, 50), tone, shade(color, -0.08), 0.7)
    _crack(pen, dice, shade(color, -0.06), 0.4)


def carpet(pen: Pen, dice: Random, color: str) -> None:
    with pen.moved((0, 0), 45, 0.5**0.5):
        for row in range(-3, 4):
            for column in range(-3, 4):
                x, y = column * 100 / 3, row * 100 / 3
                pen.stroke(box(x + 4, y + 4, 25.3, 25.3, 8), shade(color, 0.13), 1.3)
                pen.fill(box(x - 2, y - 2, 4, 4), shade(color, -0.1))
    _grit(pen, dice, color, 12)
