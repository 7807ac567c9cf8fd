"""Each figure's points beside what its game's formula makes of it."""

from collections.abc import Iterator
from typing import Any

from cardgen.model.diagnostics import Diagnostic
from cardgen.model.prices import Price
from cardgen.model.sets import CardSet, Record
from cardgen.pipeline.results import PricedFigure
from cardgen.pipeline.run import Run


def price_sets(run: Run) -> list[PricedFigure]:
    """The figures of the sets that have no error."""
    figures: list[PricedFigure] = []
    for source in run.sources:
        faults: list[Diagnostic] = []
        if card_set := run.open(source, faults):
            figures += _figures(card_set)
        run.report(faults)
    return figures


def prices_of(record: Record[Any], card_set: CardSet) -> list[Price]:
    prices = record.section.prices
    return list(prices(record.entry, card_set)) if prices else []


def _figures(card_set: CardSet) -> Iterator[PricedFigure]:
    for record in card_set.records:
        for price in prices_of(record, card_set):
            yield PricedFigure(
                set=card_set.source.name,
                game=card_set.game.name,
                name=str(record.name),
                points=price.points,
                estimate=price.estimate,
                low=price.low,
                high=price.high,
                verdict=price.verdict,
                reasons=(*filter(None, [price.unlike]), *price.doubts, *price.reasons),
            )
