"""What stands on a cell, seen from above. Each keeps within the cell, about the origin."""

from random import Random

from cardgen.model.looks import WHITE, mix
from cardgen.model.outlines import Point
from cardgen.rendering.art.maps.grounds import lump, shade
from cardgen.rendering.art.maps.pen import (
    BLACK,
    Pen,
    between,
    blob,
    box,
    disc,
    line,
    polygon,
    towards,
)

_WOOD, _PAPER = "#96683f", "#f4efe2"
_CLOTHS = ("#9c4a45", "#47707f", "#c29a48", "#5d7350")


def _solid(pen: Pen, path: bytes, color: str) -> None:
    """The shadow lies all round, so that the thing may be turned."""
    for width in 7, 4.5, 2.2:
        pen.stroke(path, BLACK, width, 0.07)
    pen.shape(path, color, shade(color, -0.45), 0.7)


def _turn(dice: Random) -> float:
    return 90 * dice.randrange(4)


def _shrub(pen: Pen, dice: Random, color: str, at: Point, radius: float) -> None:
    pen.fill(blob(lump(dice, (at[0] + 2.5, at[1] + 3.5), radius * 1.15, 11)), BLACK, 0.2)
    for tone, share, count in (-0.3, 0.68, 11), (-0.08, 0.5, 9), (0.1, 0.3, 6), (0.26, 0.12, 3):
        lift = (0.68 - share) * radius * 0.35
        middle = at[0] - lift, at[1] - lift
        pen.fill(disc(*middle, radius * share), shade(color, tone))
        for x, y in lump(dice, middle, radius * share, count):
            leaves = disc(x, y, radius * dice.uniform(0.2, 0.3) * (0.6 + share))
            pen.shape(leaves, shade(color, tone), shade(color, tone - 0.12), 0.5)


def bushes(pen: Pen, dice: Random, color: str) -> None:
    start = dice.uniform(0, 360)
    for turn, radius in (0, 15), (115, 18), (235, 23):
        tone = mix(color, "#93a83f", dice.uniform(0, 0.4))
        _shrub(pen, dice, tone, towards((0, 0), start + turn, 39 - radius), radius)


def tree(pen: Pen, dice: Random, color: str) -> None:
    for turn in range(dice.randrange(60), 360, 60):
        _shrub(pen, dice, shade(color, -0.08), towards((0, 0), turn, 22), dice.uniform(16, 20))
    _shrub(pen, dice, shade(color, 0.08), (-2, -2), 24)


def _stone(pen: Pen, dice: Random, color: str, at: Point, radius: float) -> None:
    foot = lump(dice, at, radius)
    top = [between(each, (at[0] - radius / 5, at[1] - radius / 4), 0.4) for each in foot]
    with pen.moved((radius / 10, radius / 7)):
        pen.fill(polygon(foot), BLACK, 0.28)
    for index, (x, y) in enumerate(foot):
        away = (x + foot[index - 1][0] - 2 * at[0] + y + foot[index - 1][1] - 2 * at[1]) / radius
        face = polygon((foot[index - 1], (x, y), top[index], top[index - 1]))
        pen.fill(face, shade(color, -0.05 - 0.11 * away))
    pen.fill(polygon(top), shade(color, 0.12))
    pen.stroke(polygon(foot), shade(color, -0.5), 0.7)


def boulders(pen: Pen, dice: Random, color: str) -> None:
    start = dice.uniform(0, 360)
    for turn in range(45, 360, 45):
        at = towards((0, 0), turn + dice.uniform(-12, 12), 38 if turn % 90 else 30)
        _stone(pen, dice, shade(color, dice.uniform(-0.3, -0.1)), at, dice.uniform(8, 14))
    for turn, radius in enumerate(
        dice.choice(((14, 33), (17, 20, 26), (24, 27), (15, 18, 20, 23)))
    ):
        at = towards((0, 0), start + 137 * turn, 41 - radius)
        _stone(pen, dice, shade(color, dice.uniform(-0.08, 0.1)), at, radius)


def ruin(pen: Pen, dice: Random, color: str) -> None:
    rubble(pen, dice, shade(color, -0.2))
    with pen.moved((0, 0), 60 * dice.randrange(6)):
        for left, top in (-30, -24), (-10, -24), (10, -24), (-30, -10), (-30, 4):
            _solid(pen, box(left, top, 20, 14, 1.5), shade(color, dice.uniform(-0.12, 0.12)))


def barrels(pen: Pen, dice: Random, color: str) -> None:
    start = dice.uniform(0, 360)
    for turn in 0, 120, 240:
        with pen.moved(
            towards((0, 0), start + turn, 19), dice.uniform(0, 180), dice.uniform(0.85, 1)
        ):
            _solid(pen, disc(0, 0, 16), shade(color, -0.2))
            pen.shape(disc(0, 0, 13), shade(color, dice.uniform(0, 0.2)), "#4a4a50", 1.6)
            staves = (line((x, -y), (x, y)) for x, y in ((-6, 10.5), (0, 12), (6, 10.5)))
            pen.stroke(b"".join(staves), shade(color, -0.35), 0.6)


def planter(pen: Pen, dice: Random, color: str) -> None:
    _solid(pen, box(-31, -31, 62, 62, 8), "#d8d2c4")
    pen.fill(box(-26, -26, 52, 52, 5), "#5a4632")
    with pen.moved((0, 0), scale=0.78):
        bushes(pen, dice, color)
    for _ in range(9):
        at = dice.uniform(-17, 17), dice.uniform(-17, 17)
        pen.shape(disc(*at, 0.8), "#e8c34a", "#fbf3ea", 1)


def rubble(pen: Pen, dice: Random, color: str) -> None:
    for radius in 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7, 8, 9, 10, 13:
        at = dice.uniform(radius - 39, 39 - radius), dice.uniform(radius - 39, 39 - radius)
        _stone(pen, dice, shade(color, dice.uniform(-0.1, 0.15)), at, radius)


def _crate(pen: Pen, color: str, half: float) -> None:
    _solid(pen, box(-half, -half, 2 * half, 2 * half), color)
    inner, dark = half * 0.76, shade(color, -0.4)
    pen.shape(box(-inner, -inner, 2 * inner, 2 * inner), shade(color, -0.14), dark, 0.6)
    slats = (line((inner * each, -inner), (inner * each, inner)) for each in (-0.5, 0, 0.5))
    pen.stroke(b"".join(slats), dark, 0.5)
    with pen.within(box(-inner, -inner, 2 * inner, 2 * inner)), pen.moved((0, 0), 45):
        pen.shape(box(-2 * half, -half / 7, 4 * half, half / 3.5), color, dark, 0.6)


def crates(pen: Pen, dice: Random, color: str) -> None:
    for x, y in (-20, -20), (20, -20), (-20, 20), (20, 20):
        with pen.moved((x, y), _turn(dice) + dice.uniform(-4, 4)):
            _crate(pen, shade(color, dice.uniform(-0.2, 0)), 18.5)
    if dice.random() < 0.6:
        with pen.moved((dice.uniform(-9, 9), dice.uniform(-9, 9)), dice.uniform(0, 90)):
            _crate(pen, shade(color, 0.12), 20)


def pillar(pen: Pen, dice: Random, color: str) -> None:
    _solid(pen, box(-38, -38, 76, 76, 2), shade(color, -0.15))
    _solid(pen, disc(0, 0, 33), color)
    flutes = (line(towards((0, 0), t, 26), towards((0, 0), t, 32)) for t in range(0, 360, 15))
    pen.stroke(b"".join(flutes), shade(color, -0.3), 1.4)
    _solid(pen, disc(0, 0, 24), shade(color, 0.18))
    pen.stroke(disc(0, 0, 17), shade(color, -0.08), 1)


def _chair(pen: Pen, color: str) -> None:
    _solid(pen, box(-9, -8, 18, 17, 4), color)
    pen.shape(box(-10, -10, 20, 4.5, 2), shade(color, -0.25), shade(color, -0.5), 0.6)


def table(pen: Pen, dice: Random, color: str) -> None:
    turns = [45 + each + dice.uniform(-9, 9) for each in range(0, 360, 90)]
    for turn in turns:
        with pen.moved(towards((0, 0), turn, 29), turn + 90):
            _chair(pen, color)
    _solid(pen, disc(0, 0, 24), _WOOD)
    pen.stroke(disc(0, 0, 21.5), shade(_WOOD, 0.2), 0.7)
    for turn in dice.sample(turns, 3):
        pen.shape(disc(*towards((0, 0), turn, 14), 3.6), _PAPER, WHITE, 1.4)
    _shrub(pen, dice, "#5f8f4a", (0, 0), 4.5)


def sofa(pen: Pen, dice: Random, color: str) -> None:
    with pen.moved((0, 0), _turn(dice)):
        _solid(pen, box(-35, -34, 70, 33, 6), shade(color, -0.18))
        for left in -27, 0:
            pen.shape(box(left, -25, 27, 25, 4), shade(color, 0.1), shade(color, -0.4), 0.7)
        with pen.moved((-19, -18), 28):
            _solid(pen, box(-6, -6, 12, 12, 3), _PAPER)
        _solid(pen, box(-22, 10, 44, 22, 3), _WOOD)
        with pen.moved((-7, 21), dice.uniform(-25, 25)):
            pen.shape(box(-7, -5, 14, 10), dice.choice(_CLOTHS), _PAPER, 0.7)
        pen.shape(disc(12, 20, 2.6), "#4a2e1c", WHITE, 1.3)


def desk(pen: Pen, dice: Random, color: str) -> None:
    with pen.moved((0, 0), _turn(dice)):
        with pen.moved((dice.uniform(-6, 6), 17), 180 + dice.uniform(-25, 25), 1.25):
            _chair(pen, color)
        _solid(pen, box(-35, -30, 70, 36, 2), _WOOD)
        pen.shape(box(-17, -22, 34, 23, 1), "#46584c", shade(_WOOD, 0.25), 0.7)
        for x in -4, 3:
            with pen.moved((x, -11), dice.uniform(-25, 25)):
                pen.shape(box(-6, -8, 12, 16), _PAPER, "#a8a292", 0.4)
                pen.stroke(b"".join(line((-4, y), (4, y)) for y in (-5, -2, 1, 4)), "#8a8678", 0.4)
        _solid(pen, disc(26, -20, 5), "#ecd28a")
        _solid(pen, box(-31, -24, 10, 14), dice.choice(_CLOTHS))


def counter(pen: Pen, dice: Random, color: str) -> None:
    """It runs from side to side, so that neighbours join."""
    for x in -24, 24:
        _solid(pen, disc(x, 30, 9), color)
    _solid(pen, box(-55, -24, 110, 42), shade(_WOOD, -0.2))
    pen.fill(box(-55, -19, 110, 32), "#e6dfd0")
    for x in dice.sample(range(-36, 37, 12), 4):
        at = x, dice.uniform(-11, 5)
        pen.shape(disc(*at, dice.uniform(3, 5)), dice.choice(_CLOTHS), WHITE, 1.2)


def seats(pen: Pen, dice: Random, color: str) -> None:
    """They face the top of the map."""
    for y in -20, 20:
        for x in -29, 0, 29:
            with pen.moved((x, y), 180, 1.35):
                _chair(pen, color)


def piano(pen: Pen, dice: Random, color: str) -> None:
    case = (-30, 14), (-30, -28), (-22, -38), (-6, -38), (2, -28), (8, -14), (24, -8), (30, 2)
    _solid(pen, box(-15, 29, 30, 11, 3), _CLOTHS[0])
    _solid(pen, polygon((*case, (30, 26), (-30, 26))), color)
    strings = (line((x, 8), (x, min(-2, max(-30, x * 1.3 - 20)))) for x in range(-22, 16, 4))
    pen.stroke(b"".join(strings), "#c9a85a", 0.8)
    pen.fill(box(-27, 14, 54, 11), _PAPER)
    pen.stroke(b"".join(line((x, 14), (x, 21)) for x in range(-24, 25, 4)), BLACK, 1.8)


def exhibit(pen: Pen, dice: Random, color: str) -> None:
    """A landscape in a gilt frame, on a plinth."""
    _solid(pen, box(-37, -33, 74, 66, 2), _PAPER)
    _solid(pen, box(-31, -25, 62, 50), color)
    with pen.within(canvas := box(-25, -19, 50, 38)):
        pen.fill(canvas, dice.choice(("#a9cfe0", "#f0c08a", "#41507f")))
        pen.fill(disc(dice.uniform(-16, 16), -9, 5), "#fff3c4")
        for y, tone in (28, "#7d9a62"), (37, "#4f7350"):
            pen.fill(disc(dice.uniform(-22, 22), y, 30), tone)


def plant(pen: Pen, dice: Random, color: str) -> None:
    _solid(pen, disc(0, 0, 19), "#b8714c")
    pen.fill(disc(0, 0, 15.5), "#4a3828")
    for length, tone in (35, -0.15), (24, 0.12):
        for turn in range(length, 360 + length, 45):
            with pen.moved((0, 0), turn + dice.uniform(-12, 12), length / 35):
                leaf = blob(((0, 0), (20, -8), (37, 0), (37, 0), (20, 8)))
                pen.shape(leaf, shade("#4f8a48", tone), "#2d5230", 0.6)
                pen.stroke(line((4, 0), (32, 0)), "#9cc281", 0.5)


def mist(pen: Pen, dice: Random, color: str) -> None:
    for _ in range(16):
        at = dice.uniform(-20, 20), dice.uniform(-20, 20)
        pen.fill(
            blob(lump(dice, at, dice.uniform(14, 25))), shade(color, dice.uniform(0.3, 0.9)), 0.3
        )


def inlay(pen: Pen, dice: Random, color: str) -> None:
    pen.fill(box(-50, -50, 100, 100), color, 0.2)
    pen.fill(disc(0, 0, 30), shade(color, 0.7), 0.35)
    rays = polygon(towards((0, 0), 22.5 * each, 11 if each % 2 else 25) for each in range(16))
    pen.stroke(disc(0, 0, 30) + disc(0, 0, 26) + rays, shade(color, -0.25), 1, 0.5)


def pit(pen: Pen, dice: Random, color: str) -> None:
    for step in range(6):
        half = 42 - 4 * step
        pen.fill(box(-half, -half, 2 * half, 2 * half, 4), "#14101a", 0.32)
