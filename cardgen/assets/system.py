"""Pango, the one thing that pip cannot install: whether it is here, and how to get it.

The Makefile runs this file before anything is installed, so it uses only the standard library.
"""

import ctypes
import ctypes.util
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import NamedTuple

LEAST_PANGO = (1, 44)

# These are the libraries that WeasyPrint opens, each with the version in its file's name.
_LIBRARIES = {"gobject-2.0": 0, "pango-1.0": 0, "pangoft2-1.0": 0, "harfbuzz": 0, "fontconfig": 1}
_HOMEBREW_FOLDERS = ("/opt/homebrew/lib", "/usr/local/lib")
WINDOWS_FOLDERS = (
    r"C:\msys64\ucrt64\bin;C:\msys64\mingw64\bin;C:\Program Files\GTK3-Runtime Win64\bin"
)
# The names that WeasyPrint tries. MSYS2's start with `lib`, and conda's on Windows do not.
_FILE_NAMES = (
    "lib{0}-{1}", "{0}-{1}", "{0}", "{0}-{1}.0",
    "lib{0}.so.{1}", "lib{0}.{1}.dylib", "lib{0}.dylib", "lib{0}-{1}.dll",
)  # fmt: skip


class Installer(NamedTuple):
    program: str
    steps: tuple[str, ...]
    needs_root: bool = True
    unattended: bool = True


_APT_PACKAGES = "libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"
_HOMEBREW = Installer("brew", ("brew install pango",), needs_root=False)
_MSYS2 = Installer(
    "pacman", ("pacman -S mingw-w64-ucrt-x86_64-pango",), needs_root=False, unattended=False
)
_LINUX = (
    Installer("apt-get", ("apt-get update", f"apt-get install -y {_APT_PACKAGES}")),
    Installer("dnf", ("dnf install -y pango",)),
    Installer("pacman", ("pacman -S --needed --noconfirm pango",)),
    Installer("apk", ("apk add pango harfbuzz-subset",)),
    Installer("zypper", ("zypper --non-interactive install libpango-1_0-0 libharfbuzz-subset0",)),
)


def pango_version() -> tuple[int, int, int] | None:
    """Gives None unless Pango and every other library that WeasyPrint needs can be loaded."""
    reveal_libraries()
    loaded = {name: load_library(name, version) for name, version in _LIBRARIES.items()}
    pango = loaded["pango-1.0"]
    if pango is None or None in loaded.values():
        return None
    number: int = pango.pango_version()
    return number // 10_000, number // 100 % 100, number % 100


def pango_problem() -> str | None:
    """Why nothing can be rendered on this machine, if so."""
    version = pango_version()
    if version is None:
        return "Pango, which lays out the text, is not installed"
    if version < LEAST_PANGO:
        return "Pango {}.{} is too old: cardgen needs {}.{}".format(*version[:2], *LEAST_PANGO)
    return None


def pango_loads() -> bool:
    return pango_problem() is None


def pango_command() -> str:
    """The one command that installs Pango on this system."""
    installer = _installer()
    if installer is None:
        return "install the package `pango` with this system's package manager"
    sudo = "sudo " if installer.needs_root and not _is_root() else ""
    command = " && ".join(sudo + step for step in installer.steps)
    if installer is _MSYS2:
        return f"{command}  # in the UCRT64 shell of MSYS2, from https://www.msys2.org"
    if installer is _HOMEBREW and not shutil.which("brew"):
        return f"{command}  # with Homebrew, from https://brew.sh"
    return command


def reveal_libraries() -> None:
    """Call before importing WeasyPrint: macOS and Windows do not look where Pango is put."""
    if getattr(sys, "frozen", False):  # the app has its own
        return
    if sys.platform == "darwin":
        # dyld has read this already, but ctypes.util, which cffi falls back on, reads it anew.
        known = os.environ.get("DYLD_FALLBACK_LIBRARY_PATH", "/usr/lib").split(":")
        folders = dict.fromkeys((*known, *_HOMEBREW_FOLDERS))
        os.environ["DYLD_FALLBACK_LIBRARY_PATH"] = ":".join(folders)
    elif sys.platform == "win32":
        named = os.environ.get("WEASYPRINT_DLL_DIRECTORIES", WINDOWS_FOLDERS).split(";")
        for folder in (*named, str(Path(sys.prefix, "Library", "bin"))):  # the last is conda's
            if Path(folder).is_absolute() and Path(folder).is_dir():
                os.add_dll_directory(folder)


def ensure_pango() -> str | None:
    """Install Pango if it is missing and that takes no password. Returns what is left to do."""
    if problem := pango_problem():
        steps = _unattended_steps()
        if steps:
            print(f"{problem}. Running: {pango_command()}", file=sys.stderr)
        for step in steps:
            # One dead source fails `apt-get update`, and the install may still work.
            subprocess.run(step, stdin=subprocess.DEVNULL, check=False)
    if problem := pango_problem():
        return f"{problem}. Run this, then try again:\n\n    {pango_command()}\n"
    return None


def _unattended_steps() -> list[list[str]]:
    installer = _installer()
    if installer is None or not installer.unattended or not shutil.which(installer.program):
        return []
    steps = [step.split() for step in installer.steps]
    if not installer.needs_root or _is_root():
        return steps
    sudo = ["sudo", "-n"]
    if shutil.which("sudo") and not subprocess.run([*sudo, "true"], capture_output=True).returncode:
        return [sudo + step for step in steps]
    return []


def _installer() -> Installer | None:
    by_platform = {"darwin": _HOMEBREW, "win32": _MSYS2}
    found = (each for each in _LINUX if shutil.which(each.program))
    return by_platform.get(sys.platform) or next(found, None)


def _is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def load_library(name: str, version: int) -> ctypes.CDLL | None:
    names = [each.format(name, version) for each in _FILE_NAMES]
    # Searching comes last, as on Linux it starts other programs.
    for file in chain(names, filter(None, map(ctypes.util.find_library, names))):
        with suppress(OSError):
            return ctypes.CDLL(file)
    return None


if __name__ == "__main__":
    sys.exit(ensure_pango())
