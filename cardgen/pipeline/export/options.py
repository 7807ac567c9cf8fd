"""The options of an export, checked before any set is read."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from cardgen.model.diagnostics import UsageError, quote, suggest
from cardgen.model.printed.sheets import Paper
from cardgen.pipeline.export import TARGETS
from cardgen.pipeline.options import sheet_options
from cardgen.sheets.papers import PIECE

DPI = 300
_LEAST_DPI, _MOST_DPI = 30, 1200
_FOLDER_URL = re.compile(r"https?://[^/?#\s]+(/[^?#]*)?", re.IGNORECASE)


@dataclass(frozen=True)
class ExportOptions:
    targets: tuple[str, ...]
    dpi: int
    zip: bool
    base_url: str | None  # where the output folder will be served, with no slash at the end
    paper: Paper


def export_options(
    to: Iterable[str],
    dpi: int = DPI,
    zip: bool = False,
    base_url: str | None = None,
    paper: str | None = None,
) -> ExportOptions:
    """Each item of `to` is a target, or several with commas between them."""
    targets = _targets(to)
    if not _LEAST_DPI <= dpi <= _MOST_DPI:
        raise UsageError(f"--dpi must be from {_LEAST_DPI} to {_MOST_DPI}, not {dpi}")
    url, size = _base_url(base_url), sheet_options(paper).paper
    if size == PIECE and "cut" in targets:
        raise UsageError("a cutting machine takes whole sheets: choose another --paper than piece")
    return ExportOptions(targets, dpi, zip, url, size)


def _targets(to: Iterable[str]) -> tuple[str, ...]:
    targets = tuple(dict.fromkeys(",".join(to).lower().replace(",", " ").split()))
    if not targets:
        raise UsageError(f"say what to export with --to; choose from: {', '.join(TARGETS)}")
    for target in targets:
        if target not in TARGETS:
            raise UsageError(f"--to: {quote(target)} is not a target; {suggest(target, TARGETS)}")
    return targets


def _base_url(text: str | None) -> str | None:
    if not text:
        return None
    if not _FOLDER_URL.fullmatch(text.strip()):
        raise UsageError(
            f"--base-url: {quote(text)} is not the web address of a folder; "
            "write it as in https://example.com/cards, with no ? or #"
        )
    return text.strip().rstrip("/").replace(" ", "%20")
