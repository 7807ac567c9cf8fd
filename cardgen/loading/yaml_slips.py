"""The parser's complaints, said in a player's words and with the way to mend them."""

import re

import yaml

from cardgen.model.diagnostics import Fault, Position

_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_VALUE = re.compile(r"\s*(?:- +)*(?:[\w -]{1,40}: +)?")
_IN_QUOTES = "put all of the text in quotes"


def explain(problem: yaml.YAMLError, text: str, file: str) -> Fault:
    if not isinstance(problem, yaml.MarkedYAMLError) or problem.problem_mark is None:
        return _unprintable(text, file)
    lines = text.split("\n")

    def place(mark: yaml.Mark) -> Position:
        if mark.line >= len(lines) - (not lines[-1]):  # the end of the file: show its last line
            last = text.rstrip().split("\n")
            return Position(file, len(last), len(last[-1]) + 1)
        return Position(file, mark.line + 1, mark.column + 1)

    at = place(problem.problem_mark)
    opened = place(problem.context_mark) if problem.context_mark else at
    said = f"{problem.context or ''} {problem.problem or ''}"
    message, hint, position = _diagnose(said, lines, at, opened)
    return Fault("yaml-syntax", message, hint, position)


def _diagnose(
    said: str, lines: list[str], at: Position, opened: Position
) -> tuple[str, str, Position]:
    line = lines[at.line - 1]
    indent = line[: len(line) - len(line.lstrip())]
    if odd := re.search("[^ ]", indent):
        name = "a tab" if odd[0] == "\t" else "a non-breaking space"
        where = at._replace(column=odd.start() + 1)
        return f"this line is indented with {name}", "indent with plain spaces only", where
    if "escape" in said or "hexdecimal" in said:
        hint = "use 'single quotes', or write the backslash twice"
        return 'inside "double quotes" a backslash starts a code', hint, at
    if "quoted scalar" in said:
        return "this quote is never closed", "add the closing quote", opened
    if "simple key" in said:
        hint = "write `field: value`, with a space after the colon. Indent text that runs on"
        return "this line has no `: ` after a field's name", hint, opened
    if "flow" in said and (unclosed := _bracket(lines, at, opened)):
        return unclosed

    start = match.end() if (match := _VALUE.match(line)) else 0
    first = line[start : start + 1]
    value = at._replace(column=start + 1)
    if at.column > start and first and first in "*{[&!@`%|>?,]}":
        return f"YAML gives a `{first}` at the start of text its own meaning", _IN_QUOTES + (
            ', as in "**Bold** words"' if first == "*" else ""
        ), value  # fmt: skip
    if at.column > start + 1 and first and first in "\"'":
        hint = f"{_IN_QUOTES} of the other kind, or start it with `>-` on a line of its own"
        return "this text goes on after its closing quote", hint, at
    if "mapping values" in said:
        return _colon(lines, at)
    if "\t" in line[at.column - 1 : at.column]:
        return "YAML allows no tab here", "use a space", at
    if "sequence entries" in said:
        return "YAML takes this `-` as the start of a list", _IN_QUOTES + ', as in "-"', at
    if "block" in said or "document start" in said:
        hint = "the fields of one entry start in the same column, and so do the `-` of one list"
        return "this line does not line up with the lines above it", hint, at
    return "YAML cannot read this", f"check the indentation. If this is text, {_IN_QUOTES}", at


def _bracket(lines: list[str], at: Position, opened: Position) -> tuple[str, str, Position] | None:
    bracket = lines[opened.line - 1][opened.column - 1 : opened.column]
    closing = {"{": "}", "[": "]"}.get(bracket)
    if closing and closing not in lines[opened.line - 1][opened.column :]:
        return f"this `{bracket}` is not closed", f"add the `{closing}`, or a missing comma", opened
    if closing or opened == at:
        hint = "put a comma between fields, and quotes around text that holds , : [ ] { or }"
        return "inside brackets, YAML cannot tell where this value ends", hint, at
    return None


def _colon(lines: list[str], at: Position) -> tuple[str, str, Position]:
    before = lines[at.line - 1][: at.column - 1]
    if ": " in before or not re.fullmatch(r"[\s-]*[\w-]+", before):
        return "a colon and a space inside text start a new field in YAML", _IN_QUOTES, at
    above = next((n for n in range(at.line - 1, 0, -1) if lines[n - 1].strip()), at.line)
    if tight := re.match(r"[\s-]*\w+:(?=\S)", lines[above - 1]):
        where = Position(at.file, above, tight.end())
        return "there is no space after this colon", "write `field: value`", where
    hint = f"line it up with the fields above, and check that line {above} has its colon"
    return "this field is indented as if it were part of the text above", hint, at


def _unprintable(text: str, file: str) -> Fault:
    found = _UNPRINTABLE.search(text)
    start = found.start() if found else 0
    position = Position(file, text.count("\n", 0, start) + 1, start - text.rfind("\n", 0, start))
    message = f"this line holds U+{ord(text[start]):04X}, a code that cannot be printed"
    return Fault("control-character", message, "delete it, or type the line again", position)
