"""The parser's complaints, said in a player's words and with the way to mend them."""

import re
from typing import Any

import yaml

from cardgen.loading.yaml.indents import misaligned
from cardgen.loading.yaml.layout import bullet, fence, no_colon, tabs, tight_colon
from cardgen.loading.yaml.lines import Slip, above, in_quotes, parts
from cardgen.loading.yaml.values import too_deep
from cardgen.model.diagnostics import Fault, Position

_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_IN_QUOTES = "put all of the text in quotes"
_SIGNS = tuple("*{[&!@`%|>?,]}")


def explain(problem: yaml.YAMLError, lines: list[str], file: str, long_quote: Any) -> Fault:
    """`long_quote` is the event before the problem, if that was quoted text of several lines."""
    if not isinstance(problem, yaml.MarkedYAMLError) or problem.problem_mark is None:
        return _unprintable(lines, file)

    def place(mark: yaml.Mark) -> Position:
        if mark.line >= len(lines) - (not lines[-1]):  # the end of the file: show its last line
            last = "\n".join(lines).rstrip().split("\n")
            return Position(file, len(last), len(last[-1]) + 1)
        return Position(file, mark.line + 1, mark.column + 1)

    at = place(problem.problem_mark)
    opened = place(problem.context_mark) if problem.context_mark else at
    said = f"{problem.context or ''} {problem.problem or ''}"
    if "nesting depth" in said:  # the scanner looks ahead, and may meet its own limit first
        return too_deep(at)
    if slip := fence(lines, at):
        return slip
    if long_quote and long_quote.end_mark.line + 1 == at.line:
        return _open_quote(lines, place(long_quote.start_mark))
    if "escape" in said or "hexdecimal" in said:
        hint = "use 'single quotes', or write the backslash twice"
        mend = {at.line - 1: lines[at.line - 1].replace("\\", "/")}
        return Slip('inside "double quotes" a backslash starts a code', hint, at, mend)
    if "quoted scalar" in said:
        return _open_quote(lines, opened)
    if "simple key" in said:
        return tabs(lines, opened) or bullet(lines, opened) or no_colon(lines, opened)
    return tabs(lines, at) or bullet(lines, at) or _diagnose(said, lines, at, opened)


def _diagnose(said: str, lines: list[str], at: Position, opened: Position) -> Slip:
    index = at.line - 1
    line, own = lines[index], parts(lines[index])
    quoted = in_quotes(lines, index)
    if "flow" in said and (slip := _bracket(lines, at, opened)):
        return slip
    if own.value.startswith(_SIGNS) and at.column > own.value_start:
        sign = own.value[0]
        hint = _IN_QUOTES + (', as in "**Bold** words"' if sign == "*" else "")
        message = f"YAML gives a `{sign}` at the start of text its own meaning"
        is_text = bool(own.key or own.dashed) and not re.fullmatch(r"[\[{].*[\]},]", own.value)
        return Slip(message, hint, at._replace(column=own.value_start + 1), quoted, sure=is_text)
    if own.value.startswith(("'", '"')) and at.column > own.value_start + 1:
        hint = f"{_IN_QUOTES} of the other kind, or start it with `>-` on a line of its own"
        return Slip("this text goes on after its closing quote", hint, at, quoted)
    if "mapping values" in said:
        return _colon(lines, at)
    if line[at.column - 1 : at.column] == "\t":
        return Slip("YAML allows no tab here", "use a space", at, {index: line.replace("\t", " ")})
    if "sequence entries" in said:
        hint = f'start a list on the next line. If this is text, {_IN_QUOTES}, as in "-"'
        return Slip("YAML takes this `-` as the start of a list", hint, at, quoted, sure=False)
    if "block" in said or "document start" in said:
        is_field = own.key or own.dashed
        return misaligned(lines, at) if is_field else no_colon(lines, at)
    return Slip("YAML cannot read this", f"check the indentation. If it is text, {_IN_QUOTES}", at)


def _open_quote(lines: list[str], at: Position) -> Slip:
    index = at.line - 1
    line = lines[index].rstrip()
    mark = line[at.column - 1 : at.column]
    hint = "add the closing quote"
    if line.endswith(("”", "“", "’")):
        line, hint = line[:-1], f"a curly quote does not close it: end it with a straight {mark}"
    is_value = at.column == parts(line).value_start + 1
    mends = [{index: line + mark}] if is_value else []
    return Slip("this quote is never closed", hint, at, *mends)


def _bracket(lines: list[str], at: Position, opened: Position) -> Slip | None:
    first = lines[opened.line - 1]
    bracket = first[opened.column - 1 : opened.column]
    closing = {"{": "}", "[": "]"}.get(bracket)
    if closing and closing not in first[opened.column :]:
        message = f"this `{bracket}` is not closed"
        ends = not first.rstrip().endswith((",", bracket)) and "#" not in first
        mends = [{opened.line - 1: first.rstrip(" )]}") + closing}] if ends else []
        return Slip(message, f"add the `{closing}`, or a missing comma", opened, *mends)
    if not closing and opened != at:
        return None
    index, line = at.line - 1, lines[at.line - 1]
    before, after = line[: at.column - 1], line[at.column - 1 :]
    if after.startswith(",") and before.rstrip().endswith((",", "[", "{")):
        mend = {index: f"{before} {after[1:]}"}
        hint = "remove it, or write the value that is missing"
        return Slip("there is nothing before this comma", hint, at, mend, sure=False)
    hint = "put a comma between fields, and quotes around text that holds , : [ ] { or }"
    message = "inside brackets, YAML cannot tell where this value ends"
    return Slip(message, hint, at, in_quotes(lines, index), sure=False)


def _colon(lines: list[str], at: Position) -> Slip:
    index = at.line - 1
    own = parts(lines[index])
    earlier = above(lines, index)
    if own.key and at.column > own.value_start:
        return _colon_in_text(lines, at, index)
    if not earlier or (own.dashed and own.key):
        return misaligned(lines, at)
    before, there = parts(lines[earlier[0]]), at._replace(line=earlier[0] + 1)
    if before.dashed and not before.key and before.value[:1].isupper() and own.key[:1].isupper():
        mend = {index: " " * before.indent + "- " + lines[index].lstrip()}
        where = at._replace(column=own.indent + 1)
        return Slip("this item has no dash", "start it with `- `, like the one above", where, mend)
    if not before.key and before.key_start <= own.indent + 2:
        owner = next((each for each in earlier if parts(lines[each]).key), None)
        in_text = owner is not None and not before.dashed and parts(lines[owner]).value
        if not in_text or before.indent <= parts(lines[owner or 0]).key_start:
            start = there._replace(column=before.key_start + 1)
            return tight_colon(lines, there) or no_colon(lines, start)
    if own.dashed or re.fullmatch(r"[a-z_]+", own.key):
        return misaligned(lines, at)
    owner = next((each for each in earlier if parts(lines[each]).key), index)
    return _colon_in_text(lines, at, owner)


def _colon_in_text(lines: list[str], at: Position, start: int) -> Slip:
    value = parts(lines[start]).value
    message = "a colon and a space inside text start a new field in YAML"
    hint, sure = _IN_QUOTES, True
    if value.startswith(("“", "‘", "„", "«")):
        hint = 'curly quotes do not count: put the text in "straight" ones'
    elif re.match(r"[^:]*, [a-z_]+: ", value):
        hint, sure = f"give each field a line of its own. If this is text, {_IN_QUOTES}", False
    return Slip(message, hint, at, in_quotes(lines, start), sure=sure)


def _unprintable(lines: list[str], file: str) -> Fault:
    for number, line in enumerate(lines, 1):
        if found := _UNPRINTABLE.search(line):
            message = f"this line holds U+{ord(found[0]):04X}, a code that cannot be printed"
            position = Position(file, number, found.start() + 1)
            return Fault("control-character", message, "delete it, or retype the line", position)
    return Fault("bad-encoding", "this is not a text file", "save it as UTF-8", Position(file))
