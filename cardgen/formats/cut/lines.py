"""A page's cuts and folds as SVG and as DXF."""

from collections.abc import Iterator
from math import dist

from cardgen.formats.svg_paths import closed_path, open_path
from cardgen.model.lengths import INCH, MM
from cardgen.model.outlines import Contour, Line, is_circle
from cardgen.model.printed.cutting import CutPage
from cardgen.pdf.syntax import numbers

Pair = tuple[int, str]  # a DXF group code and its value

_BLUE = 62, "5"  # some programs tell lines apart only by their colour


def cut_svg(page: CutPage) -> bytes:
    """The cuts are one path, so that they move as one, and the folds another. Its unit is the
    point, for software that assumes 72 dpi and ignores the size in inches."""
    width, height = page.paper.width, page.paper.height
    paths = (
        (b"score", b"#00f", open_path(page.folds, height)),
        (b"cut", b"#f00", closed_path(page.cuts, height)),
    )
    lines = [
        b'<svg xmlns="http://www.w3.org/2000/svg" width="%sin" height="%sin" viewBox="0 0 %s">'
        % (numbers(width / INCH), numbers(height / INCH), numbers(width, height)),
        *(
            b'<path id="%s" fill="none" stroke="%s" stroke-width="0.1" d="\n%s\n"/>'
            % (name, color, data.encode())
            for name, color, data in paths
            if data
        ),
        b"</svg>\n",
    ]
    return b"\n".join(lines)


def cut_dxf(page: CutPage) -> bytes:
    """Writes DXF Release 12, in millimetres, for the free Silhouette Studio, which opens no SVG."""
    entities = (*map(_dxf_fold, page.folds), *map(_dxf_cut, page.cuts))
    pairs = [
        (0, "SECTION"), (2, "HEADER"), (9, "$ACADVER"), (1, "AC1009"), (9, "$INSUNITS"), (70, "4"),
        (0, "ENDSEC"), (0, "SECTION"), (2, "ENTITIES"),
        *(pair for entity in entities for pair in entity),
        (0, "ENDSEC"), (0, "EOF"),
    ]  # fmt: skip
    return "".join(f"{code}\r\n{value}\r\n" for code, value in pairs).encode()


def _dxf_fold(line: Line) -> Iterator[Pair]:
    start, (x, y) = line
    yield from (*_entity("LINE", *start, layer="SCORE"), (11, _mm(x)), (21, _mm(y)), _BLUE)


def _dxf_cut(contour: Contour) -> Iterator[Pair]:
    if is_circle(contour):
        (x1, y1, _), (x2, y2, _) = contour[::2]
        yield from _entity("CIRCLE", (x1 + x2) / 2, (y1 + y2) / 2)
        yield 40, _mm(dist((x1, y1), (x2, y2)) / 2)
        return
    yield from (*_entity("POLYLINE", 0, 0), (66, "1"), (70, "1"))  # vertices follow; it is closed
    for x, y, bulge in contour:
        yield from _entity("VERTEX", x, y)
        if bulge:
            yield 42, f"{bulge:.6f}"
    yield 0, "SEQEND"


def _entity(kind: str, x: float, y: float, layer: str = "0") -> list[Pair]:
    return [(0, kind), (8, layer), (10, _mm(x)), (20, _mm(y))]


def _mm(length: float) -> str:
    return f"{length / MM:.4f}"
