"""The running program, installed or the app: how it starts processes, and what a user types."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

IS_APP: bool = getattr(sys, "frozen", False)
OWN_PROCESS = "--own-process"  # the app's first argument in a process that cardgen started
FONT_SETTINGS = "FONTCONFIG_FILE"
USERS_FONT_SETTINGS = "CARDGEN_USERS_FONTCONFIG_FILE"  # what the app found in that variable


def own_command(function: str, *arguments: str | Path) -> list[str]:
    """The command that calls `module:function` with these arguments, in a process of its own."""
    if IS_APP:
        return [str(_app_program()), OWN_PROCESS, function, *map(str, arguments)]
    module, _, name = function.partition(":")
    path = list(map(str, sys.path))
    code = f"import sys; sys.path[:] = {path!a}; from {module} import {name}; {name}(*sys.argv[1:])"
    return [sys.executable, "-P", "-c", code, *map(str, arguments)]


def typed_command() -> list[str]:
    """How a user runs this cardgen, which need not be on the PATH."""
    found = shutil.which("cardgen")
    if found and Path(found).is_absolute() and _is_this_program(Path(found).resolve()):
        return ["cardgen"]
    return [str(_app_program())] if IS_APP else [sys.executable, "-m", "cardgen"]


def outside_environment() -> dict[str, str]:
    """The environment for another program, which must not get the app's settings for fonts."""
    environment = dict(os.environ)
    if USERS_FONT_SETTINGS in environment:
        environment.pop(FONT_SETTINGS, None)
        if users := environment.pop(USERS_FONT_SETTINGS).removeprefix("="):
            environment[FONT_SETTINGS] = users
    return environment


def open_browser(address: str) -> bool:
    """Says whether one opened. Some browsers do not return until they are closed."""
    if IS_APP:
        command = own_command(f"{__name__}:_open_outside", address)
        flags = getattr(subprocess, "CREATE_NO_WINDOW", 0)
        return not subprocess.run(command, stdin=subprocess.DEVNULL, creationflags=flags).returncode
    import webbrowser

    return webbrowser.open(address)


def _open_outside(address: str) -> None:
    """`webbrowser` takes no environment, so this process gives up its own."""
    import webbrowser

    environment = outside_environment()
    os.environ.clear()
    os.environ.update(environment)
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetDllDirectoryW(None)
    sys.exit(not webbrowser.open(address))


def _app_program() -> Path:
    """On Windows, a double click starts a twin of the program, which cannot print."""
    program = Path(sys.executable)
    return program.with_name("cardgen.exe") if sys.platform == "win32" else program


def _is_this_program(script: Path) -> bool:
    if IS_APP:
        return script == _app_program().resolve()
    scripts = Path(sysconfig.get_path("scripts")).resolve()
    return script.parent == scripts or script.with_suffix("") == Path(sys.argv[0]).resolve()
