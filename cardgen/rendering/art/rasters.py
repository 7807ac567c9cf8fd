"""Pixels as a PDF image."""

import io
import zlib

from PIL import Image

from cardgen.model.printed.drawings import PART, Drawing

_FEW_COLORS = 4096  # up to here a picture is line art, which JPEG would smudge


def encode(image: Image.Image) -> Drawing:
    entries = b"/Subtype/Image/Width %d/Height %d/BitsPerComponent 8" % image.size
    mask: tuple[Drawing, ...] = ()
    if image.mode == "RGBA":
        alpha = zlib.compress(image.getchannel("A").tobytes())
        mask = (Drawing.of(entries + b"/ColorSpace/DeviceGray/Filter/FlateDecode", alpha),)
        entries += b"/SMask " + PART
    entries += b"/ColorSpace/DeviceRGB"
    colors = image.convert("RGB")
    if colors.getcolors(_FEW_COLORS):
        return Drawing.of(entries + b"/Filter/FlateDecode", zlib.compress(colors.tobytes()), mask)
    jpeg = io.BytesIO()
    colors.save(jpeg, "JPEG", quality=90, subsampling=0)
    return Drawing.of(entries + b"/Filter/DCTDecode", jpeg.getvalue(), mask)
