"""Sheets as a PDF."""

from collections.abc import Iterator, Sequence

from cardgen.model.drawings import Drawing, Glyphs
from cardgen.model.pieces import Shape
from cardgen.model.sheets import NUMBER_STRIP, RULER_STRIP, TITLE_STRIP, Segment, Sheet, Spot
from cardgen.pdf.document import Document
from cardgen.pdf.lettering import Label, letter
from cardgen.pdf.paths import bleed_clip, centred_face, move_to, outline
from cardgen.pdf.syntax import numbers

_HAIRLINE = 0.3
_FOLD_WIDTH = 0.6
_NUMBER_SIZE = 7.5
_NUMBER_BASELINE = -2.7  # from the middle of its strip, level with the title


def sheets_pdf(
    sheets: Sequence[Sheet], margin: tuple[Drawing, Drawing], title: str, language: str
) -> bytes:
    """`margin` is the rendered title strip and ruler strip."""
    document = Document(title, language)
    for page, sheet in enumerate(sheets, 1):
        faces = {drawing.id: drawing for drawing, _ in (*sheet.placements, *sheet.backs)}
        names = {face: f"f{place}" for place, face in enumerate(faces)}
        parts = {names[face]: drawing for face, drawing in faces.items()}
        content = [*_pieces(sheet, names), *map(_line, sheet.marks)]
        if sheet.fold:
            content.append(b"q [6 3] 0 d %s Q" % _line(sheet.fold, _FOLD_WIDTH))
        glyphs: tuple[Glyphs, ...] = ()
        if sheet.margin:
            number = letter(f"{page} / {len(sheets)}", _NUMBER_SIZE)
            content += (
                _strip("title", TITLE_STRIP, sheet.margin.title),
                _strip("ruler", RULER_STRIP, sheet.margin.ruler),
                _page_number(number, sheet.margin.number),
            )
            parts["title"], parts["ruler"] = margin
            glyphs = (number.glyphs,)
        document.add_page(b"\n".join(content), sheet.width, sheet.height, parts, glyphs)
    return document.finish()


def _pieces(sheet: Sheet, names: dict[str, str]) -> Iterator[bytes]:
    # The guide is clipped with its face, so it can neither enlarge a piece nor reach the next.
    # A back has none: the cut follows the front, and would leave a drifted guide on the piece.
    guide = _cut_guide(sheet) if sheet.guides else b""
    sides = (sheet.placements, sheet.shape, guide), (sheet.backs, sheet.shape.behind, b"")
    for placements, shape, guide in sides:
        clip = bleed_clip(shape, sheet.bleed)
        for drawing, spot in placements:
            face = centred_face(names[drawing.id], shape)
            yield b"q %s %s %s %s Q" % (move_to(spot), clip, face, guide)


def _cut_guide(sheet: Sheet) -> bytes:
    width = numbers(_HAIRLINE)
    if sheet.bleed < _HAIRLINE:  # so that a white edge shows too
        return b"0.45 G %s w %s S" % (width, outline(sheet.shape))
    if sheet.marks_every_cut:  # then no line is left on a card that is cut a little off
        return b""
    line = outline(sheet.shape, _HAIRLINE / 2)
    # Black dashes on white show on any colour.
    return b"1 G %s w %s S 0 G [2 2] 0 d %s S" % (width, line, line)


def _line(line: Segment, width: float = _HAIRLINE) -> bytes:
    ends = numbers(line.x1, line.y1), numbers(line.x2, line.y2)
    return b"q %s w %s m %s l S Q" % (numbers(width), *ends)


def _strip(name: str, shape: Shape, spot: Spot) -> bytes:
    return b"q %s %s %s Q" % (move_to(spot), bleed_clip(shape, 0), centred_face(name, shape))


def _page_number(label: Label, spot: Spot) -> bytes:
    start = Spot(NUMBER_STRIP.width / 2 - label.width, _NUMBER_BASELINE)
    return b"q %s %s %s Q" % (move_to(spot), move_to(start), label.content)
