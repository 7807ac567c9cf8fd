"""An entry's picture, whole and small, for its field and for dragging its crop."""

import io

from cardgen.checking.art import ArtInFolder, find_art
from cardgen.editor.sets.editables import FormAddress
from cardgen.editor.sets.opened import OpenSet
from cardgen.files.access import shown
from cardgen.model.looks import Look
from cardgen.model.pieces import Art, Silhouette
from cardgen.model.positions import Position
from cardgen.model.written.values import Text
from cardgen.rendering import batch


def art_in(opened: OpenSet, at: FormAddress, art: str) -> Art:
    """What this text names, if it is typed in this form."""
    table = opened.table(at.name) if at.part == "entry" else None
    position = Position(shown(table.path if table else opened.source.path))
    written = Text(art, position)
    if table and table.art_folder:
        written = ArtInFolder(art, position)
        written.folder = table.art_folder
    return find_art(written, opened.source.roots)


def thumbnail(opened: OpenSet, at: FormAddress, art: str) -> bytes:
    found = art_in(opened, at, art)
    # The picture is drawn again, because its file may say where and by whom it was made.
    whole = Silhouette(found.files, found.stock, finished=True)
    pixels = batch.load().silhouette(whole, Look(roots=opened.source.roots)).pixels()
    pixels.save(out := io.BytesIO(), "PNG", compress_level=1)
    return out.getvalue()
