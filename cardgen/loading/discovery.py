"""From the paths on a command line to the sets that they stand for."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from cardgen.assets.folders import BUNDLED, CONTENT
from cardgen.files.access import shown
from cardgen.model.diagnostics import CardgenError, Diagnostic, UsageError, error
from cardgen.model.positions import Position
from cardgen.model.written.sources import Source

SET_SUFFIXES = (".yaml", ".yml")


def default_paths() -> list[Path]:
    return [Path("content") if Path("content").is_dir() else CONTENT]


def find_sets(
    paths: Sequence[Path], allow: Sequence[Path], output: Path, may_be_empty: bool = False
) -> tuple[list[Source], list[Diagnostic]]:
    """The sets below the paths, and a fault for each one whose name is taken."""
    for folder in allow:
        if not folder.is_dir():
            raise UsageError(f"--allow takes a folder, and {folder} is not one")
    allowed = tuple(folder.resolve() for folder in allow)
    by_file: dict[Path, Source] = {}
    for path in paths or default_paths():
        for source in _sets_at(path, allowed, output.resolve(), may_be_empty):
            by_file.setdefault(source.path.parent.resolve() / source.path.name, source)

    by_name: dict[str, Source] = {}
    faults = []
    for source in by_file.values():
        # Letter case is ignored, because Windows and macOS would put both in one folder.
        first = by_name.setdefault(source.name.casefold(), source)
        if first is not source:
            message = f"this set and {shown(first.path)} would both be written to `{source.name}`"
            clash = error("duplicate-set", message, hint="rename one of the files")
            faults.append(clash.at(Position(shown(source.path))))
    return list(by_name.values()), faults


def _sets_at(
    path: Path, allowed: tuple[Path, ...], output: Path, may_be_empty: bool
) -> list[Source]:
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on some paths)
        if path.as_posix().lower().startswith(BUNDLED):
            return [_bundled(path.as_posix()[len(BUNDLED) :], output)]
        raise UsageError(f"there is no file or folder {path}")
    if not path.is_dir():
        # A link that the user names is theirs, so the file behind it may be read too.
        roots = (path.parent.resolve(), path.resolve(), *allowed)
        return [Source(path, _name(Path(path.name)), roots)]
    roots = (path.resolve(), *allowed)
    files = sorted(_walk(path, output), key=lambda file: file.parts)
    if not (files or may_be_empty):
        raise CardgenError(
            f"there is no set (a .yaml or .yml file) in {path}\n"
            "To read a spreadsheet or a JSON list, name the file itself and add --as GAME.SECTION."
        )
    return [Source(file, _name(file.relative_to(path)), roots) for file in files]


def _bundled(name: str, output: Path) -> Source:
    sources = {each.name: each for each in _sets_at(CONTENT, (), output, False)}
    if found := sources.get(name.lower().removesuffix(".yaml")):
        return found
    raise UsageError(f"no bundled set is called `{name}`. Choose from: {', '.join(sources)}")


def _name(relative: Path) -> str:
    # The file `...yaml` must not name the folder `..`.
    stem = relative.stem if relative.stem.strip(". ") else "set"
    return "/".join((*relative.parent.parts, stem))


def _walk(top: Path, output: Path) -> Iterator[Path]:
    def refuse(problem: OSError) -> None:
        raise CardgenError(f"the folder {problem.filename} cannot be read: {problem.strerror}")

    for folder, folders, files in os.walk(top, onerror=refuse):
        folders[:] = [
            name
            for name in folders
            if not name.startswith((".", "__MACOSX")) and Path(folder, name).resolve() != output
        ]
        for name in files:
            if name.lower().endswith(SET_SUFFIXES) and not name.startswith("."):
                yield Path(folder, name)
