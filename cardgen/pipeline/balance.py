"""Each figure's points beside what its game's formula makes of it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from cardgen.model.diagnostics import Diagnostic
from cardgen.model.prices import Price
from cardgen.model.sets import CardSet, Record
from cardgen.pipeline.options import StrPath
from cardgen.pipeline.results import PricedFigure
from cardgen.pipeline.run import Run
from cardgen.pipeline.trusted import against_path, place_of, read_scale


class PricedSet(NamedTuple):
    name: str
    scale: str | None  # in words, if it is not the published one
    figures: list[PricedFigure]


def price_sets(run: Run, against: StrPath | None = None) -> list[PricedSet]:
    """The figures of the sets that have no error."""
    path, priced = against_path(against), []
    for source in run.sources:
        faults: list[Diagnostic] = []
        card_set = run.open(source, faults)
        if card_set and read_scale(run, card_set, faults, path):
            scale = card_set.scale.described() if card_set.scale else None
            priced.append(PricedSet(source.name, scale, list(_figures(card_set))))
        run.report(faults)
    return priced


def prices_of(record: Record[Any], card_set: CardSet) -> list[Price]:
    """A set with `against` has no prices until its scale has been read."""
    prices, scale = record.section.prices, card_set.scale
    if not prices or (card_set.against and not scale):
        return []
    published = prices(record.entry, card_set)
    if not scale:
        return list(published)
    place = place_of(record.written.position)
    return [scale.applied(each, place) for each in published]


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
                reasons=(
                    *filter(None, [price.unlike]),
                    *price.doubts,
                    *price.reasons,
                    *filter(None, [price.scale]),
                ),
            )
