"""Starts the app for a new user, who has nothing but an empty home."""

import os
import subprocess
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from time import monotonic, sleep
from typing import TypeVar
from uuid import uuid4

import psutil

Found = TypeVar("Found")

PATIENCE = 600  # seconds
# These would lend the app the libraries of the machine that built it.
_LENT = ("PYTHON", "LD_", "DYLD_", "WEASYPRINT_", "FONTCONFIG_", "XDG_", "CARDGEN_")


def find_program(path: Path) -> Path | None:
    places = path, path / "cardgen.exe", path / "cardgen", path / "Contents/MacOS/cardgen"
    return next((place.absolute() for place in places if place.is_file()), None)


@dataclass
class Running:
    process: subprocess.Popen[bytes]
    log: Path
    most_copies: int = 0  # of one program at once, among this process and those below it

    def output(self) -> str:
        return self.log.read_text(encoding="utf-8", errors="replace")

    def until(self, look: Callable[[], Found | None]) -> Found:
        """Waits for `look` to find something, and fails as soon as the app ends without it."""
        end = monotonic() + PATIENCE
        while True:
            status = self.process.poll()
            if found := look():
                return found
            assert status is None, f"the app ended with {status}:\n{self.output()}"
            assert monotonic() < end, f"the app hangs:\n{self.output()}"
            self._count_copies()
            sleep(0.05)

    def finish(self) -> str:
        self.until(lambda: self.process.poll() is not None)
        status, output = self.process.returncode, self.output()
        assert status == 0, f"the app ended with {status}:\n{output}"
        assert "Traceback" not in output and "Fontconfig" not in output, output
        return output

    def stop(self) -> None:
        if self.process.poll() is None:
            for each in self._family():
                with suppress(psutil.Error):
                    each.kill()
        self.process.wait()

    def _family(self) -> list[psutil.Process]:
        with suppress(psutil.Error):
            first = psutil.Process(self.process.pid)
            return [first, *first.children(recursive=True)]
        return []

    def _count_copies(self) -> None:
        with suppress(psutil.Error):
            copies = Counter(each.exe() for each in self._family())
            self.most_copies = max([self.most_copies, *copies.values()])


@dataclass
class App:
    program: Path
    home: Path

    def __post_init__(self) -> None:
        for folder in (self.folder, self.home / "temporary"):
            folder.mkdir(parents=True, exist_ok=True)

    @property
    def folder(self) -> Path:
        """The working folder."""
        return self.home / "Mes créations"

    def command(self) -> list[str | Path]:
        return [self.program]

    def variables(self) -> dict[str, str]:
        kept = {name: value for name, value in os.environ.items() if not name.startswith(_LENT)}
        # Windows looks for libraries along PATH, where the build found Pango.
        path = str(Path(os.environ["SYSTEMROOT"], "System32")) if os.name == "nt" else os.defpath
        return kept | {
            "PATH": path,
            "HOME": str(self.home),
            "WIN_PD_OVERRIDE_LOCAL_APPDATA": str(self.home),  # platformdirs ignores HOME there
            "CARDGEN_CACHE": str(self.home / "cache"),
            "CARDGEN_CONFIG": str(self.home / "cardgen.toml"),
            **dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(self.home / "temporary")),
        }

    @contextmanager
    def started(self, *arguments: str | Path) -> Iterator[Running]:
        log = self.home / f"{uuid4().hex}.log"
        with log.open("wb") as output:
            process = subprocess.Popen(
                [*self.command(), *arguments],
                cwd=self.folder,
                env=self.variables(),
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
            )
        running = Running(process, log)
        try:
            yield running
        finally:
            running.stop()

    def run(self, *arguments: str | Path) -> str:
        """Gives what the command printed. It must succeed."""
        with self.started(*arguments) as running:
            return running.finish()

    def write(self, name: str, text: str) -> None:
        (self.folder / name).write_text(text, encoding="utf-8")
