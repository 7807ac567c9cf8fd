"""The program that runs resvg: native code can be stopped only by ending its process."""

import faulthandler
import json
import os
import sys
from contextlib import suppress

INVALID = 3  # the exit code for an SVG that resvg refuses

_CLOCK = 5  # times the limit; for systems that cannot limit processor time
_LOG_BYTES = 2**26


def _hold_to(seconds: int, memory: int) -> None:
    faulthandler.dump_traceback_later(_CLOCK * seconds, exit=True)
    if sys.platform != "win32":
        import resource

        for kind, most in (
            (resource.RLIMIT_CPU, seconds),
            (resource.RLIMIT_DATA, memory),
            (resource.RLIMIT_FSIZE, _LOG_BYTES),
            (resource.RLIMIT_CORE, 0),
        ):
            with suppress(ValueError, OSError):  # it is lower already
                resource.setrlimit(kind, (most, most))


def main() -> None:
    """Reads a line of settings and then the SVG. Writes a PNG, and resvg's log as errors."""
    seconds, memory, options = json.loads(sys.stdin.buffer.readline())
    from resvg_py import svg_to_bytes

    _hold_to(seconds, memory)
    with os.fdopen(os.dup(1), "wb") as answer:
        os.dup2(2, 1)
        try:
            answer.write(svg_to_bytes(sys.stdin.buffer.read().decode(), **options))
        except ValueError as problem:
            print(problem, file=sys.stderr)
            sys.exit(INVALID)
