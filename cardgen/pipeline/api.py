"""The functions that `cardgen` offers to programs. They print nothing."""

from collections.abc import Iterable
from os import PathLike, fspath
from pathlib import Path

from cardgen.model.diagnostics import CardgenError, Diagnostic
from cardgen.pipeline.build import build_sets, load_sets, validate_sets
from cardgen.pipeline.options import Request, sheet_options
from cardgen.pipeline.results import BuiltSet, LoadedSet
from cardgen.pipeline.run import Run

StrPath = str | PathLike[str]
Paths = StrPath | Iterable[StrPath]


def load(
    paths: Paths = (),
    *,
    language: str | None = None,
    allow: Paths = (),
    as_section: str | None = None,
) -> list[LoadedSet]:
    """Read and check sets, and derive their stats. Raises `CardgenError` if one has an error."""
    run = Run(Request(as_paths(paths), as_paths(allow), language, as_section=as_section))
    loaded = load_sets(run)
    raise_errors(run.diagnostics)
    return loaded


def validate(
    paths: Paths = (),
    *,
    quick: bool = False,
    language: str | None = None,
    allow: Paths = (),
    as_section: str | None = None,
    jobs: int | None = None,
    cache: bool = True,
) -> list[Diagnostic]:
    """Every error and warning that `build` would report. `quick` skips layout."""
    sets, folders = as_paths(paths), as_paths(allow)
    request = Request(sets, folders, language, as_section=as_section, jobs=jobs, cache=cache)
    return validate_sets(Run(request), quick)


def build(
    paths: Paths = (),
    *,
    output: StrPath = "output",
    paper: str | None = None,
    bleed: str = "0",
    duplex: str | None = None,
    fold: bool = False,
    offset: str | None = None,
    labels: StrPath | None = None,
    crop_marks: bool | None = None,
    low_ink: bool = False,
    only: str | Iterable[str] = (),
    merge: bool = False,
    language: str | None = None,
    allow: Paths = (),
    as_section: str | None = None,
    jobs: int | None = None,
    cache: bool = True,
) -> list[BuiltSet]:
    """Write each set's PDFs. If a set has an error, builds the rest and raises `CardgenError`."""
    options = sheet_options(
        paper,
        str(bleed),
        duplex=None if duplex is None else str(duplex),
        fold=fold,
        offset=None if offset is None else str(offset),
        labels=None if labels is None else fspath(labels),
        crop_marks=crop_marks,
    )
    ids = (only,) if isinstance(only, str) else tuple(only)
    sets, folders = as_paths(paths), as_paths(allow)
    run = Run(Request(sets, folders, language, Path(output), as_section, ids, low_ink, jobs, cache))
    built = build_sets(run, options, merge=merge)
    raise_errors(run.diagnostics)
    return built


def as_paths(paths: Paths) -> tuple[Path, ...]:
    return (Path(paths),) if isinstance(paths, str | PathLike) else tuple(map(Path, paths))


def raise_errors(faults: list[Diagnostic]) -> None:
    if errors := [fault for fault in faults if fault.severity == "error"]:
        more = f" (and {len(errors) - 1} more)" if len(errors) > 1 else ""
        raise CardgenError(f"{errors[0]}{more}", faults)
