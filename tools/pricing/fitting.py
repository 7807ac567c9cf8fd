"""Robust ridge regression with no negative weight, and its cross-validation."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import cholesky, solve_triangular
from scipy.optimize import nnls

from cardgen.games.shared.prices import fair_range, points_of

from .likeness import Reach, likeness_of
from .samples import Sample

Array = NDArray[Any]
IN_RANGE = 0.8
_INNER_FOLDS = 5
_REWEIGHTINGS = 4


class Choice(NamedTuple):
    root: float  # the score is the points to this power
    ridge: float  # pulls weights toward 0
    steadiness: float  # pulls a feature's weights in neighbouring periods together
    outlier: float  # the relative error at which a figure counts half


@dataclass(frozen=True)
class Fit:
    root: float
    base: float
    weights: Array  # a row for each period

    def points(self, values: Array) -> Array:
        scores = self.base + values @ self.weights.ravel()
        return np.array([points_of(score, self.root) for score in scores])


class Table:
    """The samples as arrays. Each method reads only the rows that it is given."""

    def __init__(self, samples: Sequence[Sample], least: Mapping[str, float]) -> None:
        self.names = sorted({name for each in samples for name in each.features})
        plain = np.array([[each.features.get(name, 0) for name in self.names] for each in samples])
        shares = np.array([each.shares for each in samples])
        self.periods = shares.shape[1]
        self.values = np.hstack([plain * share[:, None] for share in shares.T])
        self.least = np.tile([least.get(name, 0.0) for name in self.names], self.periods)
        self.outlines = [each.outline for each in samples]
        self.points = np.array([each.points for each in samples], float)
        self.groups = np.array([each.group for each in samples])
        self.rows = np.arange(len(samples))

    def folds(self, rows: Array, count: int, seed: int) -> Iterator[tuple[Array, Array]]:
        """The rows to fit on, and those left out."""
        groups = sorted(set(self.groups[rows]))
        Random(seed).shuffle(groups)
        for fold in range(count):
            left_out = np.isin(self.groups[rows], groups[fold::count])
            yield rows[~left_out], rows[left_out]

    def fit(self, rows: Array, choice: Choice) -> Fit:
        values, points, root = self.values[rows], self.points[rows], choice.root
        target, usual = points**root, np.median(points) ** root
        penalty = self._penalty(values, choice)
        fitted = target
        for _ in range(_REWEIGHTINGS):
            squared_size = np.maximum(fitted, 1) * target
            squared_error = (fitted - target) ** 2 / squared_size / root**2
            say = usual**2 / squared_size / (1 + squared_error / choice.outlier**2)
            middle, mean = np.average(values, 0, say), np.average(target, 0, say)
            scaled = (values - middle) * np.sqrt(say)[:, None]
            # The normal equations' factor poses the same problem in far fewer rows.
            factor = cholesky(scaled.T @ scaled + penalty)
            moments = scaled.T @ (np.sqrt(say) * (target - mean))
            wanted = solve_triangular(factor, moments, trans="T") - factor @ self.least
            weights = self.least + nnls(factor, wanted, maxiter=10**5)[0]
            base = float(mean - middle @ weights)
            fitted = base + values @ weights
        return Fit(root, base, weights.reshape(self.periods, -1))

    def _penalty(self, values: Array, choice: Choice) -> Array:
        spread = values.reshape(len(values), self.periods, -1).sum(axis=1).std(axis=0)
        steps = np.diff(np.eye(self.periods), axis=0)
        by_period = choice.ridge * np.eye(self.periods) + choice.steadiness * steps.T @ steps
        return np.kron(by_period, np.diag(np.maximum(2 * spread, 1) ** 2))

    def train(self, rows: Array, choices: Sequence[Choice]) -> tuple[Fit, list[float]]:
        """The best choice's fit and its margins, both from a cross-validation within the rows."""
        trials = {choice: self._unseen(rows, choice) for choice in choices}
        real = self.points[rows]
        best = min(choices, key=lambda choice: np.abs(np.log(trials[choice] / real)).mean())
        misses = np.sqrt(real) - np.sqrt(trials[best])
        margins = np.quantile(misses, [(1 - IN_RANGE) / 2, (1 + IN_RANGE) / 2])
        return self.fit(rows, best), margins.tolist()

    def _unseen(self, rows: Array, choice: Choice) -> Array:
        estimates = np.zeros(len(self.rows))
        for seen, unseen in self.folds(rows, _INNER_FOLDS, seed=0):
            estimates[unseen] = self.fit(seen, choice).points(self.values[unseen])
        return estimates[rows]


def measure(
    table: Table, choices: Sequence[Choice], reach: Reach, folds: int, repeats: int
) -> dict[str, float]:
    """Measures the whole points that a user sees, on figures that training never saw."""
    errors, in_range, unjudged = [], [], []
    for seed in range(repeats):
        for seen, unseen in table.folds(table.rows, folds, seed):
            fit, margins = table.train(seen, choices)
            estimates = fit.points(table.values[unseen])
            likeness = likeness_of([table.outlines[row] for row in seen], reach)
            dearest = fit.points(table.values[seen]).max()
            for estimate, row in zip(estimates, unseen, strict=True):
                real = table.points[row]
                unjudged.append(bool(likeness.unlike(table.outlines[row], estimate / dearest)))
                low, high = fair_range(estimate, margins)
                errors.append(abs(round(estimate) - real) / real)
                in_range.append(low <= real <= high)
    return {
        "figures": len(table.rows),
        "median_error": round(float(np.median(errors)), 4),
        "mean_error": round(float(np.mean(errors)), 4),
        "in_range": round(float(np.mean(in_range)), 4),
        "no_verdict": round(float(np.mean(unjudged)), 4),
    }
