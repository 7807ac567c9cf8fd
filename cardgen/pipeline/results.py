"""What the pipeline hands back. These classes are part of the public API."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardgen.model.diagnostics import Diagnostic


@dataclass(frozen=True)
class LoadedEntry:
    """One entry as cardgen understood it. `fields` and `derived` hold plain JSON data."""

    section: str
    id: str
    name: str
    fields: Mapping[str, Any]
    derived: Mapping[str, Any]


@dataclass(frozen=True)
class LoadedSet:
    name: str
    path: Path
    game: str
    title: str
    entries: tuple[LoadedEntry, ...]
    diagnostics: tuple[Diagnostic, ...]


@dataclass(frozen=True)
class PricedFigure:
    """One point value of a figure, beside the estimate."""

    set: str
    game: str
    name: str
    points: int | None
    estimate: int
    low: int
    high: int
    verdict: str | None  # `cheap`, `fair` or `dear`
    reasons: tuple[str, ...]  # any doubts about the estimate come first


@dataclass(frozen=True)
class BuiltFile:
    path: Path
    kind: str
    pieces: int  # copies included
    pages: int
    advice: str = ""  # how to print it, if it is a booklet to fold


@dataclass(frozen=True)
class ValueChange:
    """One value that a piece prints otherwise than before. None means that it is not printed."""

    field: str  # such as `cost`, or `speed, click 3`
    before: str | None
    after: str | None


@dataclass(frozen=True)
class Change:
    """How one piece differs from the PDFs that `since` names."""

    status: str  # new, changed, more or removed
    kind: str
    id: str
    name: str
    copies: int  # to print or, if removed, to take out
    values: tuple[ValueChange, ...] = ()  # as far as the earlier PDF can tell


@dataclass(frozen=True)
class BuiltSet:
    name: str
    path: Path
    files: tuple[BuiltFile, ...]
    diagnostics: tuple[Diagnostic, ...]
    changes: tuple[Change, ...] = ()


@dataclass(frozen=True)
class ExportedTarget:
    target: str
    folder: Path
    files: tuple[Path, ...]
    archive: Path | None
    pieces: int  # copies included
    orders: tuple[Path, ...] = ()  # for mpc-autofill; they lie beside the folder
    left_out: tuple[str, ...] = ()  # the ids of the pieces that the target does not take


@dataclass(frozen=True)
class ExportedSet:
    name: str
    path: Path
    targets: tuple[ExportedTarget, ...]  # those that had no error
    diagnostics: tuple[Diagnostic, ...]


def in_order(faults: Iterable[Diagnostic]) -> list[Diagnostic]:
    """Sorts by place and drops repeats: a shared set's fault turns up with each of its users."""
    upgrades_last = sorted(faults, key=lambda fault: fault.upgrade is not None)
    by_key = {(f.file, f.line, f.column, f.severity, f.code, f.message): f for f in upgrades_last}
    return [by_key[key] for key in sorted(by_key)]
