"""Where a set comes from."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple


class Decoding(NamedTuple):
    """How a file's bytes became text."""

    is_unicode: bool = True
    named: str | None = None  # the encoding that its user named


@dataclass(frozen=True)
class Source:
    """A set's file, the name of its output, and the folders that it may read."""

    path: Path
    name: str
    roots: tuple[Path, ...]
    as_section: tuple[str, str] | None = None  # for a spreadsheet: its game and section
    sheet: str | None = None  # and the worksheet, if `--as` names one
    table: Path | None = None  # the spreadsheet, if `path` is the set that declares its kind
    encoding: str | None = None  # from `--encoding`
    # The real paths of all the sets that the command was given.
    in_run: frozenset[str] = field(default=frozenset(), compare=False, repr=False)
