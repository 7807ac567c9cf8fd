"""The inline markup of card text: **bold**, *italic*, {symbols} and line breaks."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace
from html import unescape
from html.entities import html5
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple
from unicodedata import bidirectional

from cardgen.assets.symbols import SYMBOLS
from cardgen.model.written.values import fold

LIST_MARK = re.compile(r"([-–•·*]|\d{1,2}[.)]) +")
ENTITY = r"&(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|[a-zA-Z]\w{1,31});"
_MARKUP = re.compile(r"[\\*{<&]")
_SYMBOL = r"(?<!\{)\{([^\W\d][\w -]{0,30})\}(?!\})"
_TAG, _BREAK = r"(?i:</?(?:b|strong|i|em) *>)", r"(?i:</?br */?>)"
_TOKEN = re.compile(
    rf"\\([\\*{{}}]|(?={_TAG}|{_BREAK})<|(?={ENTITY})&)|{_SYMBOL}|(?P<stars>\*+)|(?P<tag>{_TAG})"
    rf"|(?P<line>{_BREAK}(?: *\n)?)|(?P<entity>{ENTITY})|[^\\*{{<&]+|.",
    re.DOTALL,
)
RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc]")
_CLASSES = {"L": "L", "R": "R", "AL": "R", "EN": "N", "AN": "N", "NSM": "N", "B": "\n"}


class Badge(NamedTuple):
    """A symbol in colour. Its label and its shape tell it where colour cannot."""

    label: str  # a letter or two, or the name of a common symbol
    color: str
    corners: tuple[float, float, float, float]  # radii in em, clockwise from the top left


class OwnSymbol(NamedTuple):
    """A picture that a set names under `symbols`."""

    label: str  # its name, as the set writes it
    file: Path


Symbols = Mapping[str, Badge | OwnSymbol]  # those that a set has besides the common ones, by name
NO_SYMBOLS: Symbols = MappingProxyType({})


class TextRun(NamedTuple):
    text: str  # for a symbol, its name
    bold: bool = False
    italic: bool = False
    symbol: bool = False
    badge: Badge | OwnSymbol | None = None  # for a symbol that is no common one


@dataclass(frozen=True)
class Rich:
    runs: tuple[TextRun, ...] = ()

    def __add__(self, other: "Rich") -> "Rich":
        return Rich(self.runs + other.runs)

    def __bool__(self) -> bool:
        return bool(self.runs)

    def __str__(self) -> str:
        return "".join(f"{{{run.text}}}" if run.symbol else run.text for run in self.runs)

    def lines(self) -> list["Rich"]:
        lines: list[list[TextRun]] = [[]]
        for run in self.runs:
            for number, part in enumerate(run.text.split("\n")):
                if number:
                    lines.append([])
                if part:
                    lines[-1].append(TextRun(part, *run[1:]))
        return [Rich(tuple(line)) for line in lines]

    def cut(self, run_index: int, offset: int) -> tuple["Rich", "Rich"]:
        """The text before a place in one of the runs, and the text from there on."""
        run = self.runs[run_index]
        head = (*self.runs[:run_index], run._replace(text=run.text[:offset].rstrip()))
        tail = (run._replace(text=run.text[offset:]), *self.runs[run_index + 1 :])
        tail = _in_direction_of(self.runs, tail)
        return replace(self, runs=tuple(each for each in head if each.text)), Rich(tail)


def _in_direction_of(whole: tuple[TextRun, ...], tail: tuple[TextRun, ...]) -> tuple[TextRun, ...]:
    """The rest of a paragraph reads the same way, whatever word it starts with."""
    before, after = (
        reads_from_right("".join(run.text for run in runs if not run.symbol))
        for runs in (whole, tail)
    )
    first = next((index for index, run in enumerate(tail) if not run.symbol), None)
    if before == after or first is None:
        return tail
    marked = tail[first]._replace(text=("\u200f" if before else "\u200e") + tail[first].text)
    return *tail[:first], marked, *tail[first + 1 :]


def literal(text: str, *, bold: bool = False, italic: bool = False) -> Rich:
    """Text that prints as it is, such as a name."""
    return Rich((TextRun(text, bold, italic),) if text else ())


def symbol(name: str, badge: Badge | OwnSymbol | None = None) -> Rich:
    return Rich((TextRun(name, symbol=True, badge=badge),))


def as_letters(text: Rich) -> str:
    """Gives letters by which to judge a text's width. A symbol counts as about two."""
    return "".join("mm" if run.symbol else run.text for run in text.runs)


def _is_symbol(name: str, symbols: Symbols) -> bool:
    return fold(name) in SYMBOLS or fold(name) in symbols


def unknown_symbols(text: str, symbols: Symbols = NO_SYMBOLS) -> list[str]:
    if "{" not in text:
        return []
    names = (token[2] for token in _TOKEN.finditer(text))
    return [name for name in names if name and not _is_symbol(name, symbols)]


def with_own_symbols(text: str, symbols: Symbols, *, bold: bool = False) -> Rich:
    """A short text that takes no markup, but for the set's own symbols."""
    result, done = Rich(), 0
    for match in re.finditer(_SYMBOL, text):
        if isinstance(own := symbols.get(name := fold(match[1])), OwnSymbol):
            result += literal(text[done : match.start()], bold=bold) + symbol(name, own)
            done = match.end()
    return result + literal(text[done:], bold=bold)


def is_symbol_name(name: str) -> bool:
    return bool(fold(name) and re.fullmatch(_SYMBOL, f"{{{name}}}"))


def rich(text: str, symbols: Symbols = NO_SYMBOLS) -> Rich:
    """Read markup. Whatever is not markup, a lone `*` included, is kept as typed."""
    if not _MARKUP.search(text):
        return literal(str(text))
    tokens = list(_TOKEN.finditer(text))
    paired, tags = _pair_stars(text, tokens), _pair_tags(tokens)
    runs: list[TextRun] = []
    bold = italic = False
    within = {"b": 0, "i": 0}  # how many tags are open
    for index, token in enumerate(tokens):
        if token[2] and _is_symbol(token[2], symbols):
            name = fold(token[2])
            runs.append(TextRun(name, symbol=True, badge=symbols.get(name)))
            continue
        if index in tags:
            within[tags[index]] += -1 if "/" in token[0] else 1
            continue
        words = "\n" if token["line"] else token[1] or token[0]
        if token["entity"]:
            words = _character(words)
        if stars := paired.get(index, 0):
            bold ^= stars >= 2
            italic ^= stars != 2
            words = words[stars:]
        style = bold or within["b"] > 0, italic or within["i"] > 0
        if runs and runs[-1][1:4] == (*style, False):
            runs[-1] = runs[-1]._replace(text=runs[-1].text + words)
        elif words:
            runs.append(TextRun(words, *style))
    return Rich(tuple(runs))


def with_characters(text: str) -> str:
    """A name with its entities read, unless a bare `<` shows that nothing in it was escaped."""
    if "&" not in text or "<" in text:
        return text
    return re.sub(rf"\\({ENTITY})|{ENTITY}", lambda match: match[1] or _character(match[0]), text)


def _character(entity: str) -> str:
    """What an HTML entity stands for. One that names nothing printable stays as typed."""
    found = unescape(entity) if entity[1] == "#" else html5.get(entity[1:], "")
    if found in ("\xad", "\u200b"):  # invisible, and dropped from typed text too
        return ""
    is_printable = found and (found == "\n" or unicodedata.category(found[0]) != "Cc")
    return found if is_printable and found != "\ufffd" else entity


def _pair_tags(tokens: list[re.Match[str]]) -> dict[int, str]:
    """The style of each tag that has a partner. A lone `<B>` may be a game's own sign."""
    paired: dict[int, str] = {}
    opened: dict[str, list[int]] = {"b": [], "i": []}
    for index, token in enumerate(tokens):
        if tag := token["tag"]:
            style = "b" if tag.strip("</> ").lower() in ("b", "strong") else "i"
            if "/" not in tag:
                opened[style].append(index)
            elif opened[style]:
                paired[opened[style].pop()] = paired[index] = style
    return paired


def _pair_stars(text: str, tokens: list[re.Match[str]]) -> dict[int, int]:
    """For each run of stars, how many of them open or close emphasis."""
    paired: dict[int, int] = {}
    opened: dict[int, int] = {}  # 1 for italic or 2 for bold -> the token that opened it
    for index, token in enumerate(tokens):
        if token["line"] or "\n" in token[0]:
            opened.pop(1, None)  # it marked a footnote
        if "\n\n" in token[0]:
            opened.clear()
        stars = len(token["stars"] or "")
        if not 1 <= stars <= 3:
            continue
        before = text[token.start() - 1] if token.start() else " "
        after = text[token.end() : token.end() + 1] or " "
        opens, closes = may_open_and_close(before, stars, after)
        for width in (1, 2) if stars == 3 else (stars,):
            start = tokens[opened[width]].end() if width in opened else token.start()
            if closes and _has_words(text[start : token.start()], width):
                for end in (opened.pop(width), index):
                    paired[end] = paired.get(end, 0) + width
            elif opens:
                opened[width] = index
    return paired


def may_open_and_close(before: str, stars: int, after: str) -> tuple[bool, bool]:
    """A star in a sum or a value does neither, as in `2*3*4`, `2*(a + b)`, `2**3` and `*/2`."""
    opens, closes = not after.isspace(), not before.isspace()
    if stars > 1:
        return opens and not (before.isdigit() and after.isdigit()), closes
    is_factor = after.isalnum() or after == "(" or (before.isdigit() and after in "[{")
    return (
        opens and not (before.isalnum() or before in ")]}" or after in "/)"),
        closes and not (is_factor or before in "/("),
    )


def _has_words(text: str, width: int) -> bool:
    signs = ("P", "Z", "Sm") if width == 1 else ("P", "Z")
    return any(not unicodedata.category(char).startswith(signs) for char in text)


def directions(text: str) -> str:
    """For each character `L`, `R`, a line break, `N` if it follows the last letter, or a space."""
    # A symbol is in the Private Use Area, which Unicode counts as left to right.
    return "".join(
        " " if char >= "\U000f0000" else _CLASSES.get(bidirectional(char), " ") for char in text
    )


def reads_from_right(text: str) -> bool:
    """A text reads in the direction of its first letter."""
    return bool(RIGHT_TO_LEFT.search(text)) and directions(text).lstrip(" N\n").startswith("R")
