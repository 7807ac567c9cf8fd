"""`cardgen.export`. It prints nothing."""

from collections.abc import Iterable
from pathlib import Path

from cardgen.pipeline.api import Paths, StrPath, as_paths, raise_errors
from cardgen.pipeline.export.exporter import ExportedSet, export_sets
from cardgen.pipeline.export.options import DPI, export_options
from cardgen.pipeline.options import Request
from cardgen.pipeline.run import Run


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
    jobs: int | None = None,
    cache: bool = True,
) -> list[ExportedSet]:
    """Write each set for each target. After an error, does the rest and raises `CardgenError`."""
    options = export_options(_texts(to), dpi, zip, base_url, paper)
    sets, folders, ids = as_paths(paths), as_paths(allow), _texts(only)
    run = Run(Request(sets, folders, language, Path(output), as_section, ids, low_ink, jobs, cache))
    exported = export_sets(run, options)
    raise_errors(run.diagnostics)
    return exported


def _texts(texts: str | Iterable[str]) -> tuple[str, ...]:
    return (texts,) if isinstance(texts, str) else tuple(texts)
