"""The functions that `cardgen` offers to programs. They print nothing."""

from collections.abc import Callable, Iterable
from functools import wraps
from os import fspath
from threading import RLock
from typing import ParamSpec, TypeVar

from cardgen.model.diagnostics import CardgenError, Diagnostic
from cardgen.model.duels import Duel
from cardgen.pipeline.balance import price_sets
from cardgen.pipeline.build import build_sets, load_sets, validate_sets
from cardgen.pipeline.duels import duel_sets, every_duel
from cardgen.pipeline.export.options import DPI, export_options
from cardgen.pipeline.options import (
    Paths,
    StrPath,
    as_texts,
    make_request,
    sheet_options,
    since_path,
)
from cardgen.pipeline.results import BuiltSet, ExportedSet, LoadedSet, PricedFigure
from cardgen.pipeline.run import Run
from cardgen.pipeline.summary import SectionSummary, summarise_sets

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_TURN = RLock()  # the renderer, its fonts and PDFium each serve one thread at a time


def in_turn(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    @wraps(function)
    def waiting(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        with _TURN:
            return function(*args, **kwargs)

    return waiting


@in_turn
def load(
    paths: Paths = (),
    *,
    language: str | None = None,
    allow: Paths = (),
    as_section: str | None = None,
    encoding: str | None = None,
) -> list[LoadedSet]:
    """Read and check sets, and derive their stats. Raises `CardgenError` if one has an error."""
    run = Run(make_request(paths, allow, language, as_section, encoding))
    loaded = load_sets(run)
    raise_errors(run.diagnostics)
    return loaded


@in_turn
def balance(
    paths: Paths = (),
    *,
    against: StrPath | None = None,
    language: str | None = None,
    allow: Paths = (),
    as_section: str | None = None,
    encoding: str | None = None,
) -> list[PricedFigure]:
    """Estimate what each figure should cost. Raises `CardgenError` if a set has an error."""
    run = Run(make_request(paths, allow, language, as_section, encoding))
    figures = [each for priced in price_sets(run, against) for each in priced.figures]
    raise_errors(run.diagnostics)
    return figures


@in_turn
def duel(
    paths: Paths = (),
    *,
    only: str | Iterable[str] = (),
    language: str | None = None,
    allow: Paths = (),
    as_section: str | None = None,
    encoding: str | None = None,
) -> list[Duel]:
    """Each pair of a set's figures, in both orders. Raises `CardgenError` if a set has an error."""
    run = Run(make_request(paths, allow, language, as_section, encoding, only=only))
    results = duel_sets(run)
    raise_errors(run.diagnostics)
    return every_duel(results)


@in_turn
def summarise(
    paths: Paths = (),
    *,
    language: str | None = None,
    allow: Paths = (),
    as_section: str | None = None,
    encoding: str | None = None,
) -> list[SectionSummary]:
    """Count each section by its choices and numbers. Raises `CardgenError` after an error."""
    run = Run(make_request(paths, allow, language, as_section, encoding))
    sections = summarise_sets(run)
    raise_errors(run.diagnostics)
    return sections


@in_turn
def validate(
    paths: Paths = (),
    *,
    quick: bool = False,
    language: str | None = None,
    allow: Paths = (),
    as_section: str | None = None,
    encoding: str | None = None,
    jobs: int | None = None,
    cache: bool = True,
) -> list[Diagnostic]:
    """Every error and warning that `build` would report. `quick` skips layout."""
    run = Run(make_request(paths, allow, language, as_section, encoding, jobs, cache))
    return validate_sets(run, quick)


@in_turn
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
    cut_lines: bool = True,
    low_ink: bool = False,
    only: str | Iterable[str] = (),
    merge: bool = False,
    since: StrPath | None = None,
    language: str | None = None,
    allow: Paths = (),
    as_section: str | None = None,
    encoding: str | None = None,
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
        cut_lines=cut_lines,
    )
    request = make_request(
        paths, allow, language, as_section, encoding, jobs, cache, output, only, low_ink
    )
    run = Run(request)
    earlier = since_path(None if since is None else fspath(since))
    built = build_sets(run, options, merge=merge, since=earlier)
    raise_errors(run.diagnostics)
    return built


@in_turn
def export(
    paths: Paths = (),
    *,
    to: str | Iterable[str],
    output: StrPath = "output",
    dpi: int = DPI,
    zip: bool = False,
    base_url: str | None = None,
    paper: str | None = None,
    only: str | Iterable[str] = (),
    low_ink: bool = False,
    language: str | None = None,
    allow: Paths = (),
    as_section: str | None = None,
    encoding: str | None = None,
    jobs: int | None = None,
    cache: bool = True,
) -> list[ExportedSet]:
    """Write each set for each target. After an error, does the rest and raises `CardgenError`."""
    # Imported late, so that the other functions do not wait for Pillow.
    from cardgen.pipeline.export.exporter import export_sets

    options = export_options(as_texts(to), dpi, zip, base_url, paper)
    request = make_request(
        paths, allow, language, as_section, encoding, jobs, cache, output, only, low_ink
    )
    run = Run(request)
    exported = export_sets(run, options)
    raise_errors(run.diagnostics)
    return exported


def raise_errors(faults: list[Diagnostic]) -> None:
    if errors := [fault for fault in faults if fault.severity == "error"]:
        more = f" (and {len(errors) - 1} more)" if len(errors) > 1 else ""
        raise CardgenError(f"{errors[0]}{more}", faults)
