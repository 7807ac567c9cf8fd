"""The command line: it parses, calls the pipeline, and prints. One module for each command."""

import atexit
import gc
import io
import sys

from cardgen.launcher.clicks import clicked_with, is_typed

INTERRUPTED = 130  # what shells report after Ctrl-C
_COLLECT_AFTER = (50_000, 4, 4)  # new objects, then collections of the younger generation


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # Nearly all that a run makes lives to its end, so collecting often, or at the exit, is waste.
    gc.set_threshold(*_COLLECT_AFTER)
    atexit.register(gc.freeze)
    dropped = clicked_with(sys.argv[1:])
    arguments = None if dropped is None else ["start", *dropped[:1]]
    try:
        if arguments or (sys.argv[1:2] == ["start"] and not is_typed()):
            from cardgen.launcher.trouble import run_unattended

            run_unattended(lambda: _run(arguments))
        else:
            _run(None)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _run(arguments: list[str] | None) -> None:
    # Imported here, so that Ctrl-C or a missing library during start-up is caught too.
    from cardgen.cli.app import app

    app(arguments, prog_name="cardgen")
