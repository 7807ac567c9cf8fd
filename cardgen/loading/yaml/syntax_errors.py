"""The parser's error to a fault, at the place and in the words that the table of hints gives."""

import re
from typing import Any

import yaml

from cardgen.loading.yaml.hints import HINTS, IN_QUOTES
from cardgen.loading.yaml.values import too_deep
from cardgen.model.diagnostics import Fault
from cardgen.model.positions import Position

_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")


def explain(problem: yaml.YAMLError, lines: list[str], file: str, last_text: Any) -> Fault:
    """`last_text` is the parser's event for the last scalar that it read."""
    if not isinstance(problem, yaml.MarkedYAMLError) or problem.problem_mark is None:
        return _unprintable(lines, file)
    said = f"{problem.context} {problem.problem}"
    stop, opening = problem.problem_mark, problem.context_mark or problem.problem_mark
    if last_text and last_text.start_mark.line < last_text.end_mark.line == stop.line:
        # Text with no closing quote, or a field with no colon, takes in the lines below it.
        if last_text.style in ("'", '"'):
            said, opening = "quoted scalar", last_text.start_mark
        elif not last_text.style and "mapping values" in said:
            said, opening = f"{said} runs on", last_text.start_mark
    elif last_text and "document start" in said:
        opening = last_text.start_mark
    opened = _place(opening, lines, file)
    at = opened if "simple key" in said else _place(stop, lines, file)
    if "nesting depth" in said:  # the scanner looks ahead, and may meet its own limit first
        return too_deep(at)
    return _hinted(said, lines, at, opened)


def _hinted(said: str, lines: list[str], at: Position, opened: Position) -> Fault:
    for hint in HINTS:
        place = opened if hint.looks_at.startswith("opening") else at
        line = lines[place.line - 1]
        start = place.column - 1 if hint.looks_at == "opening" else 0
        end = place.column if hint.looks_at == "line to stop" else len(line)
        match = re.search(hint.complaint, said) and re.compile(hint.typed).match(line, start, end)
        if match:
            place = place._replace(column=match.start(1) + 1) if match.groups() else place
            message, advice = match.expand(hint.message), match.expand(hint.advice)
            return Fault("yaml-syntax", message, advice, place)
    advice = f"check the indentation. If it is text, {IN_QUOTES}"
    return Fault("yaml-syntax", "YAML cannot read this", advice, at)


def _place(mark: yaml.Mark, lines: list[str], file: str) -> Position:
    if mark.line >= len(lines) - (not lines[-1]):  # the end of the file: show its last line
        last = "\n".join(lines).rstrip().split("\n")
        return Position(file, len(last), len(last[-1]) + 1)
    return Position(file, mark.line + 1, mark.column + 1)


def _unprintable(lines: list[str], file: str) -> Fault:
    for number, line in enumerate(lines, 1):
        if found := _UNPRINTABLE.search(line):
            message = f"this line holds U+{ord(found[0]):04X}, a code that cannot be printed"
            position = Position(file, number, found.start() + 1)
            return Fault("control-character", message, "delete it, or retype the line", position)
    return Fault("bad-encoding", "this is not a text file", "save it as UTF-8", Position(file))
