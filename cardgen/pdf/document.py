"""A PDF made of drawings, in which each drawing and each font is stored once."""

from collections.abc import Iterable, Mapping

from cardgen.model.printed.drawings import FONTS, PART, Drawing, Glyphs, Typeface
from cardgen.model.printed.sheets import Box
from cardgen.pdf.fonts import embed
from cardgen.pdf.objects import ObjectFile
from cardgen.pdf.private_data import DATA_KEY
from cardgen.pdf.syntax import numbers, reference, string


class Document:
    """Add the pages in order, then call `finish` once."""

    def __init__(self, title: str = "", language: str = "") -> None:
        self._title = title
        self._language = language
        self._file = ObjectFile()
        self._page_tree = self._file.reserve()
        self._fonts = self._file.reserve()
        self._pages: list[bytes] = []
        self._stored: dict[str, bytes] = {}
        self._used: dict[str, tuple[Typeface, dict[int, str]]] = {}

    def add_page(
        self,
        content: bytes,
        width: float,
        height: float,
        parts: Mapping[str, Drawing],
        glyphs: tuple[Glyphs, ...] = (),
        boxes: Mapping[str, Box] | None = None,
    ) -> None:
        """`content` draws a part with `/name Do`. `boxes` are further ones, such as `TrimBox`."""
        self._use(glyphs)
        entries = b"/Type/Page/Parent %s/MediaBox[0 0 %s]/Contents %s%s" % (
            reference(self._page_tree),
            numbers(width, height),
            self._file.deflated(b"", content),
            self._linked(resources(parts, fonts=bool(glyphs)), parts.values()),
        )
        for name, box in (boxes or {}).items():
            entries += b"/%s[%s]" % (name.encode(), numbers(*box))
        self._pages.append(self._file.dictionary(entries))

    def finish(self, private_data: bytes = b"", subject: str = "") -> bytes:
        """No viewer shows the `private_data`, which `read_private_data` gives back."""
        file = self._file
        fonts = (
            b"/%s %s" % (name.encode(), embed(file, *self._used[name]))
            for name in sorted(self._used)
        )
        file.dictionary(b"".join(fonts), self._fonts)
        pages = file.dictionary(
            b"/Type/Pages/Count %d/Kids[%s]" % (len(self._pages), b" ".join(self._pages)),
            self._page_tree,
        )
        catalog = b"/Type/Catalog/Pages %s/ViewerPreferences<</PrintScaling/None>>" % pages
        catalog += b"%s %s" % (DATA_KEY, file.deflated(b"/Type" + DATA_KEY, private_data))
        info = b"/Producer(cardgen)"
        if self._language:
            catalog += b"/Lang" + string(self._language)
        if self._title:
            info += b"/Title" + string(self._title)
        if subject:
            info += b"/Subject" + string(subject)
        return file.finish(file.dictionary(catalog), file.dictionary(info))

    def _store(self, drawing: Drawing) -> bytes:
        if drawing.id not in self._stored:
            self._use(drawing.glyphs)
            entries = self._linked(drawing.entries, drawing.parts)
            self._stored[drawing.id] = self._file.stream(entries, drawing.stream)
        return self._stored[drawing.id]

    def _linked(self, entries: bytes, parts: Iterable[Drawing]) -> bytes:
        first, *rest = entries.replace(FONTS, b" %s " % reference(self._fonts)).split(PART)
        return first + b"".join(
            b" %s %s" % (self._store(part), after) for part, after in zip(parts, rest, strict=True)
        )

    def _use(self, runs: Iterable[Glyphs]) -> None:
        for glyphs in runs:
            _, texts = self._used.setdefault(glyphs.typeface.resource_name, (glyphs.typeface, {}))
            for glyph, text in glyphs if glyphs.ids else ():
                if not texts.get(glyph):
                    texts[glyph] = text


def single_page(drawing: Drawing, width: float, height: float) -> bytes:
    """A PDF of one drawing, whose origin is the page's lower left corner."""
    document = Document()
    document.add_page(b"/face Do", width, height, {"face": drawing})
    return document.finish()


def resources(names: Iterable[str], *, fonts: bool) -> bytes:
    """The /Resources entry of a form or page whose parts have these names."""
    parts = b"".join(b"/%s %s" % (name.encode(), PART) for name in names)
    return b"/Resources<</XObject<<%s>>%s>>" % (parts, b"/Font " + FONTS if fonts else b"")
