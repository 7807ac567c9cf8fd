"""Reads pieces back from a PDF, and turns its pages over as a hand would."""

import math
from typing import NamedTuple

import pypdfium2 as pdfium

MM = 72 / 25.4


class Seen(NamedTuple):
    centre: tuple[float, float]
    up: tuple[float, float]
    text: str


class Page(NamedTuple):
    width: float
    height: float
    pieces: list[Seen]
    text: str


SIZES = (108, 108), (180, 252), (504, 684)


def read(pdf, sizes=SIZES):
    with pdfium.PdfDocument(pdf) as document:
        return [_page(page, sizes) for page in document]


def _page(page, sizes):
    letters, pieces = page.get_textpage(), []
    for each in page.get_objects(filter=[pdfium.raw.FPDF_PAGEOBJ_FORM], max_depth=1):
        left, bottom, right, top = each.get_bounds()
        if min(right - left, top - bottom) < 60:
            continue  # a strip in the margin
        width, height = min(
            sizes, key=lambda size: abs(max(size) + 18 - max(right - left, top - bottom))
        )
        matrix = each.get_matrix()
        assert matrix.a * matrix.d - matrix.b * matrix.c == 1, "mirrored or scaled"
        x, y = matrix.on_point(width / 2 + 9, height / 2 + 9)
        across, down = (height / 2, width / 2) if matrix.b else (width / 2, height / 2)
        text = letters.get_text_bounded(x - across, y - down, x + across, y + down)
        pieces.append(Seen((x, y), (matrix.c, matrix.d), " ".join(text.split())))
    return Page(*page.get_size(), pieces, " ".join(letters.get_text_range().split()))


def swung(piece, page, about_vertical):
    """Where it lands when the paper makes half a turn about one of the lines that halve it."""
    (x, y), (across, up) = piece.centre, piece.up
    if about_vertical:
        return piece._replace(centre=(page.width - x, y), up=(-across, up))
    return piece._replace(centre=(x, page.height - y), up=(across, -up))


def turned_over(page, flip):
    """The pieces of a back page, as they lie when seen through the paper from the front."""
    long_edge_is_vertical = page.height >= page.width
    about_vertical = long_edge_is_vertical if flip == "long" else not long_edge_is_vertical
    return [swung(piece, page, about_vertical) for piece in page.pieces]


def pairs(fronts, backs):
    """The text of each front and of its back, which must be within 0.1 mm and upright."""
    found = []
    for front in fronts:
        behind = [back for back in backs if math.dist(back.centre, front.centre) < 0.1 * MM]
        assert [back.up for back in behind] in ([], [front.up])
        found.append((front.text, behind[0].text if behind else None))
    assert sum(back is not None for _, back in found) == len(backs), "a back is behind no front"
    return found


def duplex_pairs(pages, flip):
    sides = zip(pages[::2], pages[1::2], strict=True)
    return [pair for front, back in sides for pair in pairs(front.pieces, turned_over(back, flip))]


def folded_pairs(pdf, sizes=SIZES):
    """Folds each page along the dashed line that is printed on it."""
    found = []
    for page, (x1, y1, x2, y2) in zip(read(pdf, sizes), _dashed_lines(pdf), strict=True):
        vertical = x2 - x1 < y2 - y1
        axis, middle = (0, page.width / 2) if vertical else (1, page.height / 2)
        assert abs((x1 + x2, y1 + y2)[axis] / 2 - middle) < 0.01
        fronts = [each for each in page.pieces if (each.centre[axis] < middle) == vertical]
        found += pairs(
            fronts, [swung(each, page, vertical) for each in page.pieces if each not in fronts]
        )
    return found


def _dashed_lines(pdf):
    with pdfium.PdfDocument(pdf) as document:
        for page in document:
            paths = page.get_objects(filter=[pdfium.raw.FPDF_PAGEOBJ_PATH], max_depth=1)
            dashed = (
                each.get_bounds() for each in paths if pdfium.raw.FPDFPageObj_GetDashCount(each)
            )
            (line,) = [box for box in dashed if min(box[2] - box[0], box[3] - box[1]) < 3]
            yield line
