"""Contours and lines as the data of an SVG path, in which y runs down from `top`."""

from collections.abc import Iterable

from cardgen.model.outlines import Contour, Line, Point, edges
from cardgen.pdf.syntax import numbers


def closed_path(contours: Iterable[Contour], top: float = 0) -> str:
    return "\n".join(_loop(contour, top) for contour in contours)


def open_path(lines: Iterable[Line], top: float = 0) -> str:
    return "\n".join(f"M{_spelt(top, start)}L{_spelt(top, end)}" for start, end in lines)


def _loop(contour: Contour, top: float) -> str:
    steps = (
        f"C{_spelt(top, *edge.handles, edge.end)}" if edge.turn else f"L{_spelt(top, edge.end)}"
        for edge in edges(contour)
    )
    return f"M{_spelt(top, contour[0][:2])}{''.join(steps)}Z"


def _spelt(top: float, *points: Point) -> str:
    return " ".join(numbers(x, top - y).decode() for x, y in points)
