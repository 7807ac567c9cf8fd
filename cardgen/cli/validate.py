"""`cardgen validate`"""

from typing import Annotated

import typer

from cardgen.cli import options
from cardgen.cli.terminal import Terminal, counted, print_diagnostics, progress_bar, tally
from cardgen.model.diagnostics import has_errors
from cardgen.pipeline.build import validate_sets
from cardgen.pipeline.options import make_request
from cardgen.pipeline.run import Run

Quick = Annotated[bool, typer.Option("--quick", help="Skip layout. Needs no Pango.")]
Strict = Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")]


def validate(
    paths: options.Paths = None,
    quick: Quick = False,
    as_json: options.Json = False,
    strict: Strict = False,
    language: options.Language = None,
    allow: options.Allow = None,
    as_section: options.AsSection = None,
    encoding: options.Encoding = None,
    jobs: options.Jobs = None,
    cache: options.Cache = True,
) -> None:
    """Report every fault that a build would, and write nothing."""
    run = Run(make_request(paths, allow, language, as_section, encoding, jobs, cache))
    with progress_bar() as progress:
        faults = validate_sets(run, quick, progress)
    terminal = Terminal()
    if as_json:
        terminal.json([fault.as_json() for fault in faults])
    else:
        print_diagnostics(terminal, faults)
        scope = " without layout" if quick else ""
        terminal.say(f"Checked {counted(len(run.sources), 'set')}{scope}: {tally(faults)}.")
    raise typer.Exit(1 if has_errors(faults) or (strict and faults) else 0)
