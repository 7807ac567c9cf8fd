"""`cardgen build`"""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Annotated

import typer

from cardgen.cli import options
from cardgen.cli.settings import source
from cardgen.cli.terminal import (
    Terminal,
    counted,
    print_with_tally,
    progress_bar,
)
from cardgen.model.diagnostics import has_errors
from cardgen.pipeline.build import build_sets
from cardgen.pipeline.options import Request, make_request, read_flip, sheet_options, since_path
from cardgen.pipeline.reprints.value_changes import in_words
from cardgen.pipeline.results import BuiltSet, Change
from cardgen.pipeline.run import Run
from cardgen.sheets.papers import is_piece

_STATUSES = {"new": "new:", "changed": "changed:", "more": "more copies:", "removed": "removed:"}
_MOST_LISTED = 20
_MOST_VALUES = 12  # of one piece

Fold = Annotated[
    bool, typer.Option("--fold/--no-fold", help="Print backs beside the fronts, to fold and glue.")
]
Labels = Annotated[
    str | None,
    typer.Option(
        "--labels",
        metavar="STOCK",
        help="Put tokens on round labels: avery-8293, ol2088, hisago-gb3019, or a YAML file.",
    ),
]
CropMarks = Annotated[
    bool | None,
    typer.Option(
        "--crop-marks/--no-crop-marks",
        help="Marks on every cut, even near the paper's edge, or none. Default: where they fit.",
        show_default=False,
    ),
]
CutLines = Annotated[
    bool,
    typer.Option(
        "--cut-lines/--no-cut-lines", help="A hairline on each card's cut, or crop marks alone."
    ),
]
Since = Annotated[
    str | None,
    typer.Option(
        "--since",
        metavar="PATH",
        help="Just what is new or changed since this PDF, or folder of PDFs, was built.",
    ),
]
Merge = Annotated[
    bool, typer.Option("--merge/--no-merge", help="One PDF of each kind, for all the sets.")
]


def build(
    context: typer.Context,
    paths: options.Paths = None,
    output: options.Output = Request.output,
    paper: options.Paper = None,
    bleed: options.Bleed = "0",
    duplex: options.Duplex = None,
    offset: options.Offset = None,
    fold: Fold = False,
    labels: Labels = None,
    crop_marks: CropMarks = None,
    cut_lines: CutLines = True,
    low_ink: options.LowInk = False,
    only: options.Only = None,
    merge: Merge = False,
    since: Since = None,
    as_json: options.Json = False,
    language: options.Language = None,
    allow: options.Allow = None,
    as_section: options.AsSection = None,
    encoding: options.Encoding = None,
    jobs: options.Jobs = None,
    cache: options.Cache = True,
) -> None:
    """Write each set's print-ready PDFs."""
    at_shop = is_piece(paper or "")
    if (at_shop or not read_flip(duplex)) and source(context, "offset") == "DEFAULT_MAP":
        offset = None  # a saved offset applies only to two-sided builds on one's own printer
    sheets = sheet_options(
        paper,
        bleed,
        duplex=duplex,
        fold=fold,
        offset=offset,
        labels=labels,
        crop_marks=crop_marks,
        cut_lines=cut_lines,
    )
    earlier = since_path(None if since == "off" else since)
    request = make_request(
        paths, allow, language, as_section, encoding, jobs, cache, output, only, low_ink
    )
    run = Run(request)
    with progress_bar() as progress:
        built = build_sets(run, sheets, progress, merge=merge, since=earlier)
    faults = run.diagnostics
    print_with_tally(faults)
    if as_json:
        Terminal().json(list(map(_row, built)))
    else:
        for each in built:
            _print_changes(Terminal(), each)
        nothing = "nothing new or changed to print" if earlier else "nothing to print"
        _print_summary(Terminal(), built, merge, nothing)
    raise typer.Exit(1 if has_errors(faults) else 0)


def _row(built: BuiltSet) -> dict[str, object]:
    return {
        "set": built.name,
        "files": [asdict(each) | {"path": str(each.path)} for each in built.files],
        "changes": [] if has_errors(built.diagnostics) else list(map(asdict, built.changes)),
    }


def _print_changes(terminal: Terminal, built: BuiltSet) -> None:
    if has_errors(built.diagnostics):
        return
    for status, words in _STATUSES.items():
        changes = [each for each in built.changes if each.status == status]
        most = len(changes) if status == "removed" else _MOST_LISTED  # no PDF shows these
        for change in changes[:most]:
            copies = counted(change.copies, _noun(change.kind))
            terminal.say(f"{built.name}: {words} {change.name} ({copies})")
            _print_values(terminal, change)
        if changes[most:]:
            terminal.say(f"{built.name}: {words} {counted(len(changes) - most, 'other')}")


def _print_values(terminal: Terminal, change: Change) -> None:
    lines = [in_words(each) for each in change.values[:_MOST_VALUES]]
    if more := change.values[_MOST_VALUES:]:
        lines.append(counted(len(more), "other value"))
    arrow = "→" if terminal.safe("→") == "→" else "->"
    for line in lines:
        terminal.say(f"  {change.name or change.id}: {line.replace('→', arrow)}")


def _noun(kind: str) -> str:
    return "dial part" if kind == "dials" else kind.removesuffix("s")


def _print_summary(
    terminal: Terminal, built: Sequence[BuiltSet], merged: bool, nothing: str
) -> None:
    files = [file for each in built for file in each.files]
    paths = [terminal.text(str(file.path)) for file in files]
    width = max((path.cell_len for path in paths), default=0)
    for path, file in zip(paths, files, strict=True):
        pieces = counted(file.pieces, _noun(file.kind))
        gap = " " * (width - path.cell_len + 2)
        terminal.say((path.plain, "bold"), f"{gap}{pieces} on {counted(file.pages, 'page')}")
        if file.advice:
            terminal.say(f"  {file.advice}")
    for each in built:
        if has_errors(each.diagnostics):
            terminal.say((f"{each.name}: {'left out' if merged else 'not built'}", "red"))
        elif not each.files and not (merged and files):
            terminal.say(f"{each.name}: {nothing}")
    if files:
        pieces = counted(sum(file.pieces for file in files), "piece")
        pages = counted(sum(file.pages for file in files), "page")
        total = f"Wrote {counted(len(files), 'file')}: {pieces} on {pages}."
        terminal.say((total, "green"), ' Print at 100%, not "fit to page".')
