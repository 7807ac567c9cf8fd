"""Finds the fonts that a set names, and refuses those that could not be printed."""

import struct
from collections.abc import Sequence
from pathlib import Path

from cardgen.assets.fonts import FAMILIES, FontFile, bundled_fonts
from cardgen.files.access import confine_written, read_bytes
from cardgen.model import limits
from cardgen.model.diagnostics import Diagnostic, Fault, closest, quote
from cardgen.model.hints import did_you_mean
from cardgen.model.printed.drawings import digest
from cardgen.model.written.values import Fields, Text, fold

# For each of bold and italic, the files that may serve, best first.
_STYLES = {
    (False, False): ("regular",),
    (True, False): ("bold", "regular"),
    (False, True): ("italic", "regular"),
    (True, True): ("bold_italic", "bold", "italic", "regular"),
}
_SIGNATURES = (b"\0\1\0\0", b"OTTO", b"true")
_OTHER_KINDS = {b"wOFF": "a web font", b"wOF2": "a web font", b"ttcf": "a collection of fonts"}
_NEEDED_TABLES = {"cmap", "head", "hhea", "hmtx", "maxp"}
_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}


def bundled_family(name: object) -> tuple[FontFile, ...]:
    family = next(
        (ours for known, ours in FAMILIES.items() if fold(known) == fold(str(name))), None
    )
    return tuple(font for font in bundled_fonts() if font.family == family)


def own_family(
    written: Fields, roots: Sequence[Path], faults: list[Diagnostic]
) -> tuple[FontFile, ...]:
    """A set's font is named by its content, since Pango keeps every font that was loaded."""
    paths, digests = {}, []
    for style, text in sorted(written.items()):
        assert isinstance(text, Text)
        try:
            paths[style] = _find(text, roots)
            data = read_bytes(paths[style], limits.IMAGE_BYTES)
            _inspect(data, quote(text))
        except Fault as fault:
            faults.append(fault.at(text.position))
        else:
            digests.append(digest(style.encode(), data).encode())
    if len(digests) < len(written):
        return ()
    family = f"cardgen-{digest(*digests)}"
    return tuple(
        FontFile(family, next(paths[each] for each in styles if each in paths), bold, italic)
        for (bold, italic), styles in _STYLES.items()
    )


def _find(text: Text, roots: Sequence[Path]) -> Path:
    if not any(char in text for char in "./\\"):
        near = closest(text, FAMILIES)
        hint = (
            "installed fonts are not used, so that a set looks the same everywhere. Put a TTF or "
            f"OTF file beside the set and give its path, or choose from: {', '.join(FAMILIES)}"
        )
        message = f"{quote(text)} is neither a bundled family nor a font file"
        raise Fault("bad-font", message, did_you_mean(text, near) if near else hint)
    return confine_written(text.strip(), Path(text.position.file).parent, roots)


def _inspect(data: bytes, name: str) -> None:
    if data[:4] not in _SIGNATURES:
        kind = _OTHER_KINDS.get(data[:4])
        message = f"{name} is {f'{kind}, ' if kind else ''}not a TTF or OTF font"
        raise Fault("bad-font", message, "use the font's .ttf or .otf file")
    if not (_is_whole(data) and _can_be_embedded(data)):
        message = f"the font {name} is damaged, or has no outlines to print"
        raise Fault("bad-font", message, "download or copy it again")


def _is_whole(data: bytes) -> bool:
    try:
        (count,) = struct.unpack_from(">H", data, 4)
        tables = [struct.unpack_from(">4s4xII", data, 12 + 16 * each) for each in range(count)]
    except struct.error:
        return False
    tags = {tag.decode("latin-1") for tag, _, length in tables if length}
    within = all(start + length <= len(data) for _, start, length in tables)
    return within and tags >= _NEEDED_TABLES and bool(tags & _OUTLINE_TABLES)


def _can_be_embedded(data: bytes) -> bool:
    import uharfbuzz as hb  # few sets need it

    face = hb.Face(data)
    font, request = hb.Font(face), hb.SubsetInput()
    sample = sorted(face.unicodes)[:200]
    request.unicode_set.update(set(sample))
    try:
        hb.subset(face, request)
    except RuntimeError:
        return False
    boxes = (font.get_glyph_extents(font.get_nominal_glyph(each) or 0) for each in sample)
    return any(box and box.width for box in boxes)
