"""Pictures of a whole face, which must have its proportions: `face` and `look.frame`."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cardgen.files.access import read_bytes
from cardgen.files.pictures import color_in, picture_size
from cardgen.model import limits
from cardgen.model.diagnostics import Diagnostic, Fault, Finding, error, quote, warning
from cardgen.model.lengths import INCH
from cardgen.model.pieces import BLEED, Art, Finished, Piece, Shape
from cardgen.model.sets import CardSet
from cardgen.model.written.values import Value, locate

_DPI = 300
_UNDER_THE_NAME = 0.3, 0.07, 0.6, 0.12  # on a card or a token, with bleed or without


def finished(art: Art) -> Finished:
    if art.stock:
        message = "a picture of the whole piece belongs here, not an emoji"
        raise Fault("bad-art", message, "give a picture's path. An emoji goes in `art`")
    return Finished(art.files, size=picture_size(art.files[0]))


def as_frame(art: Art) -> Finished:
    return replace(finished(art), top=color_in(art.files[0], _UNDER_THE_NAME))


def misfits(card_set: CardSet, document: Value) -> Iterator[Diagnostic]:
    """Finds pictures that do not suit their pieces' shapes. The set must have no errors."""
    for record in card_set.records:
        if isinstance(face := record.pictures.get("face"), Finished):
            shape = next(_shapes(record.pieces(card_set)), None)
            if shape is None:
                message = "`face` is the front of a card or a token, and this entry prints neither"
                hint = "add one to `pieces`, or give the picture as `art`"
                yield record.place(warning("not-printed", message, "face", hint=hint))
            elif face.bleed_on(shape) is None and not _fits_trimmed(face.files[0], shape):
                otherwise = ", and crop any margin round it; or give it as `art`"
                yield record.place(_misfit(face, shape, "face", otherwise))
    if frame := card_set.frame:
        pieces = (piece for record in card_set.records for piece in record.pieces(card_set))
        shapes = []
        for shape in _shapes(pieces):
            if frame.bleed_on(shape) is not None:
                return
            shapes.append(shape)
        if shapes:
            meant = card_set.card_shape if card_set.card_shape in shapes else shapes[0]
            yield _misfit(frame, meant, "frame").at(locate(document, ("look", "frame")))


def _fits_trimmed(path: Path, shape: Shape) -> bool:
    from cardgen.files.margins import margin_of
    from cardgen.files.pixels import decode

    with suppress(Fault):  # An SVG has no pixels until it is drawn.
        if margin := margin_of(decode(read_bytes(path, limits.IMAGE_BYTES), path.name)[0]):
            return Finished((), size=margin.inner_size).bleed_on(shape) is not None
    return False


def _shapes(pieces: Iterable[Piece]) -> Iterator[Shape]:
    return (piece.front.shape for piece in pieces if piece.takes_pictures)


def _misfit(picture: Finished, shape: Shape, field: str, otherwise: str = "") -> Finding:
    width, height = picture.size
    size = f"{width:,} × {height:,} pixels" if height > 1 else f"{width:.2f} times as wide as high"
    bare, bled = (
        " × ".join(
            f"{(side + 2 * each) / INCH * _DPI:,.0f}" for side in (shape.width, shape.height)
        )
        for each in (0, BLEED)
    )
    hint = f"make it {bare} pixels, or {bled} with bleed{otherwise}"
    if Finished((), size=(height, width)).bleed_on(shape) is not None:
        hint = "it lies the other way: turn the picture, or the card with `landscape` in its `size`"
    message = (
        f"{quote(picture.files[0].name)} is {size}, which fits a piece of "
        f"{shape.width / INCH:.3g} × {shape.height / INCH:.3g} in neither with bleed nor without"
    )
    return error("wrong-proportions", message, field, hint=hint)
