"""Rendered faces, as PDF objects that any number of documents can hold."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from hashlib import blake2b

from cardgen.model.diagnostics import Finding
from cardgen.model.pieces import PieceKind, Shape

PART = b"\0"  # stands in `entries` for a reference to the next of `parts`
FONTS = b"\1"  # stands for a reference to the document's fonts

PrintedValues = Mapping[str, str | list[str]]  # what a piece shows of its entry, by label


def digest(*chunks: bytes) -> str:
    hasher = blake2b(digest_size=12)
    for chunk in chunks:
        hasher.update(len(chunk).to_bytes(8))
        hasher.update(chunk)
    return hasher.hexdigest()


@dataclass(frozen=True, eq=False)
class Typeface:
    """A whole font. Each document embeds the glyphs that it uses, once."""

    id: str
    data: bytes
    index: int = 0
    variations: tuple[tuple[str, float], ...] = ()

    @classmethod
    def of(
        cls, data: bytes, index: int = 0, variations: tuple[tuple[str, float], ...] = ()
    ) -> "Typeface":
        return cls(digest(data, repr((index, variations)).encode()), data, index, variations)

    @property
    def resource_name(self) -> str:
        return f"F{self.id[:8]}"


@dataclass(frozen=True)
class Glyphs:
    """The glyphs that a drawing takes from a font, packed: a big set holds millions."""

    typeface: Typeface
    ids: str  # one character for each glyph, whose code is the glyph's number
    texts: str  # what each one says, separated by NUL

    def __iter__(self) -> Iterator[tuple[int, str]]:
        return zip(map(ord, self.ids), self.texts.split("\0"), strict=True)


@dataclass(frozen=True, eq=False)
class Drawing:
    """A PDF stream, named by its content, so that equal ones are stored once.

    `entries` is the inside of its dictionary, without /Length; `stream` is encoded as they say.
    A face is a form in points, whose origin is the lower left corner of its bleed. Its text
    is two-byte glyph numbers, and `glyphs` lists those of this stream but not of its parts.
    """

    id: str
    entries: bytes
    stream: bytes
    parts: tuple["Drawing", ...] = ()
    glyphs: tuple[Glyphs, ...] = ()

    @classmethod
    def of(
        cls,
        entries: bytes,
        stream: bytes,
        parts: tuple["Drawing", ...] = (),
        glyphs: tuple[Glyphs, ...] = (),
    ) -> "Drawing":
        said = (each.texts.encode() for each in glyphs)
        name = digest(entries, stream, *(part.id.encode() for part in parts), *said)
        return cls(name, entries, stream, parts, glyphs)


@dataclass(frozen=True)
class Printable:
    """A rendered piece. Each drawing is the shape with full bleed around it."""

    id: str
    name: str
    kind: PieceKind
    shape: Shape
    copies: int
    faces: tuple[Drawing, ...]  # the front, then its continuations
    back: Drawing | None = None
    rules_on_back: bool = False  # if so, a one-sided build has the back among its `faces`
    section: str = ""
    stock_art: bool = False  # whether it shows art that needs a credit
    values: PrintedValues = field(default_factory=dict, compare=False)
    key_text: str = ""  # what a map's key sheet says that the map itself does not show

    def pairs(self, two_sided: bool) -> list[tuple[Drawing, Drawing | None]]:
        """The front and back of each card or token that one copy is printed on."""
        if not two_sided:
            return [(face, None) for face in self.faces]
        backs = (*self.faces[1::2], self.back)
        return list(zip(self.faces[::2], backs, strict=False))


@dataclass(frozen=True)
class Rendered:
    """What became of one face: itself and its continuations, or none if it has an error."""

    drawings: tuple[Drawing, ...]
    findings: tuple[Finding, ...] = ()
    stock_art: bool = False  # whether it shows art that needs a credit
    text: str = ""  # what it prints, if its set has templates of its own
    # While it is fitted: whether it keeps its look, and then its art on each drawing.
    keeps: tuple[bool, ...] = field(default=(), compare=False)
