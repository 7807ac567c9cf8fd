"""The options of a run, checked before any set is read."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from cardgen.loading.languages import words_for
from cardgen.model.diagnostics import Fault, UsageError
from cardgen.model.lengths import parse_length
from cardgen.sheets.options import SheetOptions
from cardgen.sheets.papers import default_paper, parse_paper


@dataclass(frozen=True)
class Request:
    """Which sets to read, and how."""

    paths: tuple[Path, ...] = ()
    allow: tuple[Path, ...] = ()
    language: str | None = None
    output: Path = Path("output")  # never searched for sets
    as_section: str | None = None  # GAME.SECTION, for the spreadsheets among the paths
    only: tuple[str, ...] = ()  # the ids of the pieces to print; none means all
    low_ink: bool = False

    def __post_init__(self) -> None:
        if self.language is not None:
            with _option("--lang"):
                words_for(self.language)


def sheet_options(paper: str | None = None, bleed: str = "0") -> SheetOptions:
    with _option("--paper"):
        size = default_paper() if paper is None else parse_paper(paper)
    with _option("--bleed"):
        return SheetOptions(size, parse_length(bleed))


@contextmanager
def _option(name: str) -> Iterator[None]:
    """A value that cannot be read is wrong usage when it comes from an option."""
    try:
        yield
    except Fault as fault:
        hint = f"; {fault.finding.hint}" if fault.finding.hint else ""
        raise UsageError(f"{name}: {fault}{hint}") from None
