"""Whether a figure is enough like the published ones for a verdict on its price."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import mul
from typing import NamedTuple

_STRONGER = 1.15  # times the dearest estimate of a published figure


class Outline(NamedTuple):
    """A figure in a few numbers, each by a player's words for it."""

    shape: Mapping[str, float]  # judged together
    strengths: Mapping[str, float]  # each judged alone, though most combine several stats


@dataclass(frozen=True)
class Likeness:
    """The published figures' outlines, in summary."""

    least: Mapping[str, float]  # a lower value counts as this, as mere weakness is easy to price
    usual: Mapping[str, float]
    precision: Mapping[str, Sequence[float]]  # the inverse of the shapes' covariance
    farthest: float  # a squared Mahalanobis distance
    strongest: Mapping[str, float]
    slack: float  # how many times the strongest a strength may be

    def shares(self, shape: Mapping[str, float]) -> dict[str, float]:
        """Each value's part of the squared distance from the usual shape."""
        off = {name: max(shape[name], self.least[name]) - n for name, n in self.usual.items()}
        return {
            name: n * sum(map(mul, self.precision[name], off.values())) for name, n in off.items()
        }

    def unlike(self, outline: Outline, times_dearest: float) -> str | None:
        for name, value in outline.strengths.items():
            if value > (most := self.strongest[name]) * self.slack:
                return (
                    f"its {name} is {_short(value)}, and theirs hardly ever passes {_short(most)}"
                )
        shares = self.shares(outline.shape)
        if sum(shares.values()) > self.farthest:
            first, second = (
                f"{name} of {_short(outline.shape[name])} (usually {self.usual[name]:.0f})"
                for name in sorted(shares, key=lambda name: -shares[name])[:2]
            )
            return f"hardly any has its mix of values, above all its {first} with its {second}"
        return "none of them is nearly as strong" if times_dearest > _STRONGER else None


def _short(value: float) -> str:
    return f"{round(value, 1):g}"
