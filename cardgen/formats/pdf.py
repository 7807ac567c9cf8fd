"""Sheets as a PDF."""

from collections.abc import Iterator, Sequence

from cardgen.formats.guides import HAIRLINE, cut_guide, fold_guide
from cardgen.formats.map_pages import map_content
from cardgen.model.pieces import Shape
from cardgen.model.printed.drawings import Drawing, Glyphs
from cardgen.model.printed.sheets import (
    NUMBER_STRIP,
    RULER_STRIP,
    TITLE_STRIP,
    Segment,
    Sheet,
    Spot,
)
from cardgen.pdf.captions import Caption, make_caption
from cardgen.pdf.document import Document
from cardgen.pdf.paths import bleed_clip, centred_face, move_to, placed_face
from cardgen.pdf.syntax import numbers

_FOLD_WIDTH = 0.6
_NUMBER_SIZE = 7.5
_NUMBER_BASELINE = -2.7  # from the middle of its strip, level with the title


def sheets_pdf(
    sheets: Sequence[Sheet],
    margin: Sequence[Drawing],
    title: str,
    language: str,
    piece_list: bytes = b"",
    credit: str = "",
) -> bytes:
    """`margin` is the rendered title strip and ruler strip, then any for unfolded sheets."""
    document = Document(title, language)
    for page, sheet in enumerate(sheets, 1):
        faces = {each.drawing.id: each.drawing for each in (*sheet.placements, *sheet.backs)}
        names = {face: f"f{place}" for place, face in enumerate(faces)}
        parts = {names[face]: drawing for face, drawing in faces.items()}
        content = [*_pieces(sheet, names)]
        glyphs: tuple[Glyphs, ...] = ()
        if sheet.map:
            shown, glyphs = map_content(sheet.map, "map")
            content.append(shown)
            parts |= {"map": sheet.map.drawing} if sheet.map.drawing else {}
        content += map(_line, sheet.marks)
        if sheet.fold:
            content.append(b"q [6 3] 0 d %s Q" % _line(sheet.fold, _FOLD_WIDTH))
        if sheet.margin:
            number = make_caption(f"{page} / {len(sheets)}", _NUMBER_SIZE)
            content += (
                _strip("title", TITLE_STRIP, sheet.margin.title),
                _strip("ruler", RULER_STRIP, sheet.margin.ruler),
                _page_number(number, sheet.margin.number),
            )
            parts["title"], parts["ruler"] = margin[0], margin[1 if sheet.fold else -1]
            glyphs += (number.glyphs,)
        trim = sheet.trim
        boxes = {"TrimBox": trim, "BleedBox": trim.grown(sheet.bleed)} if trim else None
        document.add_page(b"\n".join(content), sheet.width, sheet.height, parts, glyphs, boxes)
    return document.finish(piece_list, credit)


def _pieces(sheet: Sheet, names: dict[str, str]) -> Iterator[bytes]:
    shapes = {each.shape for each in sheet.placements if sheet.guides}
    guides = {
        shape: cut_guide(shape, sheet.bleed, sheet.marks_every_cut) + fold_guide(shape)
        for shape in shapes
    }
    for drawing, spot, shape in sheet.placements:
        yield placed_face(names[drawing.id], shape, spot, sheet.bleed, guides.get(shape, b""))
    # A back has none: the cut follows the front, and would leave a drifted guide on the piece.
    for drawing, spot, shape in sheet.backs:
        yield placed_face(names[drawing.id], shape, spot, sheet.bleed)


def _line(line: Segment, width: float = HAIRLINE) -> bytes:
    ends = numbers(line.x1, line.y1), numbers(line.x2, line.y2)
    return b"q %s w %s m %s l S Q" % (numbers(width), *ends)


def _strip(name: str, shape: Shape, spot: Spot) -> bytes:
    return b"q %s %s %s Q" % (move_to(spot), bleed_clip(shape, 0), centred_face(name, shape))


def _page_number(caption: Caption, spot: Spot) -> bytes:
    start = Spot(NUMBER_STRIP.width / 2 - caption.width, _NUMBER_BASELINE)
    return b"q %s %s %s Q" % (move_to(spot), move_to(start), caption.content)
