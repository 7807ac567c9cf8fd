"""What a sheet shows of a map. The origin is the page's lower left corner."""

from dataclasses import dataclass
from typing import NamedTuple

from cardgen.model.outlines import Point
from cardgen.model.printed.drawings import Drawing

Polygon = tuple[Point, ...]


class Label(NamedTuple):
    """A short text in Latin letters, centred on its point unless it `starts` there."""

    text: str
    at: Point
    size: float
    turns: int = 0  # quarter turns anticlockwise
    starts: bool = False
    boxed: bool = False  # whether it lies on the map, and so needs a ground of its own


@dataclass(frozen=True)
class MapPage:
    """The whole map is one drawing, of which a page shows a part."""

    drawing: Drawing | None  # None on a key sheet whose own figure shows the map
    corner: Point  # where the map's lower left corner lies, which may be far off the page
    shown: Polygon
    scale: float = 1
    cuts: tuple[Polygon, ...] = ()
    seams: tuple[Polygon, ...] = ()  # on a key sheet, the edge of each sheet
    glue: tuple[Polygon, ...] = ()
    labels: tuple[Label, ...] = ()
