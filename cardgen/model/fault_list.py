"""Collects a set's faults, and stops the checking of a set that has no end of them."""

from collections import Counter
from collections.abc import Iterable
from typing import Self

from cardgen.model import limits
from cardgen.model.diagnostics import Diagnostic, error
from cardgen.model.positions import Position


class TooManyFaults(Exception):
    """Not a `Fault`, after which checking would go on to the next value."""

    def __init__(self, last: Diagnostic, most: int) -> None:
        message = f"checking stopped here, at the limit of {most:,} {last.severity}s"
        hint = "mend those so far and run it again: one slip is often behind many"
        place = Position(last.file, last.line, last.column)
        self.diagnostic = error("too-many-faults", message, hint=hint).at(place)


class FaultList(list[Diagnostic]):
    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()

    def append(self, fault: Diagnostic) -> None:
        most = limits.ERRORS if fault.severity == "error" else limits.WARNINGS
        self._counts[fault.severity] += 1
        if self._counts[fault.severity] > most:
            raise TooManyFaults(fault, most)
        super().append(fault)

    def extend(self, faults: Iterable[Diagnostic]) -> None:
        for fault in faults:
            self.append(fault)

    def __iadd__(self, faults: Iterable[Diagnostic]) -> Self:  # type: ignore[override,misc]
        self.extend(faults)
        return self
