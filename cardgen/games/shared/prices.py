"""A figure's estimated price, with the reasons and the doubts in words.

`tools.pricing` fits each game's formula to its published figures. No weight is negative and
points rise with the score, so a feature that grows never lowers them.
"""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from operator import mul
from pathlib import Path

from cardgen.games.shared.likeness import Likeness, Outline
from cardgen.model.prices import Price, reasons_for

Features = Mapping[str, float]
CEILING = 3  # times the dearest estimate of a published figure


@dataclass(frozen=True)
class PriceFormula:
    root: float  # the score is the points to this power
    base: float
    weights: Mapping[str, float]
    margins: Sequence[float]  # from an estimate to the ends of its range, in roots of points
    cheapest: float  # the lowest estimate of a published figure
    dearest: float
    spans: Mapping[str, Sequence[int]]  # the least and the most of each stat among those
    long_text: int  # the letters of special text that only one in ten of them exceeds
    likeness: Likeness

    def score(self, features: Features) -> float:
        weight = self.weights.get
        return sum([weight(name, 0) * value for name, value in features.items()])

    def points(self, score: float) -> float:
        return min(points_of(self.base + score, self.root), CEILING * self.dearest)


def points_of(score: float, root: float) -> float:
    return float(max(score, 1) ** (1 / root))


def fair_range(points: float, margins: Sequence[float]) -> tuple[int, int]:
    low, high = (round(max(sqrt(points) + margin, 1) ** 2) for margin in margins)
    return low, high


def read_formula(path: Path, shares: Sequence[float] = (1,)) -> PriceFormula:
    """A feature has a weight for each period of its game, and `shares` blends them."""
    fitted = json.loads(path.read_bytes())["formula"]
    weights = {name: sum(map(mul, each, shares)) for name, each in fitted["weights"].items()}
    return PriceFormula(**fitted | {"weights": weights, "likeness": Likeness(**fitted["likeness"])})


_MUCH_OF_ITS_WORTH = 0.4


@dataclass(frozen=True)
class Appraisal:
    """What a game makes of a figure, knowing neither its name nor its points."""

    estimate: float
    without: Iterable[tuple[str, float]]  # a thing that it has, and the estimate without that
    without_text: float
    letters: int  # the length of its special text
    stats: Mapping[str, int]  # the best value of each
    outline: Outline
    doubts: Sequence[str] = ()
    unlike: str | None = None  # something of it that no published figure has


def price(appraisal: Appraisal, formula: PriceFormula, points: int | None) -> Price:
    estimate = appraisal.estimate
    doubts = (*appraisal.doubts, *_doubts(appraisal, formula, estimate))
    low, high = fair_range(estimate, formula.margins)
    at_ceiling = estimate >= CEILING * formula.dearest  # there, one power changes nothing
    worths = tuple((what, estimate - rest) for what, rest in appraisal.without)
    reasons = () if at_ceiling else reasons_for(worths)
    spans = formula.spans.items()
    profile = tuple(appraisal.stats[stat] / (most - least) for stat, (least, most) in spans)
    how = appraisal.unlike or formula.likeness.unlike(appraisal.outline, estimate / formula.dearest)
    return Price(
        points,
        round(estimate),
        low,
        high,
        reasons,
        doubts,
        unlike=how and f"Too unlike the published figures for a verdict: {how}",
        exact=estimate,
        worths=worths,
        profile=profile,
    )


def _doubts(appraisal: Appraisal, formula: PriceFormula, estimate: float) -> Iterator[str]:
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
