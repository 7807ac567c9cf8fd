"""Moving, height, reach and line of sight, on a grid of units."""

from collections.abc import Iterable

from cardgen.games.havokk.rules import movement, sizes
from cardgen.games.shared.diagrams import (
    Label,
    Marks,
    Role,
    View,
    arrow,
    box,
    cross,
    diagram,
    disc,
    figure,
    line,
    picture,
    squares,
)
from cardgen.model.pieces import Block
from cardgen.model.words import Words

_KEY = "havokk.diagrams"


def _step(at: complex, spent: int) -> Marks:
    return [*box(at, "marked"), Label(str(spent), at, 0.55)]


def moving(words: Words) -> Block:
    most = movement.USUAL_MOVE
    marks = squares(range(most + 1), range(-1, 2))
    for step in range(1, most + 1):
        marks += _step(step, step)
    marks += figure(0, "you") + figure(most // 2 - 1j, "friend") + figure(most // 2 + 1j, "friend")
    key = {words(f"{_KEY}.{role}"): figure(0, role) for role in ("you", "friend", "foe")}
    return diagram(picture(marks, -1j, most + 1j), cell=18, key=key)


def closed_diagonal(words: Words) -> Block:
    marks = squares(range(2), range(2)) + figure(0, "foe", 0.7) + figure(1 + 1j, "foe", 0.7)
    marks += figure(-0.08 + 1.05j, "you", 0.7) + arrow(0.2 + 0.8j, 1.25 - 0.25j, "dashed")
    marks += box(0.5 + 0.5j, "badge", 0.42, 0.42) + cross(0.5 + 0.5j, 0.26)
    return diagram(picture(marks, 0, 1 + 1j), cell=23, caption=words.rich(f"{_KEY}.diagonal"))


def elevation(words: Words) -> Block:
    """A ledge too low to need a check, seen from the side."""
    cost = movement.MOVE_PER_HEIGHT
    height = min(movement.CLIMB_CHECK_FROM - 1, (movement.USUAL_MOVE - 2) // cost)
    across = movement.USUAL_MOVE - height * cost
    marks = squares(range(across + 1), range(-height, 1))
    for up in range(height + 1):
        marks += _step(1 - up * 1j, 1 + up * cost)
    for x in range(2, across + 1):
        marks += _step(x - height * 1j, x + height * cost)
    marks += box(complex(1 + across / 2, (1 - height) / 2), "ground", across - 1, height)
    marks += line(-0.5 + 0.5j, across + 0.5 + 0.5j) + figure(0.1j, "you")
    numbers = {"across": across, "up": height, "total": movement.USUAL_MOVE}
    caption = words.rich(f"{_KEY}.elevation", **numbers)
    return diagram(picture(marks, -height * 1j, across), cell=15, caption=caption)


def _height(size: str) -> int:
    """A figure is drawn as tall as its size allows, and a colossal one as short."""
    return sizes.LONGEST_SIDE.get(size, sizes.COLOSSAL_FROM - (size == "large"))


def _standing(left: int, size: str, role: Role, width: int) -> Marks:
    height = _height(size)
    return figure(complex(left + (width - 1) / 2, (1 - height) / 2), role, height, 0.9 * width)


def reach(words: Words) -> Block:
    marks: Marks = []
    left = 0
    for size, units in sizes.REACH.items():
        height = _height(size)
        width = (height + 1) // 2
        edge = left + width
        marks += _standing(left, size, "you", width)
        marks += squares(range(edge, edge + units), [0], "marked")
        name = words(f"havokk.size.{size}").capitalize()
        above = min(1.5 * height, height + 1)  # short neighbours' names must clear each other
        marks.append(Label(name, complex(left + (width - 1) / 2, -above), 1))
        marks.append(Label(str(units), complex(edge + (units - 1) / 2, 1.6), 1.5))
        left = edge + units + 1
    marks += line(-0.5 + 0.5j, left - 1.5 + 0.5j)
    top = -_height(sizes.SIZES[-1]) - 1.3
    key = {words(f"{_KEY}.reach"): box(0, "marked", 0.7, 0.7)}
    return diagram(picture(marks, complex(-1.8, top), left - 2 + 1.9j), cell=8, key=key)


def _view(pair: str, blocker: str, tallest: int, words: Words) -> View:
    outcome = sizes.sight(pair, blocker, pair)
    eye = (1 - _height(pair)) * 1j
    marks = squares(range(7), range(1 - tallest, 1))
    marks += box(complex(3, (1 - _height(blocker)) / 2), "ground", 1, _height(blocker))
    marks += _standing(0, pair, "you", 2) + _standing(5, pair, "foe", 2)
    if outcome == "blocked":
        marks += line(1.1 + eye, 2.5 + eye) + cross(2.5 + eye, 1, "cutout") + cross(2.5 + eye, 0.8)
    else:
        marks += arrow(1.1 + eye, 4.8 + eye, "line" if outcome == "clear" else "dashed", head=0.6)
    if outcome == "clear":
        marks += disc(3 + eye, 0.2, "head")
    title = words(f"havokk.reminders.sight.{outcome}").capitalize()
    return picture(marks, (1 - tallest) * 1j, 6, title)


def sight(pair: str, blockers: Iterable[str], words: Words) -> Block:
    heights = {size: _height(size) for size in blockers}
    views = (_view(pair, size, max(heights.values()), words) for size in heights)
    return diagram(*views, cell=8, caption=words(f"{_KEY}.sight"))
