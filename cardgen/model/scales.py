"""A group's own level of prices, fitted to the figures whose points it trusts."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import dist, exp, log, sqrt
from statistics import median
from typing import NamedTuple

from cardgen.model.prices import Price, reasons_for

_DEVIATIONS = 2.563  # a range that holds four in five is this many standard deviations wide
_LEAST_DEVIATION = 0.05
_IGNORED_FROM = 4.685  # deviations from the middle, at which a price has no say (Tukey's biweight)
_LARGEST_MISS = 2.5  # no price widens the range by more than one that is this many deviations off
_PRIOR = 4  # the published spread counts as this many figures
_NARROWEST = 0.6  # of the published range, however well the figures agree
_WIDENING = 1.25  # of the standard error, so that few figures also hold four prices in five
_ROUNDS = 8
_MOST_FITS = 50
_NEAR = 0.6  # between two profiles


class Fit(NamedTuple):
    factor: float  # the group's prices over the published ones
    spread: float  # how far the figures disagree, where published ones give 1
    error: float  # the standard error of the factor's logarithm
    prices: int  # how many it was fitted to

    def applied(self, price: Price) -> Price:
        estimate, own = price.exact * self.factor, _deviation(price)
        stretch = sqrt(self.spread**2 + (_WIDENING * self.error / own) ** 2)
        low, high = (estimate * (end / price.exact) ** stretch for end in (price.low, price.high))
        low, middle, high = (max(round(each), 1) for each in (low, estimate, high))
        worths = tuple((what, worth * self.factor) for what, worth in price.worths)
        return replace(
            price,
            estimate=middle,
            exact=estimate,
            low=min(low, middle),
            high=max(high, middle),
            worths=worths,
            reasons=price.reasons and reasons_for(worths),
        )


def _deviation(price: Price) -> float:
    """How far published prices stray from such an estimate, in logarithms."""
    return max(log(price.high / price.low) / _DEVIATIONS, _LEAST_DEVIATION)


def _are_alike(price: Price, trusted: Price) -> bool:
    """An ordinary figure does not vouch for an unusual one, whatever their stats."""
    is_as_strong = 1 / 2 <= price.exact / trusted.exact <= 2
    return bool(trusted.unlike) and is_as_strong and dist(price.profile, trusted.profile) <= _NEAR


def fit(prices: Sequence[Price]) -> Fit | None:
    """Prices with no points are passed over."""
    pairs = [(log(each.points / each.exact), _deviation(each)) for each in prices if each.points]
    if not pairs:
        return None
    middle = median(ratio for ratio, _ in pairs)
    # Figures that disagree more than published ones do are not all odd.
    reach = _IGNORED_FROM * max(1, median(abs(ratio - middle) / own for ratio, own in pairs))
    for _ in range(_ROUNDS):
        says = [max(1 - ((r - middle) / own / reach) ** 2, 0) ** 2 / own**2 for r, own in pairs]
        middle = sum(say * ratio for say, (ratio, _) in zip(says, pairs, strict=True)) / sum(says)
    misses = [abs(ratio - middle) / own for ratio, own in pairs]
    largest = _LARGEST_MISS * max(1, median(misses))
    squares = sum(min(miss, largest) ** 2 for miss in misses)
    spread = max(sqrt((_PRIOR + squares) / (_PRIOR + len(pairs) - 1)), _NARROWEST)
    return Fit(exp(middle), spread, spread / sqrt(sum(says)), len(pairs))


@dataclass(frozen=True)
class Scale:
    name: str  # the path of the trusted figures, as messages show it
    # Their prices on the published scale, by where each figure is written.
    figures: Mapping[Hashable, Sequence[Price]]
    files: frozenset[str] = frozenset()  # those that they were read from
    _fits: dict[int | None, tuple[Fit | None, list[Price]]] = field(default_factory=dict)
    _groups: dict[Hashable, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        # A long list is left out in groups, since a fit for each figure would take too long.
        self._groups.update((place, n % _MOST_FITS) for n, place in enumerate(self.figures))

    def without(self, place: Hashable) -> "Scale":
        if place not in self.figures:
            return self
        others = {each: prices for each, prices in self.figures.items() if each != place}
        return Scale(self.name, others, self.files)

    def _leaving_out(self, group: int | None) -> tuple[Fit | None, list[Price]]:
        if group not in self._fits:
            kept = (each for place, each in self.figures.items() if self._groups[place] != group)
            trusted = [price for prices in kept for price in prices if price.points]
            self._fits[group] = fit(trusted), trusted
        return self._fits[group]

    def described(self, found: Fit | None = None) -> str:
        found = found or self._leaving_out(None)[0]
        assert found
        count = f"{found.prices:,} trusted price{'s' * (found.prices != 1)}"
        return f"Scale: {found.factor:.3g} times published prices, from {count} in {self.name}"

    def applied(self, price: Price, place: Hashable) -> Price:
        """The figure that is written at `place` has no say in its own price."""
        found, trusted = self._leaving_out(self._groups.get(place))
        if found is None:
            why = f"No other figure in {self.name} has points, so this is on the published scale"
            return replace(price, unlike=why)
        unlike = price.unlike
        if unlike and any(_are_alike(price, each) for each in trusted):
            unlike = None
        elif unlike:
            unlike = f"{unlike.rstrip('.')}. No trusted figure is like it either"
        return replace(found.applied(price), unlike=unlike, scale=self.described(found))
