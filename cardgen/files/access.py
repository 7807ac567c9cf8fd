"""The one gate through which a set reads a file."""

import os
import stat
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import NamedTuple

from cardgen.files.lookalikes import lookalikes
from cardgen.model.diagnostics import Fault, closest, quote
from cardgen.model.hints import did_you_mean


class Passage(NamedTuple):
    """A file or folder that the gate let through."""

    asked: Path  # absolute, before links are followed
    real: Path
    is_written: bool  # whether a user's own words named it


_NOTED: ContextVar[dict[Passage, None] | None] = ContextVar("noted", default=None)


@contextmanager
def noting() -> Iterator[dict[Passage, None]]:
    """Collects, in order, all that passes the gate in this thread."""
    passages: dict[Passage, None] = {}
    token = _NOTED.set(passages)
    try:
        yield passages
    finally:
        _NOTED.reset(token)


def _note(path: Path, is_written: bool) -> None:
    if (passages := _NOTED.get()) is not None:
        asked = Path(os.path.abspath(path))  # noqa: PTH100 (resolve would follow links)
        passages[Passage(asked, Path(os.path.realpath(path)), is_written)] = None


def shown(path: Path) -> str:
    """A path as messages print it. Below the working folder, it is as a set would write it."""
    absolute = Path(os.path.abspath(path))  # noqa: PTH100 (resolve would follow links)
    here = Path.cwd()
    return absolute.relative_to(here).as_posix() if absolute.is_relative_to(here) else str(absolute)


def confine(path: Path, roots: Sequence[Path], called: str | None = None) -> Path:
    """The real file behind a path, if it lies within the roots once links are followed."""
    name = quote(called or path.name, 120)
    try:
        # Windows would contact the host of a \\host\share path just to resolve it.
        remote = path.drive.startswith("\\\\") and all(path.drive != root.drive for root in roots)
        real = path if remote else Path(os.path.realpath(path))
        if not any(real.is_relative_to(root) for root in roots):
            raise Fault(
                "outside-folder",
                f"{name} is outside the folders that this set may read",
                "move the file beside the set, or pass --allow with its folder",
            )
        if real.is_file():
            _note(path, is_written=called is not None)
            return real
        if real.exists():
            raise Fault("missing-file", f"{name} is not a file")
        siblings = [each.name for each in real.parent.iterdir()] if real.parent.is_dir() else []
    except Fault:
        raise
    except (OSError, ValueError) as problem:
        raise _unreadable(name, problem) from None
    others = (each for each in siblings[:2000] if each != real.name)
    near = closest(real.name, others) if real not in roots else None
    hint = (
        did_you_mean(real.name, near)
        if near
        else f"it was looked for in {folder_name(real.parent)}"
    )
    raise Fault("missing-file", f"there is no file {name}", hint)


def folder_name(folder: Path) -> str:
    name = shown(folder)
    end = os.sep if os.sep in name else "/"
    return "the working folder" if name == "." else quote(name + end, 120)


def confine_written(
    written: str, folder: Path, roots: Sequence[Path], endings: Sequence[str] = ()
) -> Path:
    """The file behind a path that a user wrote, on any system, or the one that looks like it.

    The path may leave out one of the `endings`.
    """
    if "://" in written:
        raise Fault(
            "outside-folder",
            f"{quote(written)} is a web address, and cardgen fetches nothing from a network",
            "download the file into the set's folder",
        )
    path = written.replace("\\", "/")
    try:
        return confine(folder / path, roots, written)
    except Fault as fault:
        if fault.finding.code != "missing-file":
            raise
        alike = [each for each in lookalikes(path, folder, roots, ("", *endings)) if each.is_file()]
        if not alike:
            raise
    return confine(_only(alike, written), roots, written)


def confine_folder(written: str, folder: Path, roots: Sequence[Path]) -> Path:
    """The folder behind a path that a user wrote."""
    try:
        confine_written(written, folder, roots)  # it raises any other fault of the path
    except Fault as fault:
        if fault.finding.code != "missing-file":
            raise
    path = written.replace("\\", "/")
    paths = [folder / path] if (folder / path).is_dir() else lookalikes(path, folder, roots)
    if folders := [each for each in paths if each.is_dir()]:
        _note(found := _only(folders, written), is_written=True)
        return found
    hint = f"it was looked for in {folder_name(folder)}"
    raise Fault("missing-file", f"there is no folder {quote(written, 120)}", hint)


def _only(paths: Sequence[Path], written: str) -> Path:
    if len(paths) > 1:
        names = " or ".join(quote(shown(each), 120) for each in paths[:4])
        hint = "write one name exactly, with its ending, or rename one of them"
        raise Fault("ambiguous-file", f"{quote(written, 120)} could be {names}", hint)
    return paths[0]


def read_bytes(path: Path, most: int) -> bytes:
    try:
        with open(path, "rb", opener=_without_waiting) as file:
            status = os.fstat(file.fileno())
            if not stat.S_ISREG(status.st_mode):
                raise Fault("missing-file", f"{quote(path.name)} is not a file")
            if status.st_size <= most:
                return file.read(status.st_size)
    except OSError as problem:
        raise _unreadable(quote(path.name), problem) from None
    raise Fault(
        "file-too-large", f"{quote(path.name)} is larger than the limit of {most // 2**20} MB"
    )


def _without_waiting(path: str, flags: int) -> int:
    """Opens a file without blocking, since a named pipe would wait for a writer."""
    return os.open(path, flags | getattr(os, "O_NONBLOCK", 0))


def _unreadable(name: str, problem: Exception) -> Fault:
    cause = getattr(problem, "strerror", None) or "that is no valid path"
    return Fault("unreadable-file", f"{name} cannot be read: {cause.lower()}")
