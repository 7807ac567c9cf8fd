"""Whose a file is: which package put it on this machine, and that package's licences."""

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from functools import cache
from importlib.metadata import Distribution, distributions
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from cardgen.assets.folders import package_folder
from tools.app.places import ROOT, WORK

_LICENCE = re.compile(r"(?!.*\.(py[ci]?|gz|zst)$).*(licen[cs]e|copying|notice|^ofl|^ftl)", re.I)
_PAGE_LIBRARIES = ROOT / "cardgen" / "page" / "libraries"
_OURS = (WORK, *(ROOT / name for name in ("cardgen", "content", "templates", "tools")))


class Part(NamedTuple):
    name: str
    version: str
    source: str  # where to get it
    licences: tuple[Path, ...]


def owner(path: Path) -> Part | None:
    real = path.resolve()
    if real.is_relative_to(_PAGE_LIBRARIES):
        return _page_library(_PAGE_LIBRARIES / real.relative_to(_PAGE_LIBRARIES).parts[0])
    if real == (WORK / "cardgen" / "base_library.zip").resolve():
        return _python()
    if any(real.is_relative_to(folder) for folder in _OURS):
        return Part("cardgen", "", "", (ROOT / "LICENSE",))
    if package := _packages_by_file().get(path) or _packages_by_file().get(real):
        return _python_package(package)
    if _is_pythons(real):
        return _python()
    return {"linux": _debian, "darwin": _homebrew, "win32": _msys2}[sys.platform](path)


def standard_texts(*names: str) -> tuple[Path, ...]:
    """Licences by their SPDX names."""
    return tuple(package_folder("spdx") / "data" / f"{name}.txt" for name in names)


@cache
def _python_package(package: Distribution) -> Part:
    files = (
        Path(file.locate())
        for file in package.files or ()
        if _LICENCE.match(file.name)
        or (file.parts[0].endswith(".dist-info") and file.parts[1] == "licenses")
    )
    source = f"https://pypi.org/project/{package.name}/{package.version}/#files"
    return Part(package.name, package.version, source, _present(files))


@cache
def _packages_by_file() -> dict[Path, Distribution]:
    found: dict[Path, Distribution] = {}
    for package in distributions():
        folder = Path(str(package.locate_file(""))).resolve()
        found |= {folder / file: package for file in package.files or ()}
    return found


@cache
def _page_library(folder: Path) -> Part:
    about = json.loads((folder / "package.json").read_bytes())
    source = f"https://www.npmjs.com/package/{about['name']}/v/{about['version']}"
    return Part(about["name"], about["version"], source, _licences_in(folder))


def _is_pythons(path: Path) -> bool:
    """A Python of its own may bring libraries, but one in /usr shares its folder with all else."""
    home = Path(sys.base_prefix).resolve()
    if "site-packages" in path.parts:
        return False
    if home == Path("/usr") or (home / "conda-meta").is_dir():
        return path.is_relative_to(_standard_library()) or path.name.startswith("libpython")
    return path.is_relative_to(home)


@cache
def _standard_library() -> Path:
    return Path(sysconfig.get_path("stdlib")).resolve()


@cache
def _python() -> Part:
    places = _standard_library(), Path(sys.base_prefix)
    licences = _present(folder / "LICENSE.txt" for folder in places)
    return Part("Python", platform.python_version(), "https://www.python.org/downloads/", licences)


def _debian(path: Path) -> Part | None:
    def ask(*arguments: str) -> str:
        return subprocess.run(["dpkg-query", *arguments], capture_output=True, text=True).stdout

    if not shutil.which("dpkg-query"):
        return None
    # dpkg may know a file by its name from before /lib became a link to /usr/lib.
    real = str(path.resolve())
    lines = ask("--search", real, real.removeprefix("/usr")).splitlines()
    if not (found := [line for line in lines if "diversion " not in line]):
        return None
    package = found[0].partition(": ")[0].split(",")[0]
    name, version = ask("--show", "-f", "${source:Package} ${source:Version}", package).split()
    is_ubuntu = platform.freedesktop_os_release()["ID"] == "ubuntu"
    site = "launchpad.net/ubuntu/+source" if is_ubuntu else "snapshot.debian.org/package"
    licences = _present([Path("/usr/share/doc", package.partition(":")[0], "copyright")])
    # Debian keeps one copy of each common licence, which these files refer to.
    texts = (each.read_text(encoding="utf-8", errors="replace") for each in licences)
    common = sorted(set(re.findall(r"/usr/share/common-licenses/[\w.+-]*\w", "\n".join(texts))))
    licences += _present(map(Path, common))
    return Part(name, version, f"https://{site}/{name}/{quote(version)}/", licences)


def _homebrew(path: Path) -> Part | None:
    """Its files are in Cellar/NAME/VERSION, beside the licences from their source."""
    keg = next(
        (each for each in path.resolve().parents if each.parent.parent.name == "Cellar"), None
    )
    if keg is None:
        return None
    name = keg.parent.name
    licences = _licences_in(keg) or _named_licences(keg.glob(".brew/*.rb"))
    return Part(name, keg.name, f"https://formulae.brew.sh/formula/{name}", licences)


def _msys2(path: Path) -> Part | None:
    """pacman lists each package's files, and a DLL is in ROOT/ucrt64/bin."""
    root = path.parent.parent.parent
    for listing in root.glob("var/lib/pacman/local/*/files"):
        files = listing.read_text(encoding="utf-8").splitlines()
        if path.relative_to(root).as_posix().lower() in map(str.lower, files):
            about = listing.with_name("desc")
            facts = dict(re.findall(r"%(\w+)%\n(.*)", about.read_text(encoding="utf-8")))
            licences = _present(root / file for file in files if "/share/licenses/" in file)
            source = f"https://packages.msys2.org/base/{facts.get('BASE', facts['NAME'])}"
            return Part(
                facts["NAME"], facts["VERSION"], source, licences or _named_licences([about])
            )
    return None


def _named_licences(descriptions: Iterable[Path]) -> tuple[Path, ...]:
    """Some packages only name the LGPL, and leave its text out."""
    is_lesser = any(b"LGPL" in each.read_bytes() for each in descriptions)
    return standard_texts("LGPL-2.1", "LGPL-3.0", "GPL-3.0") if is_lesser else ()


def _licences_in(folder: Path) -> tuple[Path, ...]:
    return _present(path for path in sorted(folder.iterdir()) if _LICENCE.match(path.name))


def _present(paths: Iterable[Path]) -> tuple[Path, ...]:
    return tuple(path for path in paths if path.is_file() and path.stat().st_size)
