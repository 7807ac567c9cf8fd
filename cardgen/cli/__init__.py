"""The command line: it parses, calls the pipeline, and prints. One module for each command."""

import io
import sys

INTERRUPTED = 130  # what shells report after Ctrl-C


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        # Imported here, so that Ctrl-C during start-up is caught too.
        from cardgen.cli.app import app

        app(prog_name="cardgen")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
