"""From a figure's estimate to its price, with the reasons and the doubts in words."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from cardgen.games.shared.formulas import CEILING, Formula, fair_range
from cardgen.model.prices import Price

_MUCH_OF_ITS_WORTH = 0.4


@dataclass(frozen=True)
class Appraisal:
    """What a game makes of a figure, knowing neither its name nor its points."""

    estimate: float
    without: Iterable[tuple[str, float]]  # a thing that it has, and the estimate without that
    without_text: float
    letters: int  # of special text
    stats: Mapping[str, int]  # the best value of each
    doubts: Sequence[str] = ()


def price(appraisal: Appraisal, formula: Formula, points: int | None) -> Price:
    estimate = appraisal.estimate
    doubts = (*appraisal.doubts, *_doubts(appraisal, formula, estimate))
    low, high = fair_range(estimate, formula.margins)
    at_ceiling = estimate >= CEILING * formula.dearest  # where differences mean nothing
    reasons = () if at_ceiling else _reasons(appraisal)
    return Price(points, round(estimate), low, high, reasons, doubts)


def _reasons(appraisal: Appraisal) -> tuple[str, ...]:
    worths = [(what, round(appraisal.estimate - rest)) for what, rest in appraisal.without]
    worths.sort(key=lambda pair: -abs(pair[1]))
    return tuple(
        f"{what} {'adds' if worth > 0 else 'takes off'} {abs(worth)}"
        for what, worth in worths
        if worth
    ) or ("Nothing sets it apart from a plain figure",)


def _doubts(appraisal: Appraisal, formula: Formula, estimate: float) -> Iterator[str]:
    outside = [
        f"{stat} {appraisal.stats[stat]} (the data has {least} to {most})"
        for stat, (least, most) in formula.spans.items()
        if not least <= appraisal.stats[stat] <= most
    ]
    if outside:
        yield f"Outside the data, so the estimate is a guess: {', '.join(outside)}"
    if estimate >= CEILING * formula.dearest:
        yield f"Far outside the data: estimates stop at {estimate:.0f}, and it may be worth more"
    elif not formula.cheapest <= estimate <= formula.dearest:
        how = "strong" if estimate > formula.dearest else "weak"
        yield f"Outside the data, so the estimate is a guess: no figure in it is as {how}"
    in_text = 1 - appraisal.without_text / estimate
    if appraisal.letters > formula.long_text or in_text > _MUCH_OF_ITS_WORTH:
        yield "Much of its worth may lie in special text, which the estimate cannot judge"
