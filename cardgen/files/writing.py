"""Writes a user's file whole or not at all, and names the place of a write that fails."""

import os
import shutil
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from secrets import token_hex
from tempfile import gettempdir
from typing import NamedTuple

from platformdirs import user_state_path

from cardgen.files.access import shown
from cardgen.model.diagnostics import CardgenError, quote

_LONGEST_WAIT = 10  # seconds
_IN_USE = (5, 32)  # Windows' numbers for "access is denied" and "used by another process"
_PAUSES = (0.01, 0.05, 0.1, 0.3)  # seconds


class Stale(CardgenError):
    """A file is no longer as it was read."""


@contextmanager
def writing(place: Path | str) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise  # the program that reads our output has closed the pipe
    except OSError as problem:
        raise CardgenError(f"cannot write {place}: {cause_of(problem)}") from None


def cause_of(problem: OSError) -> str:
    cause = problem.strerror or str(problem) or "unknown cause"
    return cause[0].lower() + cause[1:]


class FileChange(NamedTuple):
    """A file's bytes before and after a change. None means that there is no such file."""

    path: Path
    before: bytes | None
    after: bytes | None

    def undone(self) -> "FileChange":
        return FileChange(self.path, self.after, self.before)


def replace_file(path: Path, before: bytes, after: bytes) -> None:
    change_files([FileChange(path, before, after)])


def change_files(changes: Sequence[FileChange]) -> None:
    """Changes every file or none. The file behind a link is replaced, so the link stays."""
    with ExitStack() as tidying:
        # The slow part, which is also what a full disk stops, comes before any file is touched.
        staged = [tidying.enter_context(_staged(each)) for each in changes]
        tidying.enter_context(_alone())
        for each in changes:
            _expect(each)
        with ExitStack() as undoing:
            for each, new in zip(changes, staged, strict=True):
                _put(each, new)
                undoing.callback(_take_back, each)
            undoing.pop_all()


@contextmanager
def _alone() -> Iterator[None]:
    """Keeps every other cardgen from writing between our comparing a file and replacing it.

    It is held so briefly that one lock serves all files, and it lies outside the user's folders.
    """
    from filelock import FileLock, Timeout  # it brings asyncio, which few commands need

    with ExitStack() as held:
        for folder in (user_state_path("cardgen", appauthor=False), Path(gettempdir())):
            try:
                held.enter_context(FileLock(folder / "cardgen-saving.lock", _LONGEST_WAIT))
                break
            except Timeout:
                raise CardgenError("another cardgen is stuck while saving; close it") from None
            except OSError:
                continue  # a home folder may be read-only
        yield


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


@contextmanager
def _staged(change: FileChange) -> Iterator[Path | None]:
    """The new bytes, in a hidden file beside the one that they are for."""
    if change.after is None:
        yield None
        return
    folder = _real(change.path).parent
    path = folder / f".{token_hex(8)}.tmp"
    try:
        with writing(shown(change.path)):
            if change.before is None:
                folder.mkdir(parents=True, exist_ok=True)
            # A new file gets the user's usual mode, and any other that of the file it replaces.
            path.touch(0o666 if change.before is None else 0o600, exist_ok=False)
            with path.open("wb") as file:
                file.write(change.after)
                file.flush()
                os.fsync(file.fileno())
        yield path
    finally:
        with suppress(OSError):
            path.unlink()


def _expect(change: FileChange) -> None:
    path, before, _ = change
    with writing(shown(path)):
        if (
            os.path.lexists(path)
            if before is None
            else not (path.is_file() and holds(path, before))
        ):
            raise Stale(f"{quote(path.name)} was changed elsewhere, so it is left as it is")


def _put(change: FileChange, new: Path | None) -> None:
    real = _real(change.path)
    with writing(shown(change.path)):
        if new is None:
            _once_closed(real.unlink)
            return
        if change.before is not None:
            shutil.copymode(real, new)
        _once_closed(lambda: new.replace(real))


def _once_closed(act: Callable[[], object]) -> None:
    """Windows keeps a file that anyone has open, as a virus scanner does for a moment."""
    for pause in (*_PAUSES, 0):
        try:
            act()
            return
        except PermissionError as problem:
            if getattr(problem, "winerror", None) not in _IN_USE:
                raise
            time.sleep(pause)
    raise PermissionError("it is read-only, or open in another program such as Excel")


def _take_back(change: FileChange) -> None:
    with _staged(change.undone()) as old:
        _put(change.undone(), old)


def numbered(path: Path) -> Iterator[Path]:
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))


def holds(path: Path, data: bytes) -> bool:
    return path.stat().st_size == len(data) and path.read_bytes() == data
