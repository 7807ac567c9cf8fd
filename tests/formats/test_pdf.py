from io import BytesIO

import pikepdf
import pypdfium2
import pytest
from PIL import ImageChops, ImageOps

from cardgen.formats.pdf import sheets_pdf
from cardgen.model.pieces import POKER, TOKEN
from cardgen.model.printed.sheets import RULER_STRIP, TITLE_STRIP
from cardgen.pdf.raster import rasterise
from cardgen.sheets.impose import impose
from cardgen.sheets.options import SheetOptions
from cardgen.sheets.papers import A4, LETTER
from tests.pdf.drawings import flat_face, printable

BLUE, WHITE = (0, 0, 1), (1, 1, 1)
MARGIN = (flat_face(TITLE_STRIP, BLUE), flat_face(RULER_STRIP, BLUE))


def printed(pieces, paper=LETTER, bleed=0):
    sheets = impose(pieces, SheetOptions(paper, bleed))
    return sheets[0], sheets_pdf(sheets, MARGIN, "Title", "en")


def around(image, sheet, placement, beyond):
    left, bottom, right, top = placement.box.grown(beyond)
    box = (left, sheet.height - top, right, sheet.height - bottom)
    return image.crop([round(side * image.width / sheet.width) for side in box])


def inked(image):
    return ImageOps.invert(image).getbbox()


def inches(box, dpi):
    return pytest.approx(((box[2] - box[0]) / dpi, (box[3] - box[1]) / dpi), abs=0.005)


@pytest.mark.slow
@pytest.mark.parametrize("paper", [LETTER, A4])
def test_every_token_is_an_inch_and_a_half_with_or_without_its_guide(paper):
    sheet, data = printed([printable(TOKEN, 35)], paper)
    image = rasterise(data, 600)
    for placement in sheet.placements:
        token = around(image, sheet, placement, 1)
        assert inches(inked(token), 600) == (1.5, 1.5)
        assert inches(ImageChops.subtract(*token.split()[:2]).getbbox(), 600) == (1.5, 1.5)
        assert token.getpixel((100, 100)) == (255, 255, 255)


@pytest.mark.slow
@pytest.mark.parametrize("paper", [LETTER, A4])
@pytest.mark.parametrize("bleed", [0, 4.5, 9])
@pytest.mark.parametrize(("shape", "cut"), [(POKER, (2.5, 3.5)), (TOKEN, (1.5, 1.5))])
def test_a_face_shows_its_cut_and_the_bleed(paper, bleed, shape, cut):
    _, data = printed([printable(shape)], paper, bleed)
    red = ImageChops.subtract(*rasterise(data, 400).split()[:2])
    size = tuple(side + 2 * bleed / 72 for side in cut)
    assert inches(red.point(lambda level: level > 64).getbbox(), 400) == size


@pytest.mark.parametrize(("shape", "bleed"), [(POKER, 0), (POKER, 4.5), (TOKEN, 0), (TOKEN, 9)])
def test_a_white_piece_has_a_guide_at_its_edge_and_nothing_within(shape, bleed):
    sheet, data = printed([printable(shape, 8, [WHITE])], bleed=bleed)
    image = rasterise(data, 300)
    for placement in sheet.placements:
        edge = inked(around(image, sheet, placement, 0.6))
        assert (edge[2] - edge[0]) / 300 == pytest.approx(shape.width / 72, abs=0.02)
        assert not inked(around(image, sheet, placement, -17 if shape.round else -0.6))


def test_cards_with_bleed_and_crop_marks_have_no_line_near_them():
    sheet, data = printed([printable(POKER, 6, [WHITE])], bleed=9)
    image = rasterise(data, 144)
    assert not any(inked(around(image, sheet, each, 8)) for each in sheet.placements)
    assert inked(around(image, sheet, sheet.placements[0], 12))


@pytest.mark.parametrize("paper", [LETTER, A4])
@pytest.mark.parametrize("bleed", [0, 9])
@pytest.mark.parametrize("shape", [TOKEN, POKER])
def test_the_strips_are_whole_and_no_ink_is_near_the_edge(paper, bleed, shape):
    image = rasterise(printed([printable(shape, 35)], paper, bleed)[1], 144)
    left, top, right, bottom = inked(image)
    assert min(left, top, image.width - right, image.height - bottom) >= 35
    blue = ImageChops.subtract(image.getchannel("B"), image.getchannel("R")).histogram()
    area = sum(level * count for level, count in enumerate(blue)) / 255 / 4
    assert area == pytest.approx((4.75 + 5.5) * 72 * 11, rel=0.06)  # a pixel in 22


def test_pages_are_numbered_and_copies_cost_little():
    _, data = printed([printable(POKER, 1000)])
    pages = pypdfium2.PdfDocument(data)
    assert [pages[n].get_textpage().get_text_range() for n in (1, 111)] == ["2 / 112", "112 / 112"]
    assert len(data) < 60_000
    assert data == printed([printable(POKER, 1000)])[1]
    with pikepdf.open(BytesIO(data)) as pdf:
        assert pdf.check_pdf_syntax() == []
