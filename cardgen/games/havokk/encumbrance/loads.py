"""Loads and shares of move as every section prints them, in words and in tiles."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from cardgen.games.havokk.rules.encumbrance import FULL_LOAD, LoadTable, Weight, can_lift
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
        """In digits. A percent sign is nearly two."""
        return max(len(self.value) + 0.8 * self.value.count("%"), 1)


def tiles(title: str, values: Iterable[Tile], *, at_foot: bool = False) -> Block:
    return Block("havokk/tiles.html", {"title": title, "tiles": tuple(values)}, at_foot=at_foot)


class Ladder(NamedTuple):
    """One look-up on a character's card: each step is a tile's label and its value."""

    title: str
    steps: tuple[Tile, ...]
    note: str = ""


def ladders(*rows: Ladder) -> Block:
    return Block("havokk/ladders.html", {"rows": rows}, at_foot=True)


def grid(across: str, down: str, names: Sequence[str], rows: Iterable[Iterable[Tile]]) -> Block:
    """A square table with the same names on both axes."""
    named = tuple(zip(names, map(tuple, rows), strict=True))
    return Block("havokk/grid.html", {"across": across, "down": down, "rows": named})


def rounded_up(value: float | Fraction) -> float:
    """To one decimal, and never down: whoever has the printed body weight is heavy enough."""
    return ceil(Fraction(str(value)) * 10) / 10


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


def load_percent(load: Fraction, table: LoadTable, words: Words) -> str:
    return words.percent(float(load), load_digits(load, table))


def load_range(load: Weight, table: LoadTable, words: Words) -> str:
    ends = (words.number(float(end), load_digits(end, table)) for end in (load.low, load.high))
    return words("shared.percent", n="–".join(dict.fromkeys(ends)))


def counted_point(table: LoadTable, words: Words) -> str:
    return words(f"havokk.loads.{table.loads}")


def up_to(load: float | Fraction, words: Words) -> str:
    return "≤" + percent(load, words)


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


def burden(kept: Fraction) -> float:
    return float(1 - kept / 100)


def cell_tile(cell: Weight, table: LoadTable, words: Words) -> Tile:
    if not can_lift(cell):
        return Tile(amount(cell, words), note=words("havokk.too_heavy"), burden=1)
    kept = table.band(table.counted(cell)).move
    return Tile(amount(cell, words), note=moves(kept, words), burden=burden(kept))


def marked(title: str, table: LoadTable, words: Words, phrase: str = "havokk.suggested") -> str:
    """The source gives no penalties, so a title over ours says that they are suggested."""
    return words(phrase, title=title) if table.has_suggested_bands else title
