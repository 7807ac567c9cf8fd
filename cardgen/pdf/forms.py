"""Drawings made of other drawings."""

import zlib
from collections.abc import Iterable, Mapping

from cardgen.model.printed.drawings import FONTS, PART, Drawing, Glyphs
from cardgen.pdf.syntax import numbers


def form(
    content: bytes,
    width: float,
    height: float,
    parts: Mapping[str, Drawing],
    glyphs: tuple[Glyphs, ...] = (),
) -> Drawing:
    """`content` is plain PDF operators, which draw a part with `/name Do`."""
    entries = b"/Type/XObject/Subtype/Form/BBox[0 0 %s]%s/Filter/FlateDecode" % (
        numbers(width, height),
        resources(parts, fonts=bool(glyphs)),
    )
    return Drawing.of(entries, zlib.compress(content), tuple(parts.values()), glyphs)


def resources(names: Iterable[str], *, fonts: bool) -> bytes:
    """The /Resources entry of a form or page whose parts have these names."""
    parts = b"".join(b"/%s %s" % (name.encode(), PART) for name in names)
    return b"/Resources<</XObject<<%s>>%s>>" % (parts, b"/Font " + FONTS if fonts else b"")
