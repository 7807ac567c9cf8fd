"""The inline markup of card text: **bold**, *italic*, {symbols} and line breaks."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from cardgen.assets.symbols import SYMBOLS
from cardgen.model.directions import reads_from_right
from cardgen.model.written.values import fold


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
            first, *rest = (run._replace(text=part) for part in run.text.split("\n"))
            lines[-1].append(first)
            lines += ([each] for each in rest)
        return [Rich(tuple(run for run in line if run.text)) for line in lines]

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


_MARKUP = re.compile(r"[\\*{]")
_SYMBOL = r"(?<!\{)\{([^\W\d][\w -]{0,30})\}(?!\})"
_ESCAPE_OR_SYMBOL = re.compile(rf"\\([\\*{{}}])|{_SYMBOL}")
_TOKEN = re.compile(rf"\\([\\*{{}}])|{_SYMBOL}|(\*+)|[^\\*{{]+|.", re.DOTALL)


def _is_symbol(name: str, symbols: Symbols) -> bool:
    return fold(name) in SYMBOLS or fold(name) in symbols


def unknown_symbols(text: str, symbols: Symbols = NO_SYMBOLS) -> list[str]:
    if "{" not in text:
        return []
    names = (name for _, name in _ESCAPE_OR_SYMBOL.findall(text))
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
    paired = _pair_stars(text, tokens)
    runs: list[TextRun] = []
    bold = italic = False
    for index, token in enumerate(tokens):
        if token[2] and _is_symbol(token[2], symbols):
            name = fold(token[2])
            runs.append(TextRun(name, symbol=True, badge=symbols.get(name)))
            continue
        words = token[1] or token[0]
        if stars := paired.get(index, 0):
            bold ^= stars >= 2
            italic ^= stars != 2
            words = words[stars:]
        if runs and runs[-1][1:4] == (bold, italic, False):
            runs[-1] = runs[-1]._replace(text=runs[-1].text + words)
        elif words:
            runs.append(TextRun(words, bold, italic))
    return Rich(tuple(runs))


def _pair_stars(text: str, tokens: list[re.Match[str]]) -> dict[int, int]:
    """For each run of stars, how many of them open or close emphasis."""
    paired: dict[int, int] = {}
    opened: dict[int, int] = {}  # 1 for italic or 2 for bold -> the token that opened it
    for index, token in enumerate(tokens):
        stars = len(token[3] or "")
        if not 1 <= stars <= 3:
            continue
        before = text[token.start() - 1] if token.start() else " "
        after = text[token.end() : token.end() + 1] or " "
        for width in (1, 2) if stars == 3 else (stars,):
            # A single star inside a word is arithmetic, as in 2*3*4.
            if width in opened and not before.isspace() and not (stars == 1 and after.isalnum()):
                for end in (opened.pop(width), index):
                    paired[end] = paired.get(end, 0) + width
            elif not after.isspace() and not (stars == 1 and before.isalnum()):
                opened[width] = index
    return paired
