"""Finds the smallest changes after which each of a figure's point values is fair."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from cardgen.model.prices import Price
from cardgen.model.sets import CardSet, Record
from cardgen.model.small_changes import SmallChange
from cardgen.pipeline.balance import prices_of

POINTS = "points"
_ROUND_TO = 5
_FIRST_STEPS = 4  # the changes that come nearest, to each of which a second is added


class Remedy(NamedTuple):
    changes: tuple[SmallChange, ...]
    record: Record[Any]
    prices: Sequence[Price]
    why: str = ""  # tells two offers of new points apart

    @property
    def fields(self) -> Mapping[str, object]:
        return {name: value for each in self.changes for name, value in each.fields.items()}

    @property
    def topics(self) -> set[str]:
        return {each.topic for each in self.changes}

    @property
    def miss(self) -> int:
        """How far its points lie outside their fair ranges."""
        priced = ((each, each.points or 0) for each in self.prices)
        return sum(max(each.low - points, points - each.high, 0) for each, points in priced)


def is_fair(prices: Sequence[Price]) -> bool:
    return bool(prices) and all(each.verdict == "fair" for each in prices)


class Search:
    def __init__(self, record: Record[Any], card_set: CardSet, go_on: Callable[[], bool]) -> None:
        self._card_set, self._go_on = card_set, go_on
        self.start = Remedy((), record, prices_of(record, card_set))

    def new_points(self) -> Iterator[Remedy]:
        """The estimate, and then the nearest round price that is fair. Fair values stay."""
        prices = self.start.prices
        is_list = isinstance(getattr(self.start.record.entry, POINTS), list)
        nearest = tuple(_fair_points(each, each.points or each.estimate) for each in prices)
        usual = tuple(_fair_points(each, each.estimate) for each in prices)
        whys = {usual: "the usual price"}
        whys.setdefault(nearest, "a smaller step")
        for points, why in whys.items():
            words = f"set the points to {' / '.join(map(str, points))}"
            change = SmallChange(POINTS, words, {POINTS: list(points) if is_list else points[0]})
            if is_fair((remedy := self._after(self.start, change)).prices):
                yield remedy._replace(why=why)

    def new_figures(self) -> Iterator[Remedy]:
        """Single changes come before pairs, and those that move the estimate least come first."""
        if not all(each.verdict for each in self.start.prices):
            return
        singles = list(self._nearer(self.start))
        yield from self._fair(singles)
        short = sorted((each for each in singles if each.miss), key=lambda each: each.miss)
        useful = {each.changes[0].words for each in short}
        yield from self._fair(
            [pair for each in short[:_FIRST_STEPS] for pair in self._nearer(each, useful)]
        )

    def _nearer(self, base: Remedy, among: set[str] | None = None) -> Iterator[Remedy]:
        offer = base.record.section.small_changes
        for change in offer(base.record.entry) if offer else ():
            is_wanted = change.topic not in base.topics and (among is None or change.words in among)
            if is_wanted and self._go_on() and (made := self._after(base, change)).miss < base.miss:
                yield made

    def _fair(self, remedies: list[Remedy]) -> list[Remedy]:
        def moved(remedy: Remedy) -> int:
            both = zip(remedy.prices, self.start.prices, strict=True)
            return sum(abs(new.estimate - old.estimate) for new, old in both)

        return sorted((each for each in remedies if is_fair(each.prices)), key=moved)

    def _after(self, base: Remedy, change: SmallChange) -> Remedy:
        record = replace(base.record, entry=base.record.entry.model_copy(update=change.fields))
        return Remedy((*base.changes, change), record, prices_of(record, self._card_set))


def _fair_points(price: Price, aim: int) -> int:
    if price.points is not None and price.verdict == "fair":
        return price.points
    fair = range(price.low, price.high + 1)
    return min(fair, key=lambda points: (points % _ROUND_TO > 0, abs(points - aim)), default=aim)
