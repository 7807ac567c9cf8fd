"""What a figure seems to be worth, beside what it costs."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Price:
    points: int | None  # as written. Only the verdict reads it
    estimate: int
    low: int
    high: int
    reasons: tuple[str, ...]  # the largest first
    doubts: tuple[str, ...]  # why the estimate may be far off
    unlike: str | None = None  # how it is unlike the known figures, which leaves it no verdict
    scale: str | None = None  # in words, if it is a group's own and not the published one
    # These are what `model.scales` needs in order to move it to such a scale.
    exact: float = 1  # the estimate, not rounded
    worths: tuple[tuple[str, float], ...] = ()  # each thing that it has, and what that adds
    profile: tuple[float, ...] = ()  # each stat, as a share of its span in the data

    @property
    def verdict(self) -> str | None:
        if self.points is None or self.unlike:
            return None
        if self.points < self.low:
            return "cheap"
        return "dear" if self.points > self.high else "fair"


def reasons_for(worths: Iterable[tuple[str, float]]) -> tuple[str, ...]:
    whole = sorted(((what, round(worth)) for what, worth in worths), key=lambda pair: -abs(pair[1]))
    return tuple(
        f"{what} {'adds' if worth > 0 else 'takes off'} {abs(worth)}"
        for what, worth in whole
        if worth
    ) or ("Nothing sets it apart from a plain figure",)
