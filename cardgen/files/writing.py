"""Names the place of a write that fails, which the system's own error leaves out."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cardgen.model.diagnostics import CardgenError


@contextmanager
def writing(place: Path | str) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise  # the reader has all that it wants
    except OSError as problem:
        raise CardgenError(f"cannot write {place}: {cause_of(problem)}") from None


def cause_of(problem: OSError) -> str:
    cause = problem.strerror or str(problem) or "unknown cause"
    return cause[0].lower() + cause[1:]
