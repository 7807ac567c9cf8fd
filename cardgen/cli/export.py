"""`cardgen export`"""

from collections.abc import Sequence
from typing import Annotated

import typer
from typer import Option

from cardgen.cli import options
from cardgen.cli.terminal import (
    Terminal,
    counted,
    print_with_tally,
    progress_bar,
)
from cardgen.model.diagnostics import has_errors
from cardgen.pipeline.export import TARGETS
from cardgen.pipeline.export.options import DPI, export_options
from cardgen.pipeline.options import Request, make_request
from cardgen.pipeline.results import ExportedSet
from cardgen.pipeline.run import Run

To = Annotated[
    list[str] | None,
    Option("--to", metavar="TARGET", help=f"{', '.join(TARGETS)}. Repeat it, or use commas."),
]
Dpi = Annotated[int, Option("--dpi", metavar="N", help="Pixels an inch, for png, tts and cut.")]
Zip = Annotated[bool, Option("--zip/--no-zip", help="Also pack each target's folder in a zip.")]
BaseUrl = Annotated[
    str | None,
    Option(
        "--base-url",
        metavar="URL",
        help="For tts: where you will put the output folder on the web. Default: local paths.",
    ),
]


def export(
    paths: options.Paths = None,
    to: To = None,
    output: options.Output = Request.output,
    dpi: Dpi = DPI,
    zip: Zip = False,
    base_url: BaseUrl = None,
    paper: options.Paper = None,
    only: options.Only = None,
    low_ink: options.LowInk = False,
    language: options.Language = None,
    allow: options.Allow = None,
    as_section: options.AsSection = None,
    encoding: options.Encoding = None,
    jobs: options.Jobs = None,
    cache: options.Cache = True,
) -> None:
    """Write each set as images, for a virtual table, a cutting machine or a print service."""
    # Imported late, so that the other commands do not wait for Pillow.
    from cardgen.pipeline.export.exporter import export_sets

    chosen = export_options(to or (), dpi, zip, base_url, paper)
    request = make_request(
        paths, allow, language, as_section, encoding, jobs, cache, output, only, low_ink
    )
    run = Run(request)
    with progress_bar() as progress:
        exported = export_sets(run, chosen, progress)
    faults = run.diagnostics
    print_with_tally(faults)
    _print_written(Terminal(), exported, chosen.targets)
    raise typer.Exit(1 if has_errors(faults) else 0)


def _print_written(
    terminal: Terminal, exported: Sequence[ExportedSet], targets: Sequence[str]
) -> None:
    written = [target for each in exported for target in each.targets if target.files]
    folders = [terminal.text(str(target.folder)) for target in written]
    width = max((folder.cell_len for folder in folders), default=0)
    for folder, target in zip(folders, written, strict=True):
        gap = " " * (width - folder.cell_len + 2)
        held = f"{counted(target.pieces, 'piece')} in {counted(len(target.files), 'file')}"
        zipped = f", and in {target.archive.name}" if target.archive else ""
        terminal.say((folder.plain, "bold"), gap + held + zipped)
        for order in target.orders:
            terminal.say((str(order), "bold"), "  an order for mpc-autofill")
    for each in exported:
        done = {target.target: target for target in each.targets}
        if failed := [target for target in targets if target not in done]:
            where = f" to {', '.join(failed)}" if done else ""
            terminal.say((f"{each.name}: not exported{where}", "red"))
        if empty := [name for name, target in done.items() if not target.files]:
            terminal.say(f"{each.name}: nothing for {', '.join(empty)}")
    if written:
        files = sum(len(target.files + target.orders) + bool(target.archive) for target in written)
        total = f"Wrote {counted(files, 'file')} for {counted(len(written), 'export')}."
        terminal.say((total, "green"))
