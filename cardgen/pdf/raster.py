"""Pages as pixels."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Any

from PIL import Image

from cardgen.model.lengths import INCH

_PDFIUM = Lock()  # PDFium is not thread-safe, even across documents


def pixels(length: float, dpi: float) -> int:
    """Rounds to the nearest pixel. PDFium rounds up, so 11 in at 300 dpi would be 3301."""
    return max(1, math.floor(length * dpi / INCH + 0.5))


def rasterise(pdf: bytes, dpi: float, page: int = 0, transparent: bool = False) -> Image.Image:
    """RGB on white, or RGBA. Each side is the page's, rounded to the nearest pixel."""
    with _opened(pdf) as document:
        sheet = document[page]
        width, height = sheet.get_size()
        return _draw(sheet, (pixels(width, dpi), pixels(height, dpi)), transparent)


def rasterise_pages(pdf: bytes, size: tuple[int, int]) -> list[Image.Image]:
    """Every page in RGB, drawn to fill exactly this many pixels."""
    with _opened(pdf) as document:
        return [_draw(sheet, size, transparent=False) for sheet in document]


def rasterise_rows(pdf: bytes, size: tuple[int, int]) -> memoryview:
    """The first page in RGB, with a 0 after each row. It spares the copies that an image costs."""
    from pypdfium2 import PdfBitmap, raw

    with _opened(pdf) as document:
        stride = 3 * size[0] + 1
        bitmap = PdfBitmap.new_native(*size, raw.FPDFBitmap_BGR, rev_byteorder=True, stride=stride)
        _paint(bitmap, document[0], transparent=False)
        rows = memoryview(bitmap.buffer)
        bitmap.close()
    return rows


@contextmanager
def _opened(pdf: bytes) -> Iterator[Any]:
    import pypdfium2  # only when needed: most builds rasterise nothing

    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        yield document


def _draw(sheet: Any, size: tuple[int, int], transparent: bool) -> Image.Image:
    from pypdfium2 import PdfBitmap, raw

    bitmap = PdfBitmap.new_native(*size, raw.FPDFBitmap_BGRA if transparent else raw.FPDFBitmap_BGR)
    _paint(bitmap, sheet, transparent)
    image: Image.Image = bitmap.to_pil()
    bitmap.close()
    return image


def _paint(bitmap: Any, sheet: Any, transparent: bool) -> None:
    from pypdfium2 import raw

    area = 0, 0, bitmap.width, bitmap.height
    bitmap.fill_rect((255, 255, 255, 0 if transparent else 255), *area)
    flags = raw.FPDF_REVERSE_BYTE_ORDER if bitmap.rev_byteorder else 0
    raw.FPDF_RenderPageBitmap(bitmap, sheet, *area, 0, flags)
