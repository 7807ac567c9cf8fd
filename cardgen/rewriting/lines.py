"""A file's text as the loaders see it, with what they drop kept beside it."""

import codecs
import re
from dataclasses import dataclass

from cardgen.files.text import LINE_END, decoded

_ENDING = re.compile(f"{LINE_END.pattern}|\n")


@dataclass(frozen=True)
class Lines:
    """Text whose lines end in a plain newline. Each one's true ending travels with it."""

    text: str
    endings: tuple[str, ...]  # empty for a line that we added

    def __getitem__(self, span: slice) -> "Lines":
        text = self.text[span]
        first = self.text.count("\n", 0, span.start or 0)
        return Lines(text, self.endings[first : first + text.count("\n")])

    def replaced(self, start: int, end: int, *parts: "Lines | str") -> "Lines":
        return joined(self[:start], *parts, self[end:])

    def line_start(self, index: int) -> int:
        return self.text.rfind("\n", 0, index) + 1

    def line_end(self, index: int) -> int:
        """Where the line's newline is."""
        return self.text.index("\n", index)

    def column(self, index: int) -> int:
        return index - self.line_start(index)


def joined(*parts: Lines | str) -> Lines:
    texts: list[str] = []
    endings: list[str] = []
    for part in parts:
        texts.append(part if isinstance(part, str) else part.text)
        endings += [""] * part.count("\n") if isinstance(part, str) else part.endings
    return Lines("".join(texts), tuple(endings))


@dataclass(frozen=True)
class Encoding:
    codec: str
    head: str  # byte-order marks
    tail: str  # DOS's end-of-file marks

    def has(self, text: str) -> bool:
        return text.encode(self.codec, "replace").decode(self.codec) == text

    def write(self, lines: Lines) -> bytes:
        """An added line ends like the one above it."""
        kinds = set(lines.endings) - {""}
        if len(kinds) < 2:
            text = lines.text.replace("\n", kinds.pop() if kinds else "\n")
        else:
            ending, parts = next(filter(None, lines.endings)), lines.text.split("\n")
            for index, own in enumerate(lines.endings):
                # A lone CR would fuse with the ending of an empty line below it.
                if parts[index] or ending != "\r" or not index:
                    ending = own or ending
                parts[index] += ending
            text = "".join(parts)
        return (self.head + text + self.tail).encode(self.codec)


def read_lines(data: bytes, code_page: str | None = None) -> tuple[Lines, Encoding]:
    codec = decoded(data, "", code_page).codec
    if codec in ("utf-16", "utf-32"):  # these would write a mark of their own choice
        codec += "-be" if data.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)) else "-le"
    elif codec in ("ascii", "utf-8-sig"):
        codec = "utf-8"
    whole = data.decode(codec)
    unmarked = whole.lstrip("\ufeff")
    text = unmarked.rstrip("\x1a")
    encoding = Encoding(codec, whole[: len(whole) - len(unmarked)], unmarked[len(text) :])
    ending = "\r\n" if "\r" in text else "\n"
    plain = text.replace(ending, "\n")
    if "\r" not in plain and (count := plain.count("\n")) == text.count(ending):
        return Lines(plain, (ending,) * count), encoding
    return Lines(LINE_END.sub("\n", text), tuple(_ENDING.findall(text))), encoding
