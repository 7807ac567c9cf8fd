"""The running program, installed or the app: how it starts processes, and what a user types."""

import re
import shlex
import shutil
import sys
import sysconfig
from pathlib import Path

IS_APP: bool = getattr(sys, "frozen", False)
OWN_PROCESS = "--own-process"  # the app's first argument in a process that cardgen started
APP_REMEDY = "The app is damaged. Unpack its archive again, and keep the whole folder together."

_IN_ADVICE = re.compile(r"(?:(?<=`)|(?<=run: ))cardgen(?= [a-z])")


def own_command(function: str, *arguments: str | Path) -> list[str]:
    """The command that calls `module:function` with these arguments, in a process of its own."""
    if IS_APP:
        return [sys.executable, OWN_PROCESS, function, *map(str, arguments)]
    module, _, name = function.partition(":")
    path = list(map(str, sys.path))
    code = f"import sys; sys.path[:] = {path!a}; from {module} import {name}; {name}(*sys.argv[1:])"
    return [sys.executable, "-P", "-c", code, *map(str, arguments)]


def typed_command() -> list[str]:
    """How a user runs this cardgen, which need not be on the PATH."""
    found = shutil.which("cardgen")
    if found and Path(found).is_absolute() and _is_this_program(Path(found).resolve()):
        return ["cardgen"]
    return [sys.executable] if IS_APP else [sys.executable, "-m", "cardgen"]


def with_typed_command(advice: str) -> str:
    """Advice says `cardgen`, but whoever has the app seldom has a command of that name."""
    if not IS_APP:
        return advice
    return _IN_ADVICE.sub(lambda _: quoted(*typed_command()), advice)


def quoted(*words: str) -> str:
    """The words as one line for this system's terminal."""
    if sys.platform != "win32":
        return shlex.join(words)
    return " ".join(f'"{word}"' if set(word) & set(" &()^;,'") else word for word in words)


def _is_this_program(script: Path) -> bool:
    if IS_APP:
        return script == Path(sys.executable).resolve()
    scripts = Path(sysconfig.get_path("scripts")).resolve()
    return script.parent == scripts or script.with_suffix("") == Path(sys.argv[0]).resolve()
