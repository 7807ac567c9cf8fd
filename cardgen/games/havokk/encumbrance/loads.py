"""Loads and shares of move as every section prints them, in words and in tiles."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from cardgen.games.havokk.rules.encumbrance import FULL_LOAD, LoadTable, Weight, can_lift
from cardgen.model.fit_guesses import width_in_digits
from cardgen.model.pieces import Block
from cardgen.model.words import Words

_FRACTIONS = {Fraction(1, 4): "¼", Fraction(1, 2): "½", Fraction(3, 4): "¾"}
_DIGITS = 3  # enough for any mass that one types
_MOST_DIGITS = 6


class Tile(NamedTuple):
    """A number with a line above and below it. A `symbol` takes the number's place."""

    value: str
    label: str = ""
    note: str = ""
    burden: float = 0  # from 0 to 1: how dark it is
    symbol: str | None = None

    @property
    def width(self) -> float:
        return width_in_digits(self.value)


def tiles(title: str, values: Iterable[Tile], *, at_foot: bool = False) -> Block:
    return Block("havokk/tiles.html", {"title": title, "tiles": tuple(values)}, at_foot=at_foot)


def amount(weight: Weight, words: Words) -> str:
    return "–".join(words.number(float(end), _DIGITS) for end in sorted({weight.low, weight.high}))


def with_unit(weight: Weight, words: Words) -> str:
    text = amount(weight, words)
    return f"{text} {weight.unit}" if weight.is_mass else words("shared.percent", n=text)


def percent(share: float | Fraction, words: Words) -> str:
    return words.percent(float(share), _DIGITS)


def load_digits(load: Fraction, table: LoadTable) -> int:
    """One decimal, or more where rounding would carry the load onto or over a band's edge."""
    edges = (Fraction(0), Fraction(FULL_LOAD), *(band.up_to for band in table.bands))
    for digits in range(1, _MOST_DIGITS):
        low, high = sorted((load, round(load, digits)))
        if low == high or not any(low <= edge <= high for edge in edges):
            return digits
    return _MOST_DIGITS


def load_range(load: Weight, table: LoadTable, words: Words) -> str:
    ends = (words.number(float(end), load_digits(end, table)) for end in (load.low, load.high))
    return words("shared.percent", n="–".join(dict.fromkeys(ends)))


def counted_point(table: LoadTable, words: Words) -> str:
    return words(f"havokk.loads.{table.loads}")


def fraction(share: Fraction) -> str:
    return _FRACTIONS.get(share, str(share))


def pace(kept: Fraction, words: Words) -> str:
    """The share of move that a band keeps, given in percent."""
    if kept in (0, 100):
        return words("havokk.pace.full" if kept else "havokk.pace.none")
    share = kept / 100
    return fraction(share) if share.denominator <= 4 else words.percent(float(kept), 1)


def moves(kept: Fraction, words: Words) -> str:
    if kept == 100:
        return words("havokk.full_move")
    return words("havokk.moves", pace=pace(kept, words))


def shade(kept: Fraction) -> float:
    """A tile is darker the less move is kept."""
    return float(1 - kept / 100)


def cell_tile(cell: Weight, table: LoadTable, words: Words) -> Tile:
    if not can_lift(cell):
        return Tile(amount(cell, words), note=words("havokk.too_heavy"), burden=1)
    kept = table.band(table.counted(cell)).move
    return Tile(amount(cell, words), note=moves(kept, words), burden=shade(kept))


def titled(title: str, table: LoadTable, words: Words, phrase: str = "havokk.suggested") -> str:
    """The rules give no penalties for load, so a title over ours calls them suggested."""
    return words(phrase, title=title) if table.has_suggested_bands else title
