"""Tells a double click, or a drop on the program, from a command that was typed."""

import ctypes
import os
import re
import sys
from pathlib import Path

from cardgen.assets.program import IS_APP


def clicked_with(arguments: list[str]) -> list[str] | None:
    """What was dropped on the app, which is nothing for a double click. None means a command."""
    if not IS_APP:
        return None
    if arguments:
        # A file manager passes whole paths, and no command's name is one.
        return arguments if all(Path(each).is_absolute() for each in arguments) else None
    return None if is_typed() else []


def is_typed() -> bool:
    """Whether someone started this process in a terminal of theirs, and so reads what it prints."""
    if sys.platform == "win32":
        # A double click makes a console for this process alone. A typed command shares its shell's.
        sharers = (ctypes.c_uint32 * 2)()
        return bool(ctypes.windll.kernel32.GetConsoleProcessList(sharers, 2) > 1)
    terminals = [each for each in (0, 1, 2) if os.isatty(each)]
    if sys.platform == "darwin":
        # Finder opens Terminal in the home folder, and types the program's whole path there.
        return bool(terminals) and not (Path(sys.argv[0]).is_absolute() and _is_at_home())
    if os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        # A desktop hands on the text console from which it was itself started, which no one sees.
        return any(not re.fullmatch(r"/dev/tty\d+", os.ttyname(each)) for each in terminals)
    return bool(terminals)


def _is_at_home() -> bool:
    try:
        return Path.cwd().samefile(Path.home())
    except OSError:
        return False
