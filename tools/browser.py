"""The preview or the editor in a process of its own, and Chromium to drive its page."""

import os
import re
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

NO_BROWSER = "no Chromium on PATH; on Debian, install it with: apt-get install chromium"
_NAMES = ("chromium", "chromium-browser", "google-chrome")
_FLAGS = [
    "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync",
]  # fmt: skip


def _heed_ctrl_c() -> None:
    """A shell's background job ignores Ctrl-C, and its children would too."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _interrupt(process: subprocess.Popen[str]) -> None:
    """Windows cannot send Ctrl-C to one process, so there it is ended."""
    process.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)


@dataclass
class Preview:
    process: subprocess.Popen[str]
    address: str
    key: str = ""  # the editor's secret

    def page(self, query: str = "") -> str:
        """The address to open. `query` names a view, as in `?view=print`."""
        return f"{self.address}/{query}" + (self.key and f"#key={self.key}")

    def stop(self) -> tuple[int, str]:
        """Press Ctrl-C. Returns the exit status, and what was printed after the address."""
        _interrupt(self.process)
        output, _ = self.process.communicate(timeout=60)
        return self.process.returncode, output


@contextmanager
def previewing(
    folder: Path,
    *arguments: str,
    variables: Mapping[str, str] | None = None,
    name: str = "preview",
    program: Path | None = None,
) -> Iterator[Preview]:
    """`name` is the command's. A `--port` among the arguments overrules this one.

    `program` is a built app's, to run in place of this checkout.
    """
    start = [str(program)] if program else [sys.executable, "-m", "cardgen"]
    command = [*start, name, "--no-open", "--port", "0", *arguments]
    with subprocess.Popen(
        command,
        cwd=folder,
        env={**os.environ, **(variables or {})},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        preexec_fn=None if sys.platform == "win32" else _heed_ctrl_c,
    ) as process:
        assert process.stdout
        try:
            line = process.stdout.readline()
            if not (address := re.search(r"(http://[\d.:]+)(?:/#key=(\S+))?", line)):
                raise OSError(f"the preview did not start: {line}")
            yield Preview(process, *address.groups(""))
        finally:
            _interrupt(process)  # so that it clears up
            with suppress(subprocess.TimeoutExpired):
                process.wait(10)
            process.kill()


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, _NAMES)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    if not (program := find_chromium()):
        raise OSError(NO_BROWSER)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=_FLAGS) as browser,
    ):
        yield browser
