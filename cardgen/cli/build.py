"""`cardgen build`"""

from collections.abc import Sequence

import typer

from cardgen.cli import options
from cardgen.cli.messages import print_diagnostics, tally
from cardgen.cli.terminal import Terminal, counted, progress_bar
from cardgen.model.diagnostics import has_errors
from cardgen.pipeline.flow import build_sets
from cardgen.pipeline.options import Request, sheet_options
from cardgen.pipeline.reading import Run
from cardgen.pipeline.results import BuiltSet


def build(
    paths: options.Paths = None,
    output: options.Output = Request.output,
    paper: options.Paper = None,
    bleed: options.Bleed = "0",
    language: options.Language = None,
    allow: options.Allow = None,
    as_section: options.AsSection = None,
) -> None:
    """Write each set's print-ready PDFs."""
    sheets = sheet_options(paper, bleed)
    run = Run(Request(tuple(paths or ()), tuple(allow or ()), language, output, as_section))
    with progress_bar() as progress:
        built = build_sets(run, sheets, progress)
    if faults := run.diagnostics:
        stderr = Terminal(stderr=True)
        print_diagnostics(stderr, faults)
        stderr.say(f"{tally(faults)}.")
    _print_summary(Terminal(), built)
    raise typer.Exit(1 if has_errors(faults) else 0)


def _print_summary(terminal: Terminal, built: Sequence[BuiltSet]) -> None:
    files = [file for each in built for file in each.files]
    paths = [terminal.text(str(file.path)) for file in files]
    width = max((path.cell_len for path in paths), default=0)
    for path, file in zip(paths, files, strict=True):
        pieces = counted(file.pieces, file.kind.removesuffix("s"))
        gap = " " * (width - path.cell_len + 2)
        terminal.say((path.plain, "bold"), f"{gap}{pieces} on {counted(file.pages, 'page')}")
    for each in built:
        if has_errors(each.diagnostics):
            terminal.say((f"{each.name}: not built", "red"))
        elif not each.files:
            terminal.say(f"{each.name}: nothing to print")
    if files:
        pieces = counted(sum(file.pieces for file in files), "piece")
        pages = counted(sum(file.pages for file in files), "page")
        total = f"Wrote {counted(len(files), 'file')}: {pieces} on {pages}."
        terminal.say((total, "green"), ' Print at 100%, not "fit to page".')
