"""The options of a run, checked before any set is read."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from cardgen.assets.folders import PACKAGE
from cardgen.checking.normalising import Normaliser
from cardgen.checking.validation import read_model
from cardgen.files.access import shown
from cardgen.files.text import known_encoding
from cardgen.loading.languages import words_for
from cardgen.loading.reader import FileReader
from cardgen.model.diagnostics import Diagnostic, Fault, UsageError, has_errors, quote, suggest
from cardgen.model.lengths import parse_length
from cardgen.model.positions import Position
from cardgen.model.written.values import Fields, fold, locate
from cardgen.pipeline.results import in_order
from cardgen.sheets.labels import LabelFigures, LabelStock
from cardgen.sheets.options import FLIPS, Flip, Offset, SheetOptions
from cardgen.sheets.papers import default_paper, parse_paper

StrPath = str | PathLike[str]
Paths = StrPath | Iterable[StrPath]

_STOCKS = PACKAGE / "labels"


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
    jobs: int | None = None  # the most processes that draw at once; None is one for each core
    cache: bool = True
    encoding: str | None = None  # the code page of files that are not Unicode, and name none
    may_be_empty: bool = False  # a folder with no set is no error

    def __post_init__(self) -> None:
        if self.jobs is not None and (type(self.jobs) is not int or self.jobs < 1):
            raise UsageError(f"--jobs takes a whole number from 1 up, not {quote(self.jobs)}")
        if self.language is not None:
            with _option("--lang"):
                words_for(self.language)
        if self.encoding is not None:
            with _option("--encoding"):
                known_encoding(self.encoding)


def make_request(
    paths: Paths | None,
    allow: Paths | None,
    language: str | None,
    as_section: str | None,
    encoding: str | None,
    jobs: int | None = None,
    cache: bool = True,
    output: StrPath = Request.output,
    only: str | Iterable[str] | None = None,
    low_ink: bool = False,
) -> Request:
    """Takes the options as the commands and the API get them: none, one or several of each."""
    sets, folders, ids = _paths(paths), _paths(allow), as_texts(only)
    return Request(
        sets, folders, language, Path(output), as_section, ids, low_ink, jobs, cache, encoding
    )


def as_texts(texts: str | Iterable[str] | None) -> tuple[str, ...]:
    return (texts,) if isinstance(texts, str) else tuple(texts or ())


def _paths(paths: Paths | None) -> tuple[Path, ...]:
    return (Path(paths),) if isinstance(paths, str | PathLike) else tuple(map(Path, paths or ()))


def sheet_options(
    paper: str | None = None,
    bleed: str = "0",
    *,
    duplex: str | None = None,
    fold: bool = False,
    offset: str | None = None,
    labels: str | None = None,
    crop_marks: bool | None = None,
    cut_lines: bool = True,
) -> SheetOptions:
    with _option("--paper"):
        size = default_paper() if paper is None else parse_paper(paper)
    with _option("--bleed"):
        beyond = parse_length(bleed)
    with _option("--offset"):
        move = Offset() if offset is None else _offset(offset)
    stock = None if labels is None else label_stock(labels)
    return SheetOptions(size, beyond, read_flip(duplex), fold, move, stock, crop_marks, cut_lines)


def since_path(text: str | None) -> Path | None:
    if text == "":  # as a path, it would be the working folder
        raise UsageError("--since takes a PDF that cardgen wrote, or a folder of them")
    return None if text is None else Path(text)


def read_flip(duplex: str | None) -> Flip | None:
    word = "off" if duplex is None else duplex.strip().lower()
    if word not in (*FLIPS, "off"):
        raise UsageError(f"--duplex takes long, short or off, not {quote(duplex)}")
    return next((flip for flip in FLIPS if flip == word), None)


def _offset(text: str) -> Offset:
    parts = text.split(",")
    if len(parts) != 2:
        raise UsageError(f"--offset takes X,Y, such as 1.5,-0.5 (in mm), not {quote(text)}")
    unit = re.search('cm|in|pt|"', text.lower())  # one unit serves for both, as in a paper size
    return Offset(*(parse_length(part, unit[0] if unit else "mm") for part in parts))


@contextmanager
def _option(name: str) -> Iterator[None]:
    """A value that cannot be read is wrong usage when it comes from an option."""
    try:
        yield
    except Fault as fault:
        hint = f"; {fault.finding.hint}" if fault.finding.hint else ""
        raise UsageError(f"{name}: {fault}{hint}") from None


def label_stock(name: str) -> LabelStock:
    path, files = _stock_file(name), FileReader()
    faults: list[Diagnostic] = []
    try:
        figures = _label_figures(path, files, faults)
    except Fault as fault:
        faults.append(fault.at(Position(shown(path))))
    else:
        if not has_errors(faults):
            return LabelStock(path, figures, tuple(map(files.with_source, faults)))
    message = f"--labels: {shown(path)} does not describe a sheet of labels"
    raise UsageError(message, in_order(map(files.with_source, faults)))


def _stock_file(name: str) -> Path:
    stocks = sorted(_STOCKS.glob("*.yaml"))
    if bundled := next((path for path in stocks if fold(path.stem) == fold(name)), None):
        return bundled
    if os.path.exists(name):  # noqa: PTH110 (Path.exists raises on some paths)
        return Path(name)
    hint = suggest(name, (path.stem for path in stocks))
    raise UsageError(f"--labels: {quote(name)} is neither a label stock nor a file; {hint}")


def _label_figures(path: Path, files: FileReader, faults: list[Diagnostic]) -> LabelFigures:
    written = files.document(path, faults)
    if not isinstance(written, Fields):
        hint = f"its fields are {', '.join(LabelFigures.model_fields)}"
        raise Fault("wrong-shape", "a label file holds `field: value` pairs", hint)
    fields = Normaliser(faults).fields(written, LabelFigures)
    figures = read_model(LabelFigures, fields, faults)
    if not has_errors(faults):
        faults += (each.at(locate(fields, each.field)) for each in figures.faults())
    return figures
