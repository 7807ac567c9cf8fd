"""An entry's picture or silhouette, whole and small, for setting a point in it."""

import io

from cardgen.checking.art import ArtInFolder, find_art
from cardgen.editor.sets.opened import OpenSet
from cardgen.editor.sets.subjects import At
from cardgen.files.access import read_bytes, shown
from cardgen.files.pictures import is_svg, open_raster
from cardgen.model import limits
from cardgen.model.diagnostics import Fault, quote
from cardgen.model.looks import Look
from cardgen.model.pieces import Silhouette
from cardgen.model.positions import Position
from cardgen.model.written.values import Text
from cardgen.rendering import batch

_SIDE = 720  # pixels


def thumbnail(opened: OpenSet, at: At, art: str) -> tuple[bytes, str]:
    """Its bytes and their media type."""
    from PIL import ImageOps

    table = opened.table(at.name) if at.part == "entry" else None
    position = Position(shown(table.path if table else opened.source.path))
    written = Text(art, position)
    if table and table.art_folder:
        written = ArtInFolder(art, position)
        written.folder = table.art_folder
    path = find_art(written, opened.source.roots).files[0]
    if is_svg(data := read_bytes(path, limits.IMAGE_BYTES)):
        return data, "image/svg+xml"  # the page's policy lets it run and fetch nothing
    image, out = open_raster(data, path.name), io.BytesIO()
    try:
        image.thumbnail((_SIDE, _SIDE))
        ImageOps.exif_transpose(image).convert("RGBA").save(out, "PNG", compress_level=1)
    except (OSError, ValueError, SyntaxError):
        raise Fault("bad-art", f"{quote(path.name)} is damaged") from None
    return out.getvalue(), "image/png"


def silhouette_png(art: Silhouette, look: Look) -> bytes:
    batch.load().silhouette(art, look).pixels().save(out := io.BytesIO(), "PNG", compress_level=1)
    return out.getvalue()
