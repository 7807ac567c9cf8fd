"""The scratch folder that every timed run starts from."""

import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from .measure import Figures, measure
from .photos import write_photo
from .sets import Entry, generate, write_set

SET = "set.yaml"
entries = cache(generate)


@dataclass
class Workspace:
    root: Path
    python_of: Callable[[str], Path]  # for another tool
    jobs: int | None = None
    _sets: dict[tuple[str, int], bytes] = field(default_factory=dict)

    @property
    def folder(self) -> Path:
        """The same path for every run, since a cache may key on paths."""
        return self.root / "run"

    @property
    def output(self) -> Path:
        return self.folder / "output"

    def empty(self) -> None:
        if self.folder.exists():
            shutil.rmtree(self.folder)
        self.output.mkdir(parents=True)
        (self.folder / "cache").mkdir()

    def start_cold(self, kind: str, size: int) -> None:
        self.empty()
        if (kind, size) not in self._sets:
            self._sets[kind, size] = self.write(kind, entries(kind, size)).read_bytes()
        (self.folder / SET).write_bytes(self._sets[kind, size])
        for name in (each["art"] for each in entries(kind, size) if each["art"].endswith(".jpg")):
            if not (self.root / name).exists():
                write_photo(self.root / name)
            (self.folder / name).hardlink_to(self.root / name)

    def write(self, kind: str, pieces: list[Entry]) -> Path:
        return write_set(self.folder / SET, kind, pieces)

    def save(self, name: str) -> None:
        if not (self.root / name).exists():
            shutil.copytree(self.folder, self.root / name)

    def restore(self, name: str) -> bool:
        """Put back the set, cache and output that were saved under this name, if any were."""
        if not (self.root / name).exists():
            return False
        shutil.rmtree(self.folder)
        shutil.copytree(self.root / name, self.folder)
        return True

    def variables(self) -> dict[str, str]:
        return {
            "CARDGEN_CACHE": str(self.folder / "cache"),
            "CARDGEN_CONFIG": str(self.folder / "no-settings.toml"),
        }

    def cardgen(self, command: str, *options: str, python: Path | None = None) -> Figures:
        jobs = ["--jobs", str(self.jobs)] if self.jobs and "--quick" not in options else []
        # Another Python must not find this checkout through PYTHONPATH.
        start = [str(python), "-E"] if python else [sys.executable]
        line = [*start, "-m", "cardgen", command, SET, *options, *jobs]
        return measure(line, self.folder, self.variables())
