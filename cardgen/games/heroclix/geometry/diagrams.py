"""Carry, before and after the move, and what each passenger costs."""

from cardgen.games.heroclix.rules import carry
from cardgen.games.shared.diagrams import (
    Label,
    Marks,
    arrow,
    box,
    diagram,
    figure,
    picture,
    squares,
)
from cardgen.model.pieces import Block
from cardgen.model.words import Words

_SPEED = 4
_ROWS = range(-1, 2)
_FRIEND_HEIGHT = 0.58


def _carrier_at(x: int, columns: range) -> Marks:
    beside = (column for column in columns if abs(column - x) <= 1)
    grid = squares(columns, _ROWS) + squares(beside, _ROWS, "marked") + box(x, "cell")
    return grid + figure(x, "you", 0.86)


def carrying(words: Words) -> Block:
    moved = carry.carry_speed(_SPEED, 1)
    columns = range(moved + 2)
    before = _carrier_at(0, columns) + figure(1j, "friend", _FRIEND_HEIGHT)
    before += [Label(str(step), step, 0.55) for step in range(1, moved + 1)]
    after = _carrier_at(moved, columns) + figure(moved + 1 - 1j, "friend", _FRIEND_HEIGHT)
    after += figure(0, "gone", 0.86) + figure(1j, "gone", _FRIEND_HEIGHT) + arrow(0.5, moved - 0.4)
    corners = -1j, columns[-1] + 1j
    numbers = {"speed": _SPEED, "penalty": carry.speed_penalty(1), "moved": moved}
    return diagram(
        picture(before, *corners, words("heroclix.diagrams.before", **numbers)),
        picture(after, *corners, words("heroclix.diagrams.after")),
        cell=16,
        key={
            words("heroclix.diagrams.carrier"): figure(0, "you"),
            words("heroclix.diagrams.friend"): figure(0, "friend", _FRIEND_HEIGHT),
            words("heroclix.diagrams.adjacent"): box(0, "marked", 0.8, 0.8),
        },
    )


def speed_lost(words: Words) -> Block:
    """The diagram has a row for each number carried, up to the first that costs no more."""
    most = carry.MOST_PENALTY // carry.PENALTY_EACH + 1
    marks: Marks = []
    for carried in range(1, most + 1):
        row = carried * 1j
        marks += box(row, "marked", 1.2, 0.86) + figure(1.25 + row, "you", 0.86)
        marks.append(Label(words.number(-carry.speed_penalty(carried)), row, 0.62))
        for place in range(carried):
            marks += figure(2.05 + 0.65 * place + row + 0.14j, "friend", _FRIEND_HEIGHT)
    return diagram(
        picture(marks, -0.1 + 1j, 1.4 + 0.65 * most + most * 1j),
        cell=18,
        caption=words.rich("heroclix.diagrams.speed_lost", most=carry.MOST_PENALTY),
    )
