"""A formula for points, fitted to published figures by `tools.pricing`.

No weight is negative and points rise with the score, so a feature that grows never lowers them.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from operator import mul
from pathlib import Path

Features = Mapping[str, float]
CEILING = 3  # times the dearest estimate of a published figure


@dataclass(frozen=True)
class Formula:
    root: float  # the score is the points to this power
    base: float
    weights: Mapping[str, float]
    margins: Sequence[float]  # to the range's ends, in square roots of points
    cheapest: float  # of the published figures' estimates
    dearest: float
    spans: Mapping[str, Sequence[int]]  # the least and the most of each stat among them
    long_text: int  # the letters of special text that only one in ten of them exceeds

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


def read_formula(path: Path, shares: Sequence[float] = (1,)) -> Formula:
    """A feature has a weight for each period of its game, and `shares` blends them."""
    fitted = json.loads(path.read_bytes())["formula"]
    weights = {name: sum(map(mul, each, shares)) for name, each in fitted["weights"].items()}
    return Formula(**fitted | {"weights": weights})
