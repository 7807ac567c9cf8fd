"""A map's words and numbers, and what a scenario marks on it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil, dist
from textwrap import wrap
from typing import NamedTuple

from cardgen.assets.fonts import DISPLAY, FALLBACK
from cardgen.model.diagnostics import error, quote
from cardgen.model.looks import INK, WHITE, readable_on
from cardgen.model.maps import Board, Mark, Place, column_name
from cardgen.model.outlines import Point
from cardgen.rendering.art.maps.areas import areas, outline
from cardgen.rendering.art.maps.pen import CELL, Pen, box
from cardgen.rendering.art.pictures import ink
from cardgen.rendering.engine.canvas import Canvas
from cardgen.rendering.engine.lettering import Lettering, lettering

_CAP_HEIGHT = 0.7  # in em
_LINE = 1.12  # in em
_LABEL_WIDTH, _LABEL_HEIGHT = 0.96 * CELL, 0.5 * CELL
_LONGEST_LINE = 30  # letters
_TEAMS = "#b3261e", "#1d4f9c", "#1f6b3a", "#6b2f8f"
_ELEVATED, _START = "#c40000", "#96286e"


class Label(NamedTuple):
    text: str
    at: Point  # its middle
    size: float
    ground: str | None = WHITE  # the colour of its plate


def cell_labels(board: Board, least: float, is_small: bool, low_ink: bool) -> Iterator[Label]:
    """`least` is the smallest size that may print. Small cells share their area's number."""
    size = max(least, 26 if is_small else 15 if board.is_hex else 11)
    ground = _ELEVATED if board.game == "heroclix" and not low_ink else WHITE
    corner = 22 if is_small else 30
    across, down = (0, -0.45 * corner if is_small else -34) if board.is_hex else (-corner, -corner)
    is_flat = not board.name or all(cell.level == 1 for _, cell in board.places())
    for cell, places in areas(board, lambda cell: (cell.level,)):
        if cell.level != 1 or (board.is_hex and not is_flat):
            is_shared = size > 60 or (is_small and not board.is_hex)
            numbered = places if board.is_hex else _sparse(board, places)
            for x, y in map(board.centre, places[:1] if is_shared else numbered):
                yield Label(str(cell.level), (x + across, y + down), size, ground)
    for place, cell in board.places():
        if cell.label and least < CELL:
            yield from _within_cell(cell.label, board.centre(place), least)
    if not is_small:
        for name, starts in board.starting_areas().items():
            x, y = _middle(board, starts)
            yield Label(f"S{name}", (x, y), max(least, 16), WHITE if low_ink else _START)


def _within_cell(text: str, centre: Point, least: float) -> Iterator[Label]:
    lines, size = _fitted(text, least)
    for number, words in enumerate(lines):
        yield Label(
            words, (centre[0], centre[1] + (number - (len(lines) - 1) / 2) * _LINE * size), size
        )


@lru_cache(maxsize=256)
def _fitted(text: str, least: float) -> tuple[tuple[str, ...], float]:
    """A label wraps and shrinks to keep to its cell. If that is not enough, it ends in a dot."""

    def fits(lines: Sequence[str], size: float) -> bool:
        is_low = len(lines) == 1 or len(lines) * _LINE * size <= _LABEL_HEIGHT
        return is_low and all((_set_out(each).width + 0.5) * size <= _LABEL_WIDTH for each in lines)

    for splits_words in (False, True):
        for size in (max(least, each) for each in (16, 13, 10, 8, 0)):
            for letters in range(min(len(text), _LONGEST_LINE), 0, -1):
                lines = wrap(text, letters, break_long_words=splits_words)
                if lines and fits(lines, size):
                    return tuple(lines), size
    shorter = (f"{text[:end].rstrip()}." for end in range(_LONGEST_LINE, 1, -1))
    return (next((each for each in shorter if fits([each], least)), text[0]),), least


def _sparse(board: Board, places: list[Place]) -> list[Place]:
    """Those at an edge of their area, and a few within it."""
    inside = set(places)
    return [
        place
        for place in places
        if place == places[0]
        or place[0] % 3 == place[1] % 3 == 1
        or any(board.cell(each) and each not in inside for each in board.neighbours(place))
    ]


def coordinates(board: Board, size: float, outside: float | None) -> Iterator[Label]:
    """They lie this far outside the top and left, or else just inside all four edges."""
    ground, gap = (WHITE, -0.72 * size) if outside is None else (None, outside)
    sides = 2 if outside is None else 1
    for column in range(0, board.columns, ceil(size * len(column_name(board.columns)) / 150)):
        for y, row in ((-gap, 0), (board.height + gap, board.rows - 1))[:sides]:
            if outside or not board.is_hex:
                yield Label(column_name(column), (board.centre((column, row))[0], y), size, ground)
    for row in range(0, board.rows, ceil(size / board.row_step)):
        for x in (-gap, board.width + gap)[:sides]:
            if outside or not board.is_hex:
                yield Label(str(row + 1), (x, board.centre((0, row))[1]), size, ground)


def paint_marks(
    pen: Pen, board: Board, marks: tuple[Mark, ...], least: float, low_ink: bool
) -> list[Label]:
    """Gives their labels, which go on top of everything."""
    labels = []
    bands = [mark for mark in marks if mark.kind == "band" and mark.places]
    for number, mark in enumerate(bands):
        edge, color = outline(board, mark.places), mark.color or INK
        if not low_ink:
            pen.fill(edge, WHITE, 0.2 / len(bands))
        pen.stroke(edge, WHITE, 21)
        pen.stroke(edge, color, 14, 1, (36, 14), round_ends=False)
        top = min(row for _, row in mark.places)
        x = board.width * (number + 1) / (len(bands) + 1)
        labels.append(Label(mark.label, (x, top * board.row_step), max(1.15 * least, 30), color))
    for number, mark in enumerate(each for each in marks if each.kind == "team" and each.places):
        edge, color = outline(board, mark.places, 5), mark.color or _TEAMS[number % len(_TEAMS)]
        if not low_ink:
            pen.fill(edge, color, 0.35)
        pen.stroke(edge, WHITE, 16)
        pen.stroke(edge, color, 10)
        labels.append(Label(mark.label, _middle(board, mark.places), max(1.7 * least, 48), color))
    return [each._replace(ground=WHITE) if low_ink else each for each in labels if each.text]


def _middle(board: Board, places: tuple[Place, ...]) -> Point:
    """The centre of some cells, or of the one nearest to it if they lie round it."""
    centres = [board.centre(place) for place in places]
    x, y = (sum(each) / len(centres) for each in zip(*centres, strict=True))
    nearest = min(centres, key=lambda centre: dist(centre, (x, y)))
    return (x, y) if dist(nearest, (x, y)) < 0.75 * CELL else nearest


def write_labels(canvas: Canvas, pen: Pen, board: Board, labels: list[Label]) -> None:
    """Places what the pen holds, with each label's plate, and then writes the labels."""
    placed = []
    for text, (x, y), size, ground in labels:
        letters = _set_out(text)
        if not letters.is_whole:
            message = f"a map has no font for the label {quote(text)}"
            canvas.shared.report.add(error("missing-glyph", message, hint="use a letter or digit"))
        width, height = max(letters.width + 0.5, _LINE) * size, _LINE * size
        if ground:
            x = max(min(x, board.width - width / 2), width / 2)
            y = max(y, height / 2)
            plate = box(x - width / 2, y - height / 2, width, height, 0.3 * size)
            pen.shape(plate, ground, readable_on(ground), size / 18)
        placed.append((letters, x - letters.width * size / 2, y, size, ground))
    canvas.place(pen.finish(board.width, board.height), 0, 0, 1, -1)
    canvas.stream.append(b"BT")
    for letters, x, y, size, ground in placed:
        canvas.stream.append(ink(readable_on(ground or WHITE)))
        letters.write(canvas, x, y + _CAP_HEIGHT * size / 2, size)
    canvas.stream.append(b"ET")


def _set_out(text: str) -> Lettering:
    letters = lettering(text, DISPLAY, True)
    return letters if letters.is_whole else lettering(text, FALLBACK, True)
