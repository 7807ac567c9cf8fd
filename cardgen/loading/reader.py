"""Reads the files of one run, and keeps their lines to show beside faults."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from cardgen.files.access import read_bytes, shown
from cardgen.files.garbled import garbled_text
from cardgen.files.text import Decoded, decoded, own_encoding
from cardgen.loading.json.document import parse_json
from cardgen.loading.json.tables import json_tables
from cardgen.loading.languages import words_for
from cardgen.loading.spreadsheets.tables import read_tables, with_row
from cardgen.loading.yaml.document import parse_yaml
from cardgen.model import limits
from cardgen.model.diagnostics import Diagnostic, Fault
from cardgen.model.words import Words
from cardgen.model.written.tables import Table, TableFile, is_json
from cardgen.model.written.values import Fields, Value

_ABOUT_A_PART = re.compile(r"`[^`]+`: `([^`]+)`")


class FileReader:
    def __init__(self, encoding: str | None = None) -> None:
        self._encoding = encoding  # for files that name none
        self._lines: dict[str, list[str]] = {}
        self._tables: dict[tuple[str, str | None], Table] = {}

    def document(self, path: Path, faults: list[Diagnostic]) -> Value | None:
        text, _, decoding = self._text(path, None)
        try:
            document = parse_yaml(text, shown(path), faults)
        except Fault as fault:
            if not is_json(path) or fault.finding.code != "yaml-syntax":
                raise
            document = parse_json(text, shown(path))  # YAML refuses some, such as an escaped emoji
        if isinstance(document, Fields):
            faults += garbled_text(document, decoding, is_table=False)
        return document

    def json(self, path: Path) -> Value:
        return parse_json(self._text(path, None).text, shown(path))

    def _text(self, path: Path, encoding: str | None) -> Decoded:
        file, data = shown(path), read_bytes(path, limits.FILE_BYTES)
        read = decoded(data, file, encoding or own_encoding(data) or self._encoding)
        if read.text.count("\n") > limits.LINES:
            message = f"this file has more than the limit of {limits.LINES:,} lines"
            raise Fault("file-too-large", message, "split it into several sets")
        self._lines[file] = read.text.split("\n")
        return read

    def tables(
        self,
        path: Path,
        sheet: str | None,
        is_heading: Callable[[str], bool],
        encoding: str | None = None,
    ) -> list[Table]:
        if is_json(path):
            text, _, decoding = self._text(path, encoding)
            lists = json_tables(parse_json(text, shown(path)), sheet, is_heading)
            return [replace(each, decoding=decoding) for each in lists]
        tables = read_tables(path, sheet, is_heading, encoding or self._encoding)
        self._tables |= {(table.file, table.file.sheet): table for table in tables}
        return tables

    def words(self, language: str, game: str) -> Words:
        return words_for(language, game)

    def with_source(self, fault: Diagnostic) -> Diagnostic:
        if isinstance(fault.file, TableFile):
            return at_its_words(with_row(fault, self._tables[fault.file, fault.file.sheet]))
        lines = self._lines.get(fault.file, [])
        if fault.source is not None or fault.line > len(lines):
            return fault
        return at_its_words(replace(fault, source=lines[fault.line - 1], caret=fault.column - 1))


def at_its_words(fault: Diagnostic) -> Diagnostic:
    """A list written as one text has one position, so find the item that the message quotes."""
    quoted = _ABOUT_A_PART.match(fault.message)
    if not (quoted and fault.source):
        return fault
    rest, words = fault.source[fault.caret :], re.escape(quoted[1])
    whole_item = rf"""(?:^["']?|[,;|]\s*)({words})(?=["']?\s*(?:[,;|}}#]|$))"""
    found = re.search(whole_item, rest, re.I) or re.search(rf"(?<!\w)({words})(?!\w)", rest, re.I)
    if not (found and rest[: found.start(1)].strip("\"'")):
        return fault
    return replace(fault, caret=fault.caret + found.start(1))
