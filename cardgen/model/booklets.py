"""A booklet's text as plain data, and the two sizes of its pages."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from cardgen.model.lengths import INCH
from cardgen.model.maps import MapView
from cardgen.model.markup import Rich
from cardgen.model.pieces import Face, Shape

TEMPLATE = "shared/booklet.html"
# Each suits both Letter and A4, so a booklet has the same page numbers on either.
WHOLE_PAGE = Shape(8.25 * INCH, 11 * INCH)
HALF_PAGE = Shape(5.5 * INCH, 8.25 * INCH)


class PieceFigure(NamedTuple):
    """One side of one of the set's pieces."""

    owner: int  # 0 for the booklet's own set, or which of those that it uses
    place: int  # among that set's records
    face: Face


class Node(NamedTuple):
    """A block or a span. Its `kind` is the name of its HTML element, where it has one."""

    kind: str
    line: int
    children: tuple["Node", ...] = ()
    text: Rich = Rich()
    value: str = ""  # a picture's address, a list item's mark, a cell's alignment or an anchor
    widths: tuple[float, ...] = ()  # of a table's columns, in percent
    shows: PieceFigure | MapView | None = None

    @property
    def words(self) -> str:
        return "".join(str(each.text) for each in every_node((self,)))


def is_booklet(face: Face) -> bool:
    """A kind's own template may have the same name."""
    return face.template == TEMPLATE and "nodes" in face.context


def every_node(nodes: Iterable[Node]) -> Iterator[Node]:
    for node in nodes:
        yield node
        yield from every_node(node.children)


def changed(nodes: Iterable[Node], change: Callable[[Node], Iterable[Node]]) -> tuple[Node, ...]:
    """Puts what `change` gives in the place of each node, the innermost first."""
    inner = (each._replace(children=changed(each.children, change)) for each in nodes)
    return tuple(new for each in inner for new in change(each))
