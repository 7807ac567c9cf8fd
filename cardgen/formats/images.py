"""Draws faces as PNG files.

The files are packed here because Pillow filters every row. Flat colour and text pack smaller
with no filter, in a third of the time.
"""

import struct
from dataclasses import dataclass
from functools import lru_cache

from isal import isal_zlib
from PIL import Image, ImageOps

from cardgen.model.pieces import BLEED, Shape
from cardgen.model.printed.drawings import Drawing
from cardgen.model.printed.sheets import Spot
from cardgen.pdf.document import Document
from cardgen.pdf.paths import bleed_clip, centred_face, move_to, outline
from cardgen.pdf.raster import pixels, rasterise_pages, rasterise_rows
from cardgen.pdf.syntax import numbers

_LEVEL = 2  # of ISA-L, which packs five times as fast as zlib, into a sixth more bytes
_COLOR_TYPES = {"RGB": 2, "RGBA": 6}
_METRES_AN_INCH = 0.0254


@dataclass(frozen=True)
class ImageJob:
    """All that one image depends on. It can be sent to another process."""

    faces: tuple[Drawing | None, ...]  # row by row; None is blank
    shape: Shape
    dpi: float
    bleed: float = 0.0
    grid: tuple[int, int] = (1, 1)  # columns and rows
    cut_out: bool = False  # whether what lies outside the cut is transparent
    frame: tuple[float, float] | None = None  # the image's size, in place of an even bleed
    turns: int = 0  # quarter turns anticlockwise, within the frame
    squeezed_to: int | None = None  # the pixels of both sides, whatever the face's proportions

    @property
    def cell(self) -> tuple[int, int]:
        """The pixels of one face."""
        if self.squeezed_to:
            return self.squeezed_to, self.squeezed_to
        width, height = self.extent
        return pixels(width, self.dpi), pixels(height, self.dpi)

    @property
    def extent(self) -> tuple[float, float]:
        return self.frame or (self.shape.width + 2 * self.bleed, self.shape.height + 2 * self.bleed)

    @property
    def key(self) -> object:
        """Jobs that make the same image have the same key, so that it is drawn once."""
        faces = tuple(face and face.id for face in self.faces)
        return (
            faces,
            self.shape,
            self.dpi,
            self.extent,
            self.cell,
            self.grid,
            self.cut_out,
            self.turns,
        )


def make_png(job: ImageJob) -> bytes:
    if job.grid == (1, 1) and not job.cut_out:
        return encode_rows(rasterise_rows(_pages(job), job.cell), job.cell, "RGB", job.dpi)
    # Each face is drawn alone and with its bleed, so no edge blends with paper or a neighbour.
    cells = rasterise_pages(_pages(job), job.cell)
    if job.cut_out:
        # The colours stay as they are under the mask, so scaling the image makes no fringe.
        for cell in cells:
            cell.putalpha(_mask(job.shape, job.extent, job.cell))
    return encode_png(cells[0] if job.grid == (1, 1) else _tiled(cells, *job.grid), job.dpi)


def _pages(job: ImageJob) -> bytes:
    width, height = job.extent
    content = b"%s %s" % (move_to(Spot(width / 2, height / 2, job.turns)), _filling(job))
    document = Document()
    for face in job.faces:
        document.add_page(content if face else b"", width, height, {"face": face} if face else {})
    return document.finish()


def _filling(job: ImageJob) -> bytes:
    """The face at its true size. If its bleed falls short of the frame, a larger one lies below."""
    face = centred_face("face", job.shape)
    width, height = job.extent[::-1] if job.turns % 2 else job.extent
    scale = max(width / (job.shape.width + 2 * BLEED), height / (job.shape.height + 2 * BLEED))
    if scale <= 1:
        return face
    inside = bleed_clip(job.shape, BLEED - 0.5)  # the paper may show at the very edge of a face
    return b"q %s cm %s Q %s %s" % (numbers(scale, 0, 0, scale, 0, 0), face, inside, face)


def _tiled(cells: list[Image.Image], columns: int, rows: int) -> Image.Image:
    width, height = cells[0].size
    sheet = Image.new(cells[0].mode, (columns * width, rows * height), "white")
    for slot, cell in enumerate(cells):
        sheet.paste(cell, (slot % columns * width, slot // columns * height))
    return sheet


@lru_cache(maxsize=8)
def _mask(shape: Shape, extent: tuple[float, float], size: tuple[int, int]) -> Image.Image:
    centre = move_to(Spot(extent[0] / 2, extent[1] / 2))
    document = Document()
    document.add_page(b"%s %s f*" % (centre, outline(shape)), *extent, {})
    (black_on_white,) = rasterise_pages(document.finish(), size)
    return ImageOps.invert(black_on_white.convert("L"))


def encode_png(image: Image.Image, dpi: float) -> bytes:
    padded = image.tobytes("raw", image.mode, image.width * len(image.mode) + 1)
    return encode_rows(memoryview(padded), image.size, image.mode, dpi)


def encode_rows(padded: memoryview, size: tuple[int, int], mode: str, dpi: float) -> bytes:
    """Takes rows that each end in a 0. In the file it opens the next row, and means no filter."""
    packer = isal_zlib.compressobj(_LEVEL)
    rows = packer.compress(b"\0") + packer.compress(padded[:-1]) + packer.flush()
    density = round(dpi / _METRES_AN_INCH)
    chunks = (
        (b"IHDR", struct.pack(">2I2B3x", *size, 8, _COLOR_TYPES[mode])),
        (b"pHYs", struct.pack(">2IB", density, density, 1)),
        (b"IDAT", rows),
        (b"IEND", b""),
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(_chunk(*each) for each in chunks)


def _chunk(kind: bytes, data: bytes) -> bytes:
    check = isal_zlib.crc32(data, isal_zlib.crc32(kind))
    return b"".join((len(data).to_bytes(4), kind, data, check.to_bytes(4)))
