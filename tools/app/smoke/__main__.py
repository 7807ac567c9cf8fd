"""Run every command of a built app once, and check what each one makes."""

import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from traceback import print_exc

from .checks import CHECKS
from .program import App, find_program


def main() -> int:
    parser = ArgumentParser(prog="python -m tools.app.smoke", description=__doc__)
    parser.add_argument("path", type=Path, help="the app's folder, or its program")
    path = parser.parse_args().path
    if not (program := find_program(path)):
        parser.error(f"there is no cardgen program at {path}; `make app` builds one")
    failed = 0
    with TemporaryDirectory(prefix="cardgen-smoke-", ignore_cleanup_errors=True) as scratch:
        for check in CHECKS:
            start, outcome = perf_counter(), "ok"
            try:
                check(App(program, Path(scratch, check.__name__).resolve()))
            except Exception:  # one run on another system should show all of its faults
                print_exc()
                failed, outcome = failed + 1, "FAILED"
            title = check.__name__.replace("_", " ")
            print(f"{outcome:6} {title} ({perf_counter() - start:.1f} s)", flush=True)
    print(f"{len(CHECKS) - failed} of {len(CHECKS)} checks passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
