"""What things weigh on whom, and what that does to move."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from cardgen.games.havokk.rules.sizes import SIZES

FULL_LOAD = 100
PERCENT = "%"
KILOGRAMS = {"kg": Fraction(1), "lb": Fraction("0.45359237")}
HAND_SLOTS = ("weapon", "shield")
_POINTS = {"high": Fraction(1), "middle": Fraction(1, 2), "low": Fraction(0)}


@dataclass(frozen=True)
class Weight:
    """A load in percent, or a mass."""

    low: Fraction
    high: Fraction
    unit: str = PERCENT

    @property
    def is_mass(self) -> bool:
        return self.unit != PERCENT

    def times(self, factor: Fraction | int) -> "Weight":
        return Weight(self.low * factor, self.high * factor, self.unit)

    def share_of(self, body: "Weight") -> "Weight":
        scale = FULL_LOAD * KILOGRAMS[self.unit] / (body.high * KILOGRAMS[body.unit])
        return Weight(self.low * scale, self.high * scale)


def can_lift(cell: Weight) -> bool:
    """Only a table's flat 100 forbids lifting. An item that states 100% is a full load."""
    return cell.low < FULL_LOAD


class Band(NamedTuple):
    up_to: Fraction  # load in percent, inclusive
    move: Fraction  # percent of move that is kept

    def move_from(self, unloaded: int) -> int:
        return ceil(unloaded * self.move / 100)

    def body_weight_for(self, mass: Fraction) -> Fraction:
        """The lightest carrier that this mass leaves within the band, in the mass's unit."""
        return FULL_LOAD * mass / self.up_to


@dataclass(frozen=True)
class LoadTable:
    rows: Mapping[str, tuple[Weight, ...]]  # by carrier; cells by object
    bands: tuple[Band, ...]
    loads: str = "high"  # which point of a range counts

    def counted(self, weight: Weight) -> Fraction:
        return weight.low + (weight.high - weight.low) * _POINTS[self.loads]

    def cell(self, carrier: str, thing: str) -> Weight:
        return self.rows[carrier][SIZES.index(thing)]

    def band(self, load: Fraction) -> Band:
        return next((band for band in self.bands if load <= band.up_to), Band(load, Fraction(0)))

    @property
    def moving_bands(self) -> tuple[Band, ...]:
        """The bands that leave some move. Any load beyond them leaves none."""
        return tuple(band for band in self.bands if band.move)

    @property
    def limit(self) -> Fraction:
        """The highest load that leaves any move."""
        return max((band.up_to for band in self.moving_bands), default=Fraction(0))

    @property
    def has_suggested_bands(self) -> bool:
        return self.bands is SUGGESTED_BANDS


_ROWS = (
    ((0, 25), (25, 50), (75, 100), (100, 100), (100, 100)),
    ((0, 25), (25, 50), (75, 100), (100, 100), (100, 100)),
    ((0, 5), (5, 25), (50, 75), (75, 100), (100, 100)),
    ((0, 0), (0, 10), (25, 50), (50, 75), (100, 100)),
    ((0, 0), (0, 0), (0, 25), (25, 75), (75, 100)),
)
SUGGESTED_BANDS = tuple(
    Band(Fraction(load), Fraction(move)) for load, move in ((20, 100), (50, 75), (FULL_LOAD, 50))
)
STANDARD = LoadTable(
    {
        size: tuple(Weight(Fraction(low), Fraction(high)) for low, high in row)
        for size, row in zip(SIZES, _ROWS, strict=True)
    },
    SUGGESTED_BANDS,
)
