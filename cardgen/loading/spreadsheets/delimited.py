"""CSV and TSV, with whichever separator the file uses."""

import csv
import io
import re
from collections.abc import Callable
from contextlib import suppress
from itertools import islice

from cardgen.loading.spreadsheets import limits
from cardgen.model.diagnostics import Fault
from cardgen.model.positions import Position
from cardgen.model.written.tables import (
    HEADER_DEPTH,
    NO_STORED_VALUE,
    Cell,
    Row,
    Table,
    TableFile,
    formula_fault,
)

_SEPARATORS = ",;\t|"
_SAMPLE_LENGTH = 100_000
_DECLARED = re.compile(r'"?sep=([^\w\n" ])"?[,;\t ]*\n', re.IGNORECASE)
_FORMULA_ERROR = re.compile(
    r"#[¡¿]?(REF|VALUE|VALOR|NAME|NOMBRE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)[!?]|#N/[AD]|Err:\d{3}"
)
_FORMULA = re.compile(r"=([A-Z.]+\(|\$?[A-Z]{1,3}\$?\d|\d+[-+*/]).*")
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')


def read_delimited(text: str, file: str, is_heading: Callable[[str], bool]) -> Table:
    separator, start = find_separator(text, is_heading)
    text = text[start:]
    limits.hold_area(text.count(separator) + text.count("\n"))
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows: list[Row] = []
    number = filled = 0
    try:
        for number, written in enumerate(reader, 1):
            texts = [(column, each) for column, each in enumerate(written, 1) if each.strip()]
            if texts:
                filled += len(texts)
                limits.hold(len(rows) + 1, limits.ROWS, "filled rows")
                limits.hold(filled, limits.CELLS, "filled cells")
                limits.hold(texts[-1][0], limits.COLUMNS, "columns")
                cells = {column: _cell(each) for column, each in texts}
                rows.append(Row(number, cells, len(written)))
    except csv.Error as problem:
        too_long = "limit" in str(problem)
        raise Fault(
            "bad-quotes",
            "a cell in this row "
            + ("is far too long, or " if too_long else "")
            + 'opens with a quotation mark (") and does not end with one',
            'put the whole cell in quotes, and double those inside it: """Big"" Joe"',
            Position(file, number + 1),
        ) from None
    return Table(TableFile(file), rows)


def find_separator(text: str, is_heading: Callable[[str], bool]) -> tuple[str, int]:
    """The separator, and where in the text the first row starts."""
    # A spreadsheet program hides the `sep=` line, so it is not counted as a row.
    if declared := _DECLARED.match(text):
        return declared[1], declared.end()
    sample = text[:_SAMPLE_LENGTH]
    return max(_SEPARATORS, key=lambda each: _fitness(sample, each, is_heading)), 0


def _fitness(sample: str, separator: str, is_heading: Callable[[str], bool]) -> tuple[int, int]:
    """The right separator brings out the most headings. Failing that, it is the commonest."""
    most = 0
    reader = csv.reader(io.StringIO(sample), delimiter=separator, skipinitialspace=True)
    with suppress(csv.Error):
        for row in islice(filter(any, reader), HEADER_DEPTH):
            most = max(most, sum(map(is_heading, row[: limits.COLUMNS])))
    return most, sample.partition("\n")[0].count(separator)


def _cell(written: str) -> Cell:
    text = written.strip()
    if kept := _KEPT_AS_TEXT.fullmatch(text):
        return Cell(kept[1])
    if written.startswith(" "):  # inside its quotes, which makes it text to a spreadsheet too
        return Cell(text)
    if _FORMULA_ERROR.fullmatch(text):
        return Cell(text, formula_fault(text))
    return Cell(text, NO_STORED_VALUE if _FORMULA.fullmatch(text) else None)
