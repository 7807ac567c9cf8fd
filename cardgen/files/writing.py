"""Writes a user's file whole or not at all, and names the place of a write that fails."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import NamedTemporaryFile

from cardgen.files.access import shown
from cardgen.model.diagnostics import CardgenError, quote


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


def replace_file(path: Path, before: bytes, after: bytes) -> None:
    """The file behind a link is replaced, so the link stays."""
    real = Path(os.path.realpath(path))
    with (
        writing(shown(path)),
        NamedTemporaryFile(dir=real.parent, prefix=".", suffix=".tmp", delete=False) as file,
    ):
        try:
            file.write(after)
            file.flush()
            os.fsync(file.fileno())
            file.close()
            if not (real.is_file() and holds(real, before)):
                raise Stale(f"{quote(path.name)} was changed elsewhere, so it is left as it is")
            shutil.copymode(real, file.name)
            Path(file.name).replace(real)
        finally:
            Path(file.name).unlink(missing_ok=True)


def numbered(path: Path) -> Iterator[Path]:
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))


def holds(path: Path, data: bytes) -> bool:
    return path.stat().st_size == len(data) and path.read_bytes() == data
