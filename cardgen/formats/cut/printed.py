"""What is printed for a cutting machine: a PDF with marks, or a picture for Design Space."""

from collections.abc import Iterable, Mapping
from io import BytesIO

from PIL import ImageOps

from cardgen.formats.guides import fold_guide
from cardgen.model.lengths import INCH, MM
from cardgen.model.printed.cutting import CUT_BLEED, CutPage
from cardgen.model.printed.drawings import Drawing
from cardgen.model.printed.sheets import Box, Paper, Placement, Spot
from cardgen.pdf.captions import make_caption
from cardgen.pdf.document import Document
from cardgen.pdf.paths import move_to, path, placed_face
from cardgen.pdf.raster import pixels, rasterise_pages
from cardgen.pdf.syntax import numbers

# Silhouette's registration marks: a square and two angles.
MARK_INSET = 10 * MM
MARK_LENGTH = 20 * MM
MARK_THICKNESS = 0.5 * MM
_MARK_SQUARE = 5 * MM
_LABEL = Spot(45 * MM, MARK_INSET)  # well clear of the marks, where the sensor searches
_LABEL_SIZE = 7


def fronts_pdf(pages: Mapping[str, CutPage], title: str, credit: str) -> bytes:
    """Each page bears the name of its cut files."""
    document = Document(title)
    for name, page in pages.items():
        pieces, parts = _pieces(page.fronts, folds=True)
        caption = make_caption(" · ".join(filter(None, (name, "100%", credit))), _LABEL_SIZE)
        content = b"%s %s %s %s" % (pieces, _marks(page.paper), move_to(_LABEL), caption.content)
        document.add_page(content, page.paper.width, page.paper.height, parts, (caption.glyphs,))
    return document.finish()


def backs_pdf(pages: Iterable[CutPage], title: str) -> bytes:
    """The backs are placed for sheets that are turned over from left to right."""
    document = Document(title)
    for page in pages:
        backs = (
            Placement(face, Spot(page.paper.width - spot.x, spot.y, -spot.turns), shape)
            for face, spot, shape in page.backs
        )
        pieces, parts = _pieces(backs, folds=False)
        document.add_page(pieces, page.paper.width, page.paper.height, parts)
    return document.finish()


def cut_out_png(page: CutPage, dpi: int) -> bytes:
    """Just the cuts' bounds, transparent between pieces: Design Space cuts round what is opaque."""
    bounds = page.bounds
    origin = move_to(Spot(-bounds.left, -bounds.bottom))
    pieces, parts = _pieces(page.fronts, folds=True)
    cuts = b" ".join(map(path, page.cuts))
    document = Document()
    document.add_page(b"%s %s" % (origin, pieces), bounds.width, bounds.height, parts)
    document.add_page(b"%s %s f*" % (origin, cuts), bounds.width, bounds.height, {})
    size = pixels(bounds.width, dpi), pixels(bounds.height, dpi)
    image, black_on_white = rasterise_pages(document.finish(), size)
    image.putalpha(ImageOps.invert(black_on_white.convert("L")))
    file = BytesIO()
    true_dpi = size[0] * INCH / bounds.width, size[1] * INCH / bounds.height
    image.save(file, "PNG", dpi=true_dpi, compress_level=3)
    return file.getvalue()


def _pieces(placements: Iterable[Placement], folds: bool) -> tuple[bytes, dict[str, Drawing]]:
    content, parts = [], {}
    for face, spot, shape in placements:
        parts[name := f"f{face.id}"] = face
        guide = fold_guide(shape) if folds else b""
        content.append(placed_face(name, shape, spot, CUT_BLEED, guide))
    return b"\n".join(content), parts


def _marks(paper: Paper) -> bytes:
    left, bottom, right, top = Box(0, 0, paper.width, paper.height).grown(-MARK_INSET)
    square = numbers(left, top - _MARK_SQUARE, _MARK_SQUARE, _MARK_SQUARE)
    angles = (
        b"%s m %s l %s l S" % (numbers(x + arm, y), numbers(x, y), numbers(x, y + arm))
        for x, y, arm in ((left, bottom, MARK_LENGTH), (right, top, -MARK_LENGTH))
    )
    return b"%s re f %s w %s" % (square, numbers(MARK_THICKNESS), b" ".join(angles))
