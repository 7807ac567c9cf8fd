"""`cardgen build`"""

from collections.abc import Sequence
from typing import Annotated

import typer

from cardgen.cli import options
from cardgen.cli.messages import print_diagnostics, tally
from cardgen.cli.settings import source
from cardgen.cli.terminal import Terminal, counted, progress_bar
from cardgen.model.diagnostics import has_errors
from cardgen.pipeline.build import build_sets
from cardgen.pipeline.options import Request, read_flip, sheet_options
from cardgen.pipeline.results import BuiltSet
from cardgen.pipeline.run import Run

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
    low_ink: options.LowInk = False,
    only: options.Only = None,
    merge: Merge = False,
    language: options.Language = None,
    allow: options.Allow = None,
    as_section: options.AsSection = None,
    jobs: options.Jobs = None,
    cache: options.Cache = True,
) -> None:
    """Write each set's print-ready PDFs."""
    if not read_flip(duplex) and source(context, "offset") == "DEFAULT_MAP":
        offset = None  # it describes the printer, and waits for a two-sided build
    sheets = sheet_options(
        paper, bleed, duplex=duplex, fold=fold, offset=offset, labels=labels, crop_marks=crop_marks
    )
    sets, folders, ids = tuple(paths or ()), tuple(allow or ()), tuple(only or ())
    run = Run(Request(sets, folders, language, output, as_section, ids, low_ink, jobs, cache))
    with progress_bar() as progress:
        built = build_sets(run, sheets, progress, merge=merge)
    if faults := run.diagnostics:
        stderr = Terminal(stderr=True)
        print_diagnostics(stderr, faults)
        stderr.say(f"{tally(faults)}.")
    _print_summary(Terminal(), built, merge)
    raise typer.Exit(1 if has_errors(faults) else 0)


def _print_summary(terminal: Terminal, built: Sequence[BuiltSet], merged: bool) -> None:
    files = [file for each in built for file in each.files]
    paths = [terminal.text(str(file.path)) for file in files]
    width = max((path.cell_len for path in paths), default=0)
    for path, file in zip(paths, files, strict=True):
        noun = "dial part" if file.kind == "dials" else file.kind.removesuffix("s")
        pieces = counted(file.pieces, noun)
        gap = " " * (width - path.cell_len + 2)
        terminal.say((path.plain, "bold"), f"{gap}{pieces} on {counted(file.pages, 'page')}")
    for each in built:
        if has_errors(each.diagnostics):
            terminal.say((f"{each.name}: {'left out' if merged else 'not built'}", "red"))
        elif not each.files and not (merged and files):
            terminal.say(f"{each.name}: nothing to print")
    if files:
        pieces = counted(sum(file.pieces for file in files), "piece")
        pages = counted(sum(file.pages for file in files), "page")
        total = f"Wrote {counted(len(files), 'file')}: {pieces} on {pages}."
        terminal.say((total, "green"), ' Print at 100%, not "fit to page".')
