"""PDF operators for what a sheet shows of a map."""

from collections.abc import Iterable
from itertools import pairwise

from cardgen.formats.guides import HAIRLINE
from cardgen.model.pieces import BLEED
from cardgen.model.printed.drawings import Glyphs
from cardgen.model.printed.map_pages import Label, MapPage, Polygon
from cardgen.model.printed.sheets import Spot
from cardgen.pdf.captions import Caption, make_caption
from cardgen.pdf.paths import move_to
from cardgen.pdf.syntax import numbers


def map_content(page: MapPage, name: str) -> tuple[bytes, tuple[Glyphs, ...]]:
    """`name` is that of the map's drawing among the page's parts."""
    x, y = (each - BLEED * page.scale for each in page.corner)
    matrix = b"%.6f 0 0 %.6f %s" % (page.scale, page.scale, numbers(x, y))
    content = [b"q 0.9 g %s f Q" % _path([each]) for each in page.glue]
    if page.drawing:
        content.append(b"q %s W n %s cm /%s Do Q" % (_path([page.shown]), matrix, name.encode()))
    if page.cuts:
        content.append(b"q %s w %s S Q" % (numbers(HAIRLINE), _path(page.cuts)))
    if page.seams:  # Black dashes on white show on any colour, and are not taken for a wall.
        # Each edge is dashed once, or two sheets' dashes would fill each other's gaps.
        edges = {
            tuple(sorted((round(x, 1), round(y, 1)) for x, y in ends))
            for seam in page.seams
            for ends in pairwise((*seam, seam[0]))
        }
        dashed = b" ".join(b"%s m %s l" % (numbers(*a), numbers(*b)) for a, b in sorted(edges))
        seams = _path(page.seams)
        content.append(b"q 1 G 3.2 w %s S 0 G 1.4 w [3 2] 0 d %s S Q" % (seams, dashed))
    captions = [make_caption(each.text, each.size) for each in page.labels]
    content += map(_label, page.labels, captions)
    return b"\n".join(content), tuple(each.glyphs for each in captions)


def _path(polygons: Iterable[Polygon]) -> bytes:
    return b" ".join(
        b"%s m %s h" % (numbers(*first), b" ".join(numbers(*each) + b" l" for each in rest))
        for first, *rest in polygons
    )


def _label(label: Label, caption: Caption) -> bytes:
    left, size = 0 if label.starts else -caption.width / 2, label.size
    box = numbers(left - 0.3 * size, -0.65 * size, caption.width + 0.6 * size, 1.3 * size)
    ground = b"1 g 0.6 w %s re B 0 g" % box if label.boxed else b""
    place, start = move_to(Spot(*label.at, label.turns)), move_to(Spot(left, -0.35 * size))
    return b"q %s %s %s %s Q" % (place, ground, start, caption.content)
