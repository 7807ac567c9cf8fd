"""Pages as pixels."""

import math
from threading import Lock

from PIL import Image

from cardgen.model.lengths import INCH

_PDFIUM = Lock()  # PDFium is not thread-safe, even across documents


def rasterise(pdf: bytes, dpi: float, page: int = 0, transparent: bool = False) -> Image.Image:
    """RGB on white, or RGBA. Each side is the page's, rounded to the nearest pixel."""
    import pypdfium2  # only when needed: most builds rasterise nothing

    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        sheet = document[page]
        # Not `sheet.render`, which rounds up: 11 in at 300 dpi would be 3301 pixels.
        size = [max(1, math.floor(side * dpi / INCH + 0.5)) for side in sheet.get_size()]
        raw = pypdfium2.raw
        layout = raw.FPDFBitmap_BGRA if transparent else raw.FPDFBitmap_BGR
        bitmap = pypdfium2.PdfBitmap.new_native(*size, layout)
        bitmap.fill_rect((255, 255, 255, 0 if transparent else 255), 0, 0, *size)
        raw.FPDF_RenderPageBitmap(bitmap, sheet, 0, 0, *size, 0, 0)
        image: Image.Image = bitmap.to_pil()
        bitmap.close()
        return image
