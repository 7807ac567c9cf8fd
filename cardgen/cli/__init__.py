"""The command line: it parses, calls the pipeline, and prints. One module for each command."""

import atexit
import gc
import io
import sys

INTERRUPTED = 130  # what shells report after Ctrl-C
_COLLECT_AFTER = (50_000, 4, 4)  # new objects, then collections of the younger generation


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # Nearly all that a run makes lives to its end, so collecting often, or at the exit, is waste.
    gc.set_threshold(*_COLLECT_AFTER)
    atexit.register(gc.freeze)
    try:
        # Imported here, so that Ctrl-C during start-up is caught too.
        from cardgen.cli.app import app

        app(prog_name="cardgen")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
