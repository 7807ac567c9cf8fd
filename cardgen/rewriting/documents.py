"""Reads and rewrites the bytes of a set or a table.

A table's header is the row with the most headings. Unless `is_heading` says which those are, they
are the fields of the built-in games. `code_page` is for a file that is not Unicode.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from cardgen.files.text import decode, own_encoding
from cardgen.loading.json.document import parse_json
from cardgen.model import limits
from cardgen.model.diagnostics import Fault
from cardgen.model.written.tables import is_spreadsheet
from cardgen.rewriting.changes import Change, NotInEncoding, Place, ReadOnly, Value
from cardgen.rewriting.headers import is_any_heading
from cardgen.rewriting.lines import Encoding, Lines, read_lines
from cardgen.rewriting.steps import as_read, plain, steps_of
from cardgen.rewriting.tables import TableDocument
from cardgen.rewriting.yaml.document import YamlDocument

Document = YamlDocument | TableDocument
IsHeading = Callable[[str], bool]
_Key = tuple[bytes, bool, IsHeading, str | None]

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_MOST_KEPT = 12
# The latest files read or written, so that the next change to one need not read it all again.
_kept: dict[_Key, Document] = {}


def rewrite(
    data: bytes,
    suffix: str,
    changes: Sequence[Change],
    is_heading: IsHeading = is_any_heading,
    code_page: str | None = None,
    keeps_comments: bool = False,
) -> bytes:
    """The file with the changes made, one after another. Raises `ReadOnly`.

    With `keeps_comments`, a comment stays even if the value that it was beside goes.
    """
    with _refusing():
        document = first = _open(data, suffix, is_heading, code_page)
        for change in changes:
            for step in steps_of(change, document.values):
                if isinstance(document, YamlDocument):
                    document = document.taking(step, keeps_comments)
                else:
                    document = document.taking(step)
        if document.lines == first.lines:
            return data
        written = document.encoding.write(document.lines)
        _hold_limits(written)
        lines, encoding = _lines_of(written, suffix, code_page)
        if lines.text != document.lines.text:
            reason = "with this change, the file would be taken for another encoding"
            raise NotInEncoding(reason, "save the file again as UTF-8")
    _keep(
        (written, _is_table(suffix), is_heading, code_page),
        replace(document, lines=lines, encoding=encoding),
    )
    return written


def as_utf8(data: bytes, suffix: str, code_page: str | None = None) -> bytes:
    """The same text, with the mark by which Excel and the loader know that it is UTF-8."""
    with _refusing():
        lines, encoding = _lines_of(data, suffix, code_page)
    return replace(encoding, codec="utf-8", head="\ufeff").write(lines)


def values(
    data: bytes, suffix: str, is_heading: IsHeading = is_any_heading, code_page: str | None = None
) -> Value:
    """Every scalar is text, and null is empty. Raises `ReadOnly` if the file cannot be read."""
    with _refusing():
        if suffix.lower() == ".json":
            return plain(parse_json(decode(data, "", code_page), ""))
        return as_read(_open(data, suffix, is_heading, code_page).values)


def why_read_only(
    data: bytes,
    suffix: str,
    place: Place = (),
    is_heading: IsHeading = is_any_heading,
    code_page: str | None = None,
) -> ReadOnly | None:
    try:
        with _refusing():
            return _open(data, suffix, is_heading, code_page).why_read_only(place)
    except ReadOnly as refusal:
        return refusal


def _open(data: bytes, suffix: str, is_heading: IsHeading, code_page: str | None) -> Document:
    is_table = _is_table(suffix)
    if data.startswith(_WORKBOOK_STARTS):
        reason = "a workbook holds formulas and formatting that cardgen cannot write back"
        raise ReadOnly(reason, 'edit it in your spreadsheet program, or save it as "CSV UTF-8"')
    if suffix.lower() == ".json":
        reason = "cardgen reads JSON, but does not write it"
        raise ReadOnly(reason, "edit it in the program that made it, or in a text editor")
    key = data, is_table, is_heading, code_page
    if (document := _kept.get(key)) is None:
        _hold_limits(data)
        text = _lines_of(data, suffix, code_page)
        document = TableDocument.read(*text, is_heading) if is_table else YamlDocument.read(*text)
    _keep(key, document)
    return document


def _lines_of(data: bytes, suffix: str, code_page: str | None) -> tuple[Lines, Encoding]:
    return read_lines(data, (None if _is_table(suffix) else own_encoding(data)) or code_page)


def _is_table(suffix: str) -> bool:
    return is_spreadsheet(Path(f"file{suffix}"))


def _keep(key: _Key, document: Document) -> None:
    _kept.pop(key, None)
    _kept[key] = document
    for old in list(_kept)[:-_MOST_KEPT]:
        _kept.pop(old, None)


def _hold_limits(data: bytes) -> None:
    if len(data) > limits.FILE_BYTES or data.count(b"\n") > limits.LINES:
        size = f"{limits.FILE_BYTES // 2**20} MB or {limits.LINES:,} lines"
        raise ReadOnly(f"this file is past the limit of {size}", "split it into several sets")


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        where = f"line {fault.position.line}: " if fault.position else ""
        hint = f": {fault.finding.hint}" if fault.finding.hint else ""
        raise ReadOnly(f"{where}{fault}", f"mend the file in a text editor{hint}") from None
