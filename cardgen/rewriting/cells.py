"""A CSV's cells as they are written, quotes and all."""

import re

from cardgen.files.text import LINE_END
from cardgen.model.diagnostics import quote
from cardgen.rewriting.changes import ReadOnly, Value
from cardgen.rewriting.lines import Encoding
from cardgen.rewriting.steps import as_read

Span = tuple[int, int]

_FORMULA_START = re.compile(r"[=+\-@＝＋－＠].|#[¡¿]?[A-Z/0]+[!?]$|#N/[AD]$|Err:\d{3}$", re.DOTALL)
_SIGNED_NUMBER = re.compile(r"[-+](\d+([.,]\d+)*|[.,]\d+)%?", re.ASCII)
# A spreadsheet may be told another separator than the file's.
_NEEDS_QUOTES = re.compile(r'["\n]|^ |[,;\t|]\s*[=+\-@]')


def row_spans(text: str, start: int, separator: str) -> list[list[Span]]:
    """Each row's cells, blank rows too. The text ends in a newline, and the loader accepts it."""
    cell = re.compile(rf' *"[^"]*(?:""[^"]*)*"|[^{re.escape(separator)}\n]*')
    rows: list[list[Span]] = [[]]
    while start < len(text) and (found := cell.match(text, start)):
        rows[-1].append(found.span())
        if text[found.end()] == "\n":
            rows.append([])
        start = found.end() + 1
    return rows[:-1]


def cell_text(value: Value) -> str:
    """As the loader gives it: with plain newlines, and no space at its ends."""
    text = as_read(value)
    if not isinstance(text, str):
        reason = "a spreadsheet's cell holds text, not a list or fields"
        raise ReadOnly(reason, "give each part a column of its own, or part them with commas")
    return LINE_END.sub("\n", text).strip()


def spelled(text: str, like: str, separator: str, encoding: Encoding) -> str:
    """`like` is a cell as written, whose quotes and padding are followed."""
    if lacking := next((each for each in text if each == "\0" or not encoding.has(each)), None):
        reason = f"this file's encoding has no {quote(lacking)}"
        raise ReadOnly(reason, 'leave it out, or save the file again as "CSV UTF-8"')
    if like.startswith('="') and text.isdigit():  # how a spreadsheet is told to keep leading zeros
        return f'="{text}"'
    if _FORMULA_START.match(text) and not _SIGNED_NUMBER.fullmatch(text):
        text = f" {text}"  # a spreadsheet takes that for text, and the loader drops the space
    written = like.lstrip(" ")
    if written.startswith('"') or separator in text or _NEEDS_QUOTES.search(text):
        text = '"' + text.replace('"', '""') + '"'
        # To a spreadsheet, a quote after a space opens nothing.
        if not written.startswith('"') or _NEEDS_QUOTES.search(text[1:-1]):
            return text
    return like.removesuffix(written) + text
