"""The pictures that a page may ask for. Each is rasterised from PDF only when it is asked for."""

from collections import deque
from collections.abc import Collection, Sequence
from threading import Lock

from cardgen.formats.images import ImageJob, encode_png, make_png
from cardgen.model.lengths import INCH
from cardgen.model.pieces import BLEED, KINDS, Shape
from cardgen.model.printed.drawings import Drawing, digest
from cardgen.model.printed.sheets import Sheet
from cardgen.pdf.raster import rasterise
from cardgen.preview.live.one_set import LivePiece, LiveSet

_MOST_PIXELS = 4000  # on a side
_DRAFTS = 32
_PDFS_A_SET = 2 * len(KINDS)  # a page that misses an older one has its sheets laid out again


class Images:
    """Each picture is named by its content, so that a browser never asks for one twice."""

    def __init__(self) -> None:
        self._faces: dict[str, dict[str, tuple[Drawing, Shape]]] = {}
        self._low_ink: dict[str, dict[str, tuple[Drawing, Shape]]] = {}
        self._pdfs: dict[str, deque[tuple[str, bytes, Sequence[Sheet]]]] = {}
        self._drafts: deque[dict[str, tuple[Drawing, Shape]]] = deque(maxlen=_DRAFTS)
        self._drawing = Lock()  # one at a time leaves the rendering thread its share

    def offer_faces(self, live: LiveSet) -> None:
        self._faces[live.source.name] = _faces_of(live.pieces)

    def offer_low_ink(self, set_name: str, pieces: Sequence[LivePiece]) -> None:
        self._low_ink[set_name] = _faces_of(pieces)

    def offer_drafts(self, pieces: Sequence[LivePiece]) -> None:
        """Offers the faces of an entry that is being typed, which no file holds yet."""
        self._drafts.append(_faces_of(pieces))

    def offer_pdf(self, set_name: str, pdf: bytes, sheets: Sequence[Sheet]) -> str:
        id = digest(pdf)
        others = (each for each in self._pdfs.get(set_name, ()) if each[0] != id)
        self._pdfs[set_name] = deque((*others, (id, pdf, sheets)), maxlen=_PDFS_A_SET)
        return id

    def keep_only(self, set_names: Collection[str]) -> None:
        self._faces = {name: each for name, each in self._faces.items() if name in set_names}
        self._low_ink = {name: each for name, each in self._low_ink.items() if name in set_names}
        self._pdfs = {name: each for name, each in self._pdfs.items() if name in set_names}

    def face(self, id: str, dpi: int) -> bytes | None:
        """A PNG of the face with its full bleed, or None if the id is unknown."""
        for faces in [*self._faces.values(), *self._low_ink.values(), *self._drafts]:
            if id in faces:
                drawing, shape = faces[id]
                with self._drawing:
                    return make_png(ImageJob((drawing,), shape, _capped(dpi, shape), BLEED))
        return None

    def sheet(self, id: str, page: int, dpi: int) -> bytes | None:
        for known, pdf, sheets in [pdf for each in list(self._pdfs.values()) for pdf in list(each)]:
            if known == id and page < len(sheets):
                fitting = _capped(dpi, sheets[page])
                with self._drawing:
                    return encode_png(rasterise(pdf, fitting, page), fitting)
        return None


def _faces_of(pieces: Sequence[LivePiece]) -> dict[str, tuple[Drawing, Shape]]:
    return {
        face.id: (face, each.printable.shape)
        for each in pieces
        for face in (*each.printable.faces, each.printable.back)
        if face
    }


def _capped(dpi: int, size: Shape | Sheet) -> float:
    return min(dpi, _MOST_PIXELS * INCH / max(size.width, size.height))
