import io

import pytest
from PIL import Image

from cardgen.formats.images import encode_rows
from cardgen.model.printed.drawings import Drawing
from cardgen.pdf.document import Document
from cardgen.pdf.raster import rasterise_pages, rasterise_rows

_IMAGE = b"/Type/XObject/Subtype/Image/Width 2/Height 1/BitsPerComponent 8/ColorSpace/Device"


def _page():
    """An orange ground, a see-through photo, and a slanted edge."""
    mask = Drawing.of(_IMAGE + b"Gray", bytes([255, 90]))
    photo = Drawing.of(_IMAGE + b"RGB/SMask \0", bytes([200, 30, 0, 0, 90, 250]), (mask,))
    content = b"1 .4 0 rg 0 0 72 60 re f 0 .2 .8 rg 0 0 m 72 9 l 72 0 l f 40 0 0 20 9 20 cm /p Do"
    document = Document()
    document.add_page(content, 72, 72, {"p": photo})
    return document.finish()


@pytest.mark.parametrize("size", [(72, 72), (101, 99), (102, 40), (103, 300)])
def test_rows_make_a_png_of_the_same_pixels_as_the_image(size):
    png = Image.open(io.BytesIO(encode_rows(rasterise_rows(_page(), size), size, "RGB", 300)))
    assert png.getpixel((0, size[1] // 2)) == (255, 102, 0)
    assert png.tobytes() == rasterise_pages(_page(), size)[0].tobytes()
