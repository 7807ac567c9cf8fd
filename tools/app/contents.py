"""What goes into the app besides the modules that PyInstaller finds, and what stays out."""

import ctypes.util
import hashlib
import os
import sys
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution, packages_distributions
from pathlib import Path, PurePath

from cardgen.assets.emoji import stock_folder
from cardgen.assets.folders import APP_DIGEST, CONTENT, PACKAGE, TEMPLATES, package_folder
from cardgen.assets.fonts import bundled_fonts
from cardgen.assets.system import WINDOWS_FOLDERS
from tools.app.packages import unneeded_modules
from tools.app.places import HERE, ROOT, Entry, Refused, written

# readline and gdbm are under the GPL. Pillow's text would bring a second HarfBuzz and FreeType.
_UNWANTED_MODULES = (
    "readline", "dbm", "_dbm", "_gdbm", "curses", "_curses", "tkinter", "_tkinter", "test",
    "pydoc_data", "PIL._imagingft", "PIL._imagingtk", "PIL.ImageTk", "numpy.f2py",
    "onnxruntime.transformers", "onnxruntime.tools", "onnxruntime.quantization",
)  # fmt: skip
_UNWANTED_FILES = (
    "onnxruntime/capi/libonnxruntime.*",  # for programs in C; the module has a copy of its own
    "*.dist-info/direct_url.json",  # it names the builder's folders
    "*.dist-info/RECORD",
    "api-ms-win-*.dll",  # Windows has these two itself
    "ucrtbase.dll",
    "libmvec.so.*",  # a part of the C library, which must match the rest of it
)
# Some of the other languages' dictionaries are under the GPL alone.
_HYPHENATED = ("hyph_en_US", "hyph_en_GB", "hyph_es")
# The libraries that WeasyPrint opens, each with the version in its file's name.
_LIBRARIES = {"gobject-2.0": 0, "pango-1.0": 0, "pangoft2-1.0": 0, "harfbuzz": 0, "fontconfig": 1}
_OPTIONAL_LIBRARIES = {"harfbuzz-subset": 0, "harfbuzz-vector": 0}
_FONT_FOLDERS = {
    "linux": """<dir>/usr/share/fonts</dir><dir>/usr/local/share/fonts</dir>
  <dir prefix="xdg">fonts</dir><dir>~/.fonts</dir>
  <cachedir prefix="xdg">cardgen/fontconfig</cachedir>""",
    "darwin": """<dir>/System/Library/Fonts</dir><dir>/Library/Fonts</dir><dir>~/Library/Fonts</dir>
  <cachedir>~/Library/Caches/cardgen/fontconfig</cachedir>""",
    "win32": """<dir>WINDOWSFONTDIR</dir><dir>WINDOWSUSERFONTDIR</dir>
  <cachedir>LOCAL_APPDATA_FONTCONFIG_CACHE</cachedir>""",
}


def own_modules() -> list[str]:
    """Games, exports and workers are imported by name, so every module is listed."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in PACKAGE.rglob("*.py"))
    names = (".".join(path.parts).removesuffix(".__init__") for path in paths)
    return sorted(name for name in names if not name.endswith("__main__"))


def unwanted_modules() -> list[str]:
    return [*_UNWANTED_MODULES, *unneeded_modules()]


def is_wanted(entry: Entry) -> bool:
    path = PurePath(entry.name)
    if path.match("pyphen/dictionaries/*"):
        return path.stem.removeprefix("README_") in _HYPHENATED
    if entry.kind == "SYMLINK":
        path = path.parent / entry.source
    return not any(map(path.match, _UNWANTED_FILES))


def pango_libraries() -> list[tuple[str, str]]:
    """PyInstaller adds the libraries that these need in turn."""
    found = {name: _library(name, n) for name, n in (_LIBRARIES | _OPTIONAL_LIBRARIES).items()}
    if lacking := [name for name in _LIBRARIES if not found[name]]:
        raise Refused(f"Not found: {', '.join(lacking)}. See docs/start/install.md on Pango.")
    return [(path, ".") for path in found.values() if path]


def windows_folders() -> list[str]:
    named = os.environ.get("WEASYPRINT_DLL_DIRECTORIES", WINDOWS_FOLDERS).split(";")
    return [folder for folder in named if Path(folder, "libpango-1.0-0.dll").is_file()][:1]


def _library(name: str, version: int) -> str | None:
    if sys.platform == "win32":
        paths = (Path(folder, f"lib{name}-{version}.dll") for folder in windows_folders())
        return next((str(path) for path in paths if path.is_file()), None)
    if sys.platform == "darwin":
        return ctypes.util.find_library(f"lib{name}.{version}.dylib")
    from PyInstaller.depend.bindepend import resolve_library_path

    found: str | None = resolve_library_path(f"lib{name}.so.{version}")
    return found


def data() -> Iterator[Entry]:
    for path in _files(PACKAGE):
        inner = path.relative_to(PACKAGE)
        is_served = path.suffix in (".js", ".mjs") or inner.parts[:2] != ("page", "libraries")
        if is_served and path.suffix not in (".py", ".pyc"):
            yield _data(Path("cardgen", inner), path)
    for path in (*_files(CONTENT), *_files(TEMPLATES)):
        yield _data(Path("cardgen", "bundled", path.relative_to(ROOT)), path)
    for path in (
        *(font.path for font in bundled_fonts()),
        *sorted(stock_folder().glob("*.svg")),
        stock_folder().with_name("font") / "glyf_colr0.woff2",
        package_folder("em") / "emojis.json",
    ):
        yield _data(path.relative_to(package_folder("em").parent), path)
    settings = (HERE / "fonts.conf").read_text(encoding="utf-8")
    settings = settings.replace("<!-- FOLDERS -->", _FONT_FOLDERS[sys.platform])
    yield _data(Path("fonts", "fonts.conf"), written("fonts.conf", settings.encode()))


def digest_of(entries: Iterable[Entry]) -> Entry:
    """The cache's keys hold this, so no app takes a face that a different one drew."""
    digest = hashlib.sha256()
    for entry in sorted(entries):
        digest.update(entry.name.encode())
        if entry.kind != "SYMLINK" and Path(entry.source).is_file():
            digest.update(Path(entry.source).read_bytes())
    return _data(
        APP_DIGEST.relative_to(ROOT), written(APP_DIGEST.name, digest.hexdigest().encode())
    )


def metadata(code: Iterable[Entry]) -> Iterator[Entry]:
    """Some libraries ask for their own version, or for another's."""
    owners = packages_distributions()
    modules = {entry.name.partition(".")[0] for entry in code}
    for name in sorted({"cardgen", *(name for each in modules for name in owners.get(each, ()))}):
        for file in distribution(name).files or ():
            if len(file.parts) == 2 and file.match("*.dist-info/METADATA"):
                yield _data(Path(file), Path(file.locate()))


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and path.name[0] != ".")


def _data(name: Path, source: Path) -> Entry:
    return Entry(str(name), str(source), "DATA")
