"""What cardgen tells a user about their files."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import lru_cache
from heapq import nlargest
from typing import Literal, Self

from cardgen.model import limits
from cardgen.model.fixes import Edit, Fix
from cardgen.model.hints import Hint, did_you_mean, into_range, table_option
from cardgen.model.positions import Position

Severity = Literal["error", "warning"]
FieldPath = tuple[str | int, ...]


@dataclass(frozen=True)
class Diagnostic:
    """One fault, and where it is. `source` is the line, and `caret` the index in it."""

    severity: Severity
    code: str
    file: str
    line: int
    column: int
    message: str
    hint: str | None = None
    source: str | None = None
    caret: int = 0
    upgrade: Fix | None = None  # makes the set print as it did before this was an error

    @property
    def position(self) -> Position:
        return Position(self.file, self.line, self.column)

    @property
    def fixes(self) -> tuple[Fix, ...]:
        """The ways to do what the hint says."""
        if isinstance(self.hint, Hint):
            return self.hint.fixes
        if self.code == "out-of-range":
            return into_range(self.message)
        return table_option(self.hint or "")

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.severity}: {self.message}"

    def as_json(self) -> dict[str, object]:
        keys = ("severity", "code", "file", "line", "column", "message", "hint")
        return {key: getattr(self, key) for key in keys} | {"hint": self.hint and str(self.hint)}


@dataclass(frozen=True)
class Finding:
    """A fault as its finder knows it: by field, not yet by line."""

    severity: Severity
    code: str
    message: str
    field: FieldPath = ()
    hint: str | None = None
    quoting: str | None = None  # if no field is known, text that shows which one it is
    source: str | None = None  # the line at `position`
    position: Position | None = None  # if the fault is in a template, and so in no entry
    about: str | None = None  # of a set's findings about one thing, only the worst is reported
    degree: int = 0  # how bad it is
    upgrade: Fix | None = None

    def upgraded_by(self, summary: str, *edits: Edit) -> "Finding":
        """For an error in what an earlier release built: how to keep what that release printed."""
        return replace(self, upgrade=Fix(summary, edits))

    def at(self, fallback: Position) -> Diagnostic:
        file, line, column = self.position or fallback
        caret = 0 if self.source is None else column - 1
        said = self.message, self.hint, self.source, caret, self.upgrade
        return Diagnostic(self.severity, self.code, file, line, column, *said)


def error(
    code: str, message: str, *field: str | int, hint: str | None = None, quoting: str | None = None
) -> Finding:
    return Finding("error", code, message, field, hint, quoting)


def warning(code: str, message: str, *field: str | int, hint: str | None = None) -> Finding:
    return Finding("warning", code, message, field, hint)


class Fault(ValueError):
    """Stops the reading of one value or file. Whoever catches it knows the position."""

    def __init__(
        self, code: str, message: str, hint: str | None = None, position: Position | None = None
    ) -> None:
        super().__init__(code, message, hint, position)
        self.finding = error(code, message, hint=hint)
        self.position = position

    def __str__(self) -> str:
        return self.finding.message

    def upgraded_by(self, summary: str, *edits: Edit) -> "Fault":
        self.finding = self.finding.upgraded_by(summary, *edits)
        return self

    def at(self, fallback: Position) -> Diagnostic:
        return self.finding.at(self.position or fallback)


@contextmanager
def reporting(faults: list[Diagnostic], position: Position) -> Iterator[None]:
    """A `Fault` ends the block, and joins `faults` at this position unless it has its own."""
    try:
        yield
    except Fault as fault:
        faults.append(fault.at(position))


class CardgenError(Exception):
    """The work could not be done. `diagnostics` holds the faults in the content, if any."""

    def __init__(self, message: str, diagnostics: Iterable[Diagnostic] = ()) -> None:
        super().__init__(message)
        self.diagnostics = list(diagnostics)


class UsageError(CardgenError, ValueError):
    """An option or argument is wrong, whatever the content."""


def has_errors(faults: Iterable[Diagnostic | Finding]) -> bool:
    return any(fault.severity == "error" for fault in faults)


def quote(text: object, longest: int = 60) -> str:
    """A user's text as a message shows it: on one line, and short."""
    line = " ".join(str(text)[: longest * 4].split())
    return f"`{line if len(line) <= longest else line[: longest - 1] + '…'}`"


def closest(word: str, choices: Iterable[str], cutoff: float = 0.7) -> str | None:
    by_lowercase = {choice.lower(): choice for choice in choices}
    word, likely = word[:100].lower(), list(by_lowercase)
    if len(likely) > 64:  # a close comparison is slow, so most are ruled out roughly
        pairs = _pairs(word)
        likely = nlargest(8, likely, key=lambda each: _overlap(pairs, _pairs(each)))
    match = _closest(word, tuple(likely), cutoff)
    return None if match is None else by_lowercase[match]


@lru_cache(maxsize=1024)
def _closest(word: str, choices: tuple[str, ...], cutoff: float) -> str | None:
    return next(iter(get_close_matches(word, choices, n=1, cutoff=cutoff)), None)


@lru_cache(maxsize=4096)
def _pairs(word: str) -> frozenset[str]:
    return frozenset(word[start : start + 2] for start in range(min(len(word), 100)))


def _overlap(some: frozenset[str], others: frozenset[str]) -> float:
    return len(some & others) / (len(some) + len(others) + 1)


def suggest(word: str, choices: Iterable[str], most: int = 24) -> str | None:
    """A hint for a word that is none of the choices: the nearest one, else all of them."""
    choices = list(choices)
    if match := closest(word, choices):
        return did_you_mean(word, match)
    if 0 < len(choices) <= most:
        return "choose from: " + ", ".join(choices)
    return None


def too_many_items(key: str, count: int, most: int) -> Finding:
    message = f"`{key}` has {count:,} items; the limit is {most}"
    return error("list-too-long", message, hint="remove some")


class TooManyFaults(Exception):
    """Stops the checking of a set. After a `Fault`, checking would go on to the next value."""

    def __init__(self, last: Diagnostic, most: int) -> None:
        message = f"checking stopped here, at the limit of {most:,} {last.severity}s"
        hint = "mend those so far and run it again: one slip is often behind many"
        self.diagnostic = error("too-many-faults", message, hint=hint).at(last.position)


class FaultList(list[Diagnostic]):
    """Collects a set's faults, and raises `TooManyFaults` at the limit."""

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
