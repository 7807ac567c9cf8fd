"""Sums up the published figures' outlines, and sets how far from them a verdict reaches."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from cardgen.games.shared.likeness import Likeness, Outline

_WEAKEST = 0.02


class Reach(NamedTuple):
    shapes: float  # the share of the figures that lie within the farthest distance
    strengths: float  # the share that lie within each strength's limit
    slack: float


def likeness_of(outlines: Sequence[Outline], reach: Reach) -> Likeness:
    names = list(outlines[0].shape)
    shapes = np.array([[each.shape[name] for name in names] for each in outlines], float)
    least = np.quantile(shapes, _WEAKEST, axis=0)
    shapes = np.maximum(shapes, least)
    precision = np.linalg.pinv(np.atleast_2d(np.cov(shapes.T)))
    strengths = {
        name: [each.strengths[name] for each in outlines] for name in outlines[0].strengths
    }
    found = Likeness(
        least=dict(zip(names, least.round(5).tolist(), strict=True)),
        usual=dict(zip(names, shapes.mean(axis=0).round(5).tolist(), strict=True)),
        precision=dict(zip(names, precision.round(5).tolist(), strict=True)),
        farthest=0,
        strongest={name: _quantile(each, reach.strengths) for name, each in strengths.items()},
        slack=reach.slack,
    )
    distances = [sum(found.shares(each.shape).values()) for each in outlines]
    return replace(found, farthest=_quantile(distances, reach.shapes))


def _quantile(values: Sequence[float], share: float) -> float:
    return round(float(np.quantile(values, share)), 2)
