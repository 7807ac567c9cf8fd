"""Suits a table to the page, by the letters in its cells."""

from collections.abc import Iterator, Sequence

from cardgen.model.booklets import Node, PieceFigure, every_node
from cardgen.model.markup import as_letters

_ROOM = 74  # letters across either size of page
_PADDING = 2.5
_LONGEST_WORD = 18  # a longer one is broken
_FIGURE = 16
_CELL_EDGES = 11  # in points


def fitted(table: Node) -> Iterator[Node]:
    """A table too wide for the page goes on in another, which repeats its first column."""
    rows = [row.children for group in table.children for row in group.children]
    columns = [[_letters(cell) for cell in column] for column in zip(*rows, strict=True)]
    least = [_longest_word(each) + _PADDING for each in columns]
    most = [min(max(map(len, each)), 2 * _ROOM) + _PADDING for each in columns]
    for band in _bands(least):
        spare = _ROOM - sum(least[at] for at in band)
        wants = [max(most[at] - least[at], 0) + 1 for at in band]
        widths = (
            least[at] + spare * want / sum(wants) for at, want in zip(band, wants, strict=True)
        )
        groups = tuple(
            group._replace(children=tuple(_cut(row, band) for row in group.children))
            for group in table.children
            if group.kind != "thead" or group.words.strip()
        )
        if sum(most[at] for at in band) < _ROOM:  # nothing wraps, so the columns can be more even
            extra = (_ROOM - sum(most[at] for at in band)) / len(band)
            widths = (most[at] + extra for at in band)
        shares = tuple(round(100 * each / _ROOM, 2) for each in widths)
        yield table._replace(children=groups, widths=shares)


def with_whole_pieces(table: Node, room: float) -> Iterator[Node]:
    """A piece's type may be 6 pt already, so one that is wider than its cell follows the table."""
    if table.kind != "table":
        yield table
        return
    moved: list[Node] = []

    def within(node: Node, width: float) -> Iterator[Node]:
        if node.kind == "tr":
            widths = (room * share / 100 - _CELL_EDGES for share in table.widths)
            cells = (e for pair in zip(node.children, widths, strict=False) for e in within(*pair))
            yield node._replace(children=tuple(cells))
        elif isinstance(node.shows, PieceFigure) and node.shows.face.shape.width > width:
            moved.append(node)
            yield from node.children  # its caption stays in the cell
        else:
            inner = (each for child in node.children for each in within(child, width))
            yield node._replace(children=tuple(inner))

    yield from within(table, room)
    if moved:
        yield Node("figures", table.line, tuple(moved))


def _letters(cell: Node) -> str:
    spans = every_node(cell.children)
    return "".join("m" * _FIGURE if e.kind == "figure" else as_letters(e.text) for e in spans)


def _longest_word(cells: Sequence[str]) -> float:
    words = (word for cell in cells for word in cell.split())
    widths = (len(word) + sum(e.isupper() or e in "mw" for e in word) / 3 for word in words)
    return min(max(widths, default=1), _LONGEST_WORD)


def _bands(least: Sequence[float]) -> Iterator[list[int]]:
    band = [0]
    for column in range(1, len(least)):
        if sum(least[at] for at in (*band, column)) > _ROOM:
            yield band
            band = [0]
        band.append(column)
    yield band


def _cut(row: Node, band: Sequence[int]) -> Node:
    return row._replace(children=tuple(row.children[at] for at in band))
