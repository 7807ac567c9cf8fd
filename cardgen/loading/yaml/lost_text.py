"""Sound YAML in which quotes, or a block of text, lose what was meant to be read."""

import re
from collections.abc import Iterator
from typing import Any

from cardgen.model import limits
from cardgen.model.diagnostics import Diagnostic, Finding, error, quote
from cardgen.model.fixes import NewText, requoted
from cardgen.model.positions import Position

_HEAD = re.compile(r" *(?:- +)*")
_FIELD_OR_ITEM = re.compile(r"( *)(?:- |\w[\w '’-]{0,40}:(?: |$))")
_COMMENT = re.compile(r"( *)#(?!#)")
_ELIDED = re.compile(r"(?:tis|twas|twere|twill|til)\b", re.IGNORECASE)
_APOSTROPHE = 'an apostrophe at the start of text opens a quote: put the text in "double quotes"'


def swallowed(event: Any, lines: list[str], file: str) -> Iterator[Diagnostic]:
    """Finds what a text in quotes, or under `|` or `>`, has lost. `event` is the parser's."""
    first, last = event.start_mark.line, event.end_mark.line
    if event.style in "|>":
        comment = _COMMENT.match(lines[last]) if last < len(lines) else None
        if comment and event.end_mark.column == 0 and comment.end(1) > _level(event, lines):
            message = f"YAML takes {quote(lines[last], 30)} as a comment, so it would be lost"
            hint = "indent it like the text above. If it is a comment, line it up with the fields"
            at = Position(file, last + 1, comment.end())
            summary = f"keeps {quote(lines[last], 30)} as a comment, which does not print"
            finding = error("text-cut", message, hint=hint)
            yield finding.upgraded_by(summary, NewText("#", "##")).at(at)
        return
    for index in range(first + 1, last + 1):
        if (line := _FIELD_OR_ITEM.match(lines[index])) and line.end(1) <= _level(event, lines):
            message = f"{quote(lines[index])} joins the text whose quote opens on line {first + 1}"
            hint = _APOSTROPHE if event.style == "'" else "close that quote on its own line"
            at = Position(file, index + 1, line.end(1) + 1)
            yield _kept(error("lines-joined", message, hint=hint), event, lines, file).at(at)
            return
    if event.style == "'" and _ELIDED.match(event.value):
        message = f"YAML takes the apostrophes around {quote(event.value, 30)} as quotes"
        at = Position(file, first + 1, event.start_mark.column + 1)
        yield _kept(error("text-cut", message, hint=_APOSTROPHE), event, lines, file).at(at)


def lost_letters(key: Position, lines: list[str]) -> Iterator[Diagnostic]:
    """In a map's legend, `#: water` is meant as a letter and its terrain."""
    for index in range(key.line, min(key.line + limits.LIST_LENGTH, len(lines))):
        rest = lines[index].lstrip(" ")
        indent = len(lines[index]) - len(rest)
        if rest and indent < key.column:
            return
        if re.match(r"(- )?#: +[\w{]", rest):
            message = "YAML takes this line of the legend as a comment, so it would be lost"
            finding = error("text-cut", message, hint='put the sign in quotes: "#"')
            kept = finding.upgraded_by("keeps the line as a comment", NewText("#:", "##:"))
            yield kept.at(Position(key.file, index + 1, indent + 1))


def source_of(event: Any, lines: list[str]) -> str:
    """The text as the file spells it."""
    start, end = event.start_mark, event.end_mark
    rows = [*lines[start.line : end.line], "".join(lines[end.line : end.line + 1])[: end.column]]
    return "\n".join(rows)[start.column :]


def _kept(finding: Finding, event: Any, lines: list[str], file: str) -> Finding:
    start = Position(file, event.start_mark.line + 1, event.start_mark.column + 1)
    edit = requoted(source_of(event, lines), event.value, start)
    return finding.upgraded_by(f"keeps the text as {quote(event.value, 40)}", edit)


def _level(event: Any, lines: list[str]) -> int:
    """The deepest indentation of a line that is beside this text's field or item, not under it."""
    head = _HEAD.match(lines[event.start_mark.line])
    assert head  # it matches any line
    return head.end() - 1 if head.end() == event.start_mark.column else head.end()
