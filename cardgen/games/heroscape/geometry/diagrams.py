"""A throw's hexes: how far the object flies, and whom it hits where it lands."""

from cardgen.games.heroscape.rules import Version
from cardgen.games.shared.diagrams import (
    HEX_RADIUS,
    Label,
    Marks,
    Role,
    Spot,
    arrow,
    box,
    diagram,
    disc,
    figure,
    hexagon,
    line,
    picture,
)
from cardgen.model.markup import symbol
from cardgen.model.pieces import Block
from cardgen.model.words import Words

_KEY = "heroscape.diagrams"
_SIZE = "medium"
_DOWN = 0.5 + 1.5j * HEX_RADIUS  # to the next hex down and right
_UP = _DOWN.conjugate()
_AROUND = (1, _DOWN, -_UP, -1, -_DOWN, _UP)
_POINTS = 0.08j  # a hex is taller than a square


def _object(at: Spot, role: Role = "thing") -> Marks:
    corner = 0.25 + 0.25j
    crate = box(at, role, 0.5, 0.5)
    return crate + line(at - corner, at + corner, role=role)


def _other(at: Spot) -> Marks:
    return box(at, "ground", 0.5, 0.5)


def _pawn(at: Spot, role: Role) -> Marks:
    return figure(at - 0.03j, role, 0.68)


def _hit(at: Spot) -> Marks:
    return [*disc(at, 0.22, "badge"), Label(symbol("swords"), at, 0.29)]


def flight(version: Version, words: Words) -> Block:
    """The thrower stands as far from the last hex as the object, so either count is right."""
    most = version.strong_ranges[_SIZE]
    aimed = "defender" in version.hits
    lands = most + _UP - 1 if aimed else complex(most)
    marks: Marks = []
    for column in range(most + 1):
        marks += hexagon(column + _UP) + hexagon(column + _DOWN) + hexagon(column + 1)
    marks += hexagon(0)
    for step in range(1, most + 1):
        marks += hexagon(step, "marked")
    marks += [Label(str(step), step, 0.45) for step in range(1, most)]
    marks += _object(0, "gone") + _object(lands) + _pawn(_DOWN, "you")
    marks += arrow(0.1 - 0.35j, lands - 0.3 - (0.1j if aimed else 0.3j), rise=0.4 if aimed else 0.7)
    marks += [*disc(most + 0.42 + 0.3j, 0.23, "badge"), Label(str(most), most + 0.42 + 0.3j, 0.38)]
    key = {words(f"{_KEY}.thrower"): figure(0, "you"), words(f"{_KEY}.object"): _object(0)}
    if aimed:
        marks += _pawn(most, "foe")
        key[words(f"{_KEY}.defender")] = figure(0, "foe")
    if version.needs_clear_sight:
        marks += line(_DOWN + 0.3, most - 0.3 + 0.2j, role="dashed")
        key[words(f"{_KEY}.sight")] = line(-0.45, 0.45, role="dashed")
    size = words(f"heroscape.size.{_SIZE}").lower()
    title = words(f"{_KEY}.flight", size=size, range=most)
    corners = _UP - 0.5 - _POINTS, most + 0.5 + _DOWN + _POINTS
    return diagram(picture(marks, *corners, title), cell=20, key=key)


def landing(version: Version, words: Words) -> Block:
    hit = {
        0: "itself" in version.hits,
        -1: "defender" in version.hits or "figures" in version.hits,
        _UP: "figures" in version.hits,
        _DOWN: "objects" in version.hits,
    }
    marks: Marks = []
    for at in (0, *_AROUND, 2, 1 + _UP, 1 + _DOWN):
        marks += hexagon(at)
    for at in (0, *_AROUND) if "figures" in version.hits else (-1,):
        marks += hexagon(at, "marked")
    marks += _object(0) + _other(_DOWN)
    marks += _pawn(-1, "foe") + _pawn(_UP, "friend") + _pawn(2, "foe")
    for at, is_hit in hit.items():
        marks += _hit(at + 0.34 - 0.24j) if is_hit else []
    dice = version.dice_by_size[_SIZE] if version.dice_by_size else None
    size = words(f"heroscape.size.{_SIZE}").lower()
    return diagram(
        picture(marks, _UP - 1.5 - _POINTS, 1.5 + _DOWN + _POINTS),
        cell=24,
        caption=words.rich(f"{_KEY}.{version.name}", size=size, dice=dice),
        key={words(f"{_KEY}.thrown"): _object(0), words(f"{_KEY}.other"): _other(0)},
    )
