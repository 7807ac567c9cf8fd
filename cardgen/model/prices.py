"""What a figure seems to be worth, beside what it costs."""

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

    @property
    def verdict(self) -> str | None:
        if self.points is None or self.unlike:
            return None
        if self.points < self.low:
            return "cheap"
        return "dear" if self.points > self.high else "fair"
