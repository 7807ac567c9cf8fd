"""The results as Markdown, for docs/reference/speed.md."""

from collections.abc import Iterable, Iterator, Sequence

from .cases import CASES
from .results import Results
from .targets import MB, TARGETS, Target

_TIMES = ("Work", "Pieces", "Tool", "Median", "Range", "Runs", "Peak memory", "Files", "Layouts")


def report(results: Results) -> str:
    setups = dict.fromkeys(run.setup for run in results.runs)
    verdicts = ((each.work, each.aim, *_verdict(each, results)) for each in TARGETS)
    targets = _table(("Work", "Target", "Measured", "Result"), verdicts)
    return "\n\n".join([*setups, targets, _table(_TIMES, _times(results))])


def _verdict(target: Target, results: Results) -> tuple[str, str]:
    figures = [results.summary(*need) for need in target.needs]
    if None in figures:
        return "", "not run"
    measured, met = target.judge(*figures)
    return measured, "met" if met else "**missed**"


def _times(results: Results) -> Iterator[Sequence[str]]:
    for size in sorted({run.size for run in results.runs}):
        for name, case in CASES.items():
            if figures := results.summary(name, size):
                times = [run.seconds for run in results.of(name, size)]
                yield (
                    case.title,
                    f"{size:,}",
                    case.tool,
                    f"{figures.seconds:.2f} s",
                    f"{min(times):.2f}–{max(times):.2f}" if len(times) > 1 else "",
                    str(len(times)),
                    f"{figures.memory / MB:,.0f} MB",
                    f"{figures.file_bytes / MB:,.2f} MB" if figures.file_bytes else "",
                    f"{figures.layouts:.2f}" if figures.layouts else "",
                )


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in (heads, *rows)]
    return "\n".join([lines[0], "|---" * len(heads) + "|", *lines[1:]])
