"""Keeps a log, and shows why the app cannot start. It needs no library, as one may be missing."""

import io
import os
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from html import escape
from pathlib import Path
from tempfile import mkdtemp

from cardgen.launcher.desktop import open_page, show_dialog
from cardgen.launcher.state import state_folder, write_private

_LOG_BYTES = 2**20
_SHOWN = 1500  # characters
_DAMAGED = (
    "A part of cardgen is missing or damaged. Unzip the whole download again, and start the "
    "program inside its folder. A virus scanner may have removed a file."
)
NO_BROWSER = (
    "cardgen is running, but could not open your browser. Open a browser, and go to:\n\n{address}"
)
_PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>{title}</title>
<body style="font: 1.1rem/1.5 system-ui, sans-serif; max-width: 40rem; margin: 4rem auto;
  padding: 0 1rem; color: #1d2433; background: #fff">
<h1>{title}</h1>
<p style="white-space: pre-wrap; overflow-wrap: anywhere">{text}</p>
</body></html>
"""


def log_file() -> Path:
    return state_folder() / "log.txt"


class _Log(io.TextIOBase):
    """Stands in for standard error, and remembers the end of what was written."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self.last = ""
        self.path: Path | None = None
        with suppress(OSError, ImportError):
            self.path = log_file()
            if self.path.stat().st_size > _LOG_BYTES:
                self.path.replace(self.path.with_name("log-before.txt"))

    def write(self, text: str) -> int:
        self.last = (self.last + text)[-_SHOWN:]
        if self.path:
            with suppress(OSError), self.path.open("a", encoding="utf-8", errors="replace") as file:
                file.write(text)
        return len(text)


def run_unattended(run: Callable[[], object]) -> None:
    """Runs a command whose output no one reads. If it fails, the user sees why."""
    _fill_missing_streams()
    sys.stderr = log = _Log()
    log.write(f"\n{datetime.now():%Y-%m-%d %H:%M:%S} cardgen starts\n")
    log.last = ""
    try:
        run()
        return
    except SystemExit as end:
        if end.code in (0, None, 130):
            raise
        why = log.last.strip().rpartition("error: ")[2] if _is_one_error(log.last) else log.last
        why = why.replace("\n  ", "\n").strip() or str(end.code)
    except Exception as problem:
        traceback.print_exc()
        lead = _DAMAGED if isinstance(problem, ImportError) else "Something went wrong in cardgen."
        why = f"{lead}\n\n{type(problem).__name__}: {str(problem)[:_SHOWN]}"
    where = f"\n\nThe details are in {log.path}" if log.path else ""
    first, space, rest = why.partition(" ")
    tell(
        "cardgen cannot start", f"{first.title() if first.isalpha() else first}{space}{rest}{where}"
    )
    sys.exit(1)


def _is_one_error(text: str) -> bool:
    return text.startswith("error: ") or "\nerror: " in text


def _fill_missing_streams() -> None:
    """A file that is opened later would take a closed stream's number, and get what is printed."""
    for number in (0, 1, 2):
        try:
            os.fstat(number)
        except OSError:
            os.set_inheritable(os.open(os.devnull, os.O_RDWR), True)
    if sys.stdout is None:
        sys.stdout = io.StringIO()


def tell(title: str, text: str) -> None:
    """A dialog goes first, since a sandboxed browser may not read our page, unless one is named."""

    def as_dialog() -> bool:
        return show_dialog(f"{title}.\n\n{text}")

    def as_page() -> bool:
        page = _PAGE.format(title=escape(title), text=escape(text))
        try:
            path = write_private("problem.html", page)
        except (OSError, ImportError):
            path = Path(mkdtemp(prefix="cardgen-"), "problem.html").absolute()
            path.write_text(page, encoding="utf-8", errors="replace")
        return open_page(path.as_uri())

    if sys.__stderr__:  # on a Mac, Finder shows it in Terminal
        with suppress(OSError, ValueError):
            print(f"{title}.\n{text}", file=sys.__stderr__, flush=True)
    for way in (as_page, as_dialog) if os.environ.get("BROWSER") else (as_dialog, as_page):
        with suppress(OSError):
            if way():
                return
