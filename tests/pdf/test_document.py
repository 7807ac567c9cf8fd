from io import BytesIO

import pikepdf
import pytest

from cardgen.pdf.document import Document, single_page
from cardgen.pdf.raster import rasterise
from tests.pdf.drawings import form

RED = form(b"1 0 0 rg 0 0 10 10 re f", 10, 10, {})


def many_pages(count):
    document = Document("Añejo (1) \\ 東京 🚌", "es")
    for page in range(count):
        face = form(b"1 0 0 1 %d 0 cm /art Do" % page, 500, 10, {"art": RED})
        document.add_page(b"/a Do /b Do", 500, 10, {"a": face, "b": face})
    return document.finish()


def test_a_long_document_is_sound_and_stores_each_drawing_once():
    data = many_pages(450)
    with pikepdf.open(BytesIO(data), attempt_recovery=False) as pdf:
        assert pdf.check_pdf_syntax() == []
        assert len(pdf.pages) == 450
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
        assert sum(each.get("/Subtype") == "/Form" for each in streams) == 451
    last = rasterise(data, 72, page=449)
    assert (last.getpixel((454, 5)), last.getpixel((444, 5))) == ((255, 0, 0), (255, 255, 255))


def test_a_document_has_its_title_and_language_and_asks_for_no_scaling():
    with pikepdf.open(BytesIO(many_pages(1))) as pdf:
        assert pdf.docinfo.Title == "Añejo (1) \\ 東京 🚌"
        assert pdf.Root.Lang == "es"
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"


def test_equal_input_gives_equal_bytes():
    assert many_pages(3) == many_pages(3) != many_pages(4)


@pytest.mark.parametrize(
    ("size", "dpi", "pixels"),
    [((612, 792), 300, (2550, 3300)), ((197.28, 269.28), 300, (822, 1122)), ((9, 9), 1, (1, 1))],
)
def test_a_raster_is_exact_to_the_pixel(size, dpi, pixels):
    assert rasterise(single_page(RED, *size), dpi).size == pixels


def test_a_transparent_raster_is_clear_where_nothing_is_drawn():
    image = rasterise(single_page(RED, 20, 10), 72, transparent=True)
    assert image.getpixel((5, 5)) == (255, 0, 0, 255)
    assert image.getpixel((15, 5))[3] == 0
