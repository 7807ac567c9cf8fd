"""Charge odds as derived stats, and as they are printed."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from math import nextafter
from typing import NamedTuple

from cardgen.games.dnd.rules.charge import DISTANCES, Charger, odds_table, wound_chances
from cardgen.games.dnd.rules.dice import Dice
from cardgen.games.dnd.settings import charge_die_is_suggested, dice_of
from cardgen.games.shared.blocks import hundredths, paragraph
from cardgen.model.markup import Rich, literal
from cardgen.model.pieces import Block
from cardgen.model.sets import CardSet, Derived
from cardgen.model.words import Words

_NO_VALUE = "–"
_SHORT_CARD = 170  # points
_LONG_NOTE = 80  # characters


class OddsRow(NamedTuple):
    """One line of the strip, with a cell for each distance."""

    symbol: str
    cells: tuple[str, ...]
    shades: tuple[float, ...] = ()  # chances, which tint their cells
    title: str = ""  # stands above the row


def _chance(exact: Fraction) -> float:
    """Many rerolls come nearer to 1 than a float can tell, and still are not certain."""
    return 1.0 if exact == 1 else min(float(exact), nextafter(1, 0))


def derived_odds(charger: Charger, card_set: CardSet) -> list[Derived]:
    rows = _rows(dice_of(card_set), charger)
    return [{**row, "wound_chance": list(row["wound_chance"])} for row in rows]


@lru_cache(maxsize=1024)
def _rows(dice: Dice, charger: Charger) -> list[Derived]:
    return [
        {
            "distance": odds.distance,
            "success": _chance(odds.success),
            "mean_swords": None if odds.mean_swords is None else float(odds.mean_swords),
            "mean_hit_points_lost": float(odds.mean_hit_points_lost),
            "lost_turn": float(odds.lost_turn),
            "wound_chance": tuple(map(_chance, wound_chances(dice, charger, odds.distance))),
        }
        for odds in odds_table(dice, charger)
    ]


def average(value: float | None, words: Words, digits: int = 1) -> str:
    """Keeps its trailing zero, so that a column lines up. From 10 it drops a digit to fit."""
    if value is None:
        return _NO_VALUE
    digits -= round(value, digits) >= 10
    return f"{value:.{digits}f}".replace(".", words("shared.decimal_mark"))


def die_assumed(card_set: CardSet) -> str:
    key = "dnd.die_suggested" if charge_die_is_suggested(card_set) else "dnd.die"
    return card_set.words(key, faces=" ".join(map(str, dice_of(card_set).charge)))


def success_row(table: Sequence[Derived], symbol: str = "yes", title: str = "") -> OddsRow:
    chances = tuple(odds["success"] for odds in table)
    shades = tuple(round(chance, 1) for chance in chances)
    return OddsRow(symbol, tuple(map(hundredths, chances)), shades, title)


def odds_rows(table: Sequence[Derived], words: Words, title: str = "") -> list[OddsRow]:
    return [
        success_row(table, title=title),
        OddsRow("sword", tuple(average(odds["mean_swords"], words) for odds in table)),
        OddsRow("life", tuple(average(odds["mean_hit_points_lost"], words) for odds in table)),
    ]


def strip(
    title: str, rows: Sequence[OddsRow], legend: Rich, card_set: CardSet, items: str = ""
) -> Iterator[Block]:
    """The panel with the twelve distances side by side. `items` says which ones the odds count."""
    assumed = " · ".join(filter(None, (die_assumed(card_set), items)))
    # A panel cannot run on to another face, so notes that might not fit in it go before it.
    if card_set.card_shape.height < _SHORT_CARD or len(items) > _LONG_NOTE:
        yield paragraph(legend + literal(f"\n{assumed}"))
        legend, assumed = Rich(), ""
    data = {
        "title": title,
        "distances": tuple(DISTANCES),
        "rows": tuple(rows),
        "legend": legend,
        "die": assumed,
    }
    yield Block("dnd/odds.html", data, at_foot=True)
