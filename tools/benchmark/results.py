"""The runs so far, kept as one JSON object a line."""

import json
import platform
import re
import sys
from dataclasses import asdict, dataclass, replace
from importlib.metadata import version
from pathlib import Path
from statistics import median

import psutil

from .measure import MEMORY, Figures
from .peer import PINS


@dataclass(frozen=True)
class Timing:
    case: str
    size: int
    setup: str
    figures: Figures


class Results:
    def __init__(self, path: Path) -> None:
        self.path = path
        lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
        records = [json.loads(line) for line in lines if line]
        self.runs = [Timing(**{**each, "figures": Figures(**each["figures"])}) for each in records]

    def add(self, run: Timing) -> None:
        self.runs.append(run)
        with self.path.open("a", encoding="utf-8") as file:
            file.write(json.dumps(asdict(run)) + "\n")

    def of(self, case: str, size: int) -> list[Figures]:
        return [run.figures for run in self.runs if (run.case, run.size) == (case, size)]

    def summary(self, case: str, size: int) -> Figures | None:
        """The median time, the highest memory, and the last run's files."""
        runs = self.of(case, size)
        if not runs:
            return None
        seconds, memory = median(run.seconds for run in runs), max(run.memory for run in runs)
        return replace(runs[-1], seconds=seconds, memory=memory)


def describe_setup(jobs: int | None) -> str:
    cores = psutil.cpu_count()
    if sys.platform == "linux":
        cores = len(psutil.Process().cpu_affinity())
    return (
        f"{_processor()}, {cores} cores, {psutil.virtual_memory().total / 1e9:.0f} GB, "
        f"{platform.system()} {platform.machine()}, Python {platform.python_version()}. "
        f"cardgen {version('cardgen')}{f' with `--jobs {jobs}`' if jobs else ''}, "
        f"WeasyPrint {version('weasyprint')}, protograf {PINS['protograf']}, "
        f"PyMuPDF {PINS['pymupdf']}. Memory is {MEMORY}."
    )


def _processor() -> str:
    info = Path("/proc/cpuinfo")
    found = re.search(r"model name\s*: (.+)", info.read_text()) if info.exists() else None
    return found[1] if found else platform.processor() or "Unknown processor"
