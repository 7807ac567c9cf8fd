"""Time cardgen beside its release and protograf. See docs/reference/speed.md."""

import sys
from argparse import ArgumentParser, Namespace
from functools import cache
from pathlib import Path
from subprocess import CalledProcessError, run
from tempfile import TemporaryDirectory

from tools.app.smoke.program import find_program

from . import peer, release
from .cases import CASES
from .measure import BenchError
from .report import report
from .results import Results, Timing, describe_setup
from .targets import SIZE
from .workspace import Workspace

HOME = Path(__file__).resolve().parents[2] / ".bench"
_WARM_UP_SIZE = 2


def _arguments() -> Namespace:
    parser = ArgumentParser(prog="python -m tools.benchmark", description=__doc__)
    add = parser.add_argument
    add("--sizes", nargs="+", type=_positive, metavar="N", help="default: each case's own")
    add(
        "--cases", nargs="+", choices=CASES, default=list(CASES), metavar="CASE", help="%(choices)s"
    )
    add("--runs", type=int, default=3, metavar="N", help="of cardgen; default: 3")
    add("--peer-runs", type=int, default=3, metavar="N", help="of the others; default: 3")
    add("--large-runs", type=int, default=1, metavar="N", help="above 1,000 pieces; default: 1")
    add("--jobs", type=_positive, metavar="N", help="passed to cardgen")
    add("--app", type=Path, metavar="PATH", help="a built app; default: `make app` builds one")
    add("--results", type=Path, default=HOME / "results.jsonl", metavar="FILE")
    add("--resume", action="store_true", help="keep the results, and make only the missing runs")
    add("--report", action="store_true", help="print the results so far, and time nothing")
    return parser.parse_args()


def _positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def _plan(arguments: Namespace, results: Results) -> list[tuple[str, int]]:
    """The missing runs, in rounds, so that a slow spell of the machine falls on both tools."""
    turns = [
        (turn, size, name)
        for name, case in CASES.items()
        if name in arguments.cases
        for size in sorted(set(arguments.sizes or case.sizes))
        for turn in range(len(results.of(name, size)), _runs(arguments, name, size))
    ]
    return [(name, size) for _, size, name in sorted(turns, key=lambda each: each[0])]


def _runs(arguments: Namespace, name: str, size: int) -> int:
    if size > SIZE:
        return int(arguments.large_runs)
    return int(arguments.runs if CASES[name].tool == "cardgen" else arguments.peer_runs)


def _time(arguments: Namespace, results: Results, space: Workspace) -> bool:
    """Whether every run succeeded. One that fails is reported, and the others go on."""
    plan, setup = _plan(arguments, results), describe_setup(arguments.jobs)
    warmed, succeeded = set(), True
    for number, (name, size) in enumerate(plan, 1):
        case = CASES[name]
        print(f"{number}/{len(plan)} {name}, {size:,}: ", end="", file=sys.stderr, flush=True)
        try:
            if case.tool not in warmed:
                case.run(space, _WARM_UP_SIZE)
                warmed.add(case.tool)
            figures = case.run(space, size)
        except (BenchError, OSError) as fault:
            print(f"failed: {fault}", file=sys.stderr)
            succeeded = False
        else:
            results.add(Timing(name, size, setup, figures))
            print(f"{figures.seconds:.2f} s", file=sys.stderr)
    return succeeded


def _app(path: Path | None) -> Path:
    """The app's program, which is built now unless one is named, since an old one would mislead."""
    if not path:
        run(["make", "app"], cwd=HOME.parent, stdout=sys.stderr, check=True)
    if not (program := find_program(path or HOME.parent / "dist" / "cardgen")):
        raise BenchError(f"there is no app at {path}")
    return program


def main() -> int:
    arguments = _arguments()
    path: Path = arguments.results
    if arguments.report:
        print(report(Results(path)))
        return 0
    for folder in (HOME, path.parent):
        folder.mkdir(parents=True, exist_ok=True)
    (HOME / ".gitignore").write_text("*\n")
    if path.exists() and not arguments.resume:
        path.replace(path.with_name(f"{path.name}.old"))
    results, succeeded = Results(path), False

    @cache
    def python_of(tool: str) -> Path:
        if tool == "app":
            return _app(arguments.app)
        return (peer.install if tool == "protograf" else release.install)(HOME / tool)

    with TemporaryDirectory(prefix="cardgen-bench-") as root:
        try:
            succeeded = _time(arguments, results, Workspace(Path(root), python_of, arguments.jobs))
        except KeyboardInterrupt:
            print("stopped; --resume goes on from here", file=sys.stderr)
        except CalledProcessError as failure:
            print(f"{failure.cmd[-1]} could not be installed", file=sys.stderr)
    print(report(results))
    return 0 if succeeded else 1


if __name__ == "__main__":
    sys.exit(main())
