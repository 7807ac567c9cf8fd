"""Explains the YAML parser's errors in a player's words, by the first hint that fits."""

import re
from typing import Any, Literal, NamedTuple

import yaml

from cardgen.loading.yaml.values import IN_QUOTES, too_deep
from cardgen.model.diagnostics import Fault
from cardgen.model.positions import Position

_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")


class Hint(NamedTuple):
    """The parser stops on a line, inside something whose opening may be further up.

    Beside the parser's own words, `complaint` may find "runs on" (plain text took in a line
    with a colon) and "bullet" (a field's name starts with one).
    """

    complaint: str  # a pattern to find in the parser's words
    looks_at: Literal["line", "line to stop", "opening line", "opening"]
    typed: str  # a pattern for the start of that text; its group, if any, is the place to show
    message: str
    advice: str


_FIELD = r"[ -]*+(?:[^\s\"'\[{][^:]{0,59}: +)?+"  # all that comes before a line's value
_NO_FIELD = "simple key|runs on"
_BULLET = r" *+(-(?=[^\W\d]|\{)|[–—•·]|\*(?= ))"
_DASH = r"this `\1` does not start an entry", "start it with `- `: a plain hyphen, then a space"
_ASKEW = (
    "this line does not line up with the lines above it",
    "an entry's fields start in one column, and so do a list's dashes. "
    "If this line is right, look above for a stray space or a missing `- `",
)
_COLON = "a colon and a space inside text start a new field in YAML"
_BARE_COLOR = re.compile(r"""(?:[^"#]|"[^"]*+")*+(?<=: )(#[0-9a-fA-F]{3,8}) *+[,}]""")
_PLAN = re.compile(r"([ -]*+)(plan|levels): *+(\|)?(.*)")
_ROW = re.compile(r"[^:]*+")

_HINTS = [
    Hint("", "opening line", r"((?:```|~~~)\w{0,9}|\[/?code\]) *$",
         r"\1 marks code on a web page, and is no part of a set",
         "delete this line, and the one like it at the other end"),
    Hint("escape|hexdecimal", "line", "", 'inside "double quotes" a backslash starts a code',
         "use 'single quotes', or write the backslash twice"),
    Hint("quoted scalar", "opening", r".*[”“’] *$", "this quote is never closed",
         "a curly quote does not close it: end it with a straight one"),
    Hint("quoted scalar", "opening", "", "this quote is never closed", "add the closing quote"),
    Hint("", "line", r"[ -]*+(\t)", "this line is indented with a tab",
         "indent with plain spaces only, on every line"),
    Hint("tab|any token", "line to stop", r".*(\t)$", "YAML allows no tab here", "use a space"),
    Hint(_NO_FIELD, "opening line", _BULLET, *_DASH),
    Hint("bullet|block|alias|mapping values", "line", _BULLET, *_DASH),
    Hint(_NO_FIELD, "opening line", r"[ -]*+[^\W\d][\w ]{0,30}(:)[^\s/\\]",
         "there is no space after this colon", "write it as `field: value`"),
    Hint(_NO_FIELD, "opening line",
         r"[ -]*+([a-z_-]{1,30}|Name|\w{1,30}(?= *[=;：\d\[]))\b(?!.*:( |$))",
         r"there is no colon after `\1`", r"write `\1: `. If this is text, indent it further"),
    Hint("simple key", "opening", "",
         "this line is neither a `field: value` nor indented as part of the text above",
         "put `: ` after a field's name, indent text past its field, or start a note with `#`"),
    Hint("flow", "opening", r"(\[(?!.*\])|\{(?!.*\}))", r"this `\1` is not closed",
         "add the closing bracket, or a missing comma"),
    Hint("flow", "line to stop", r".*[,\[{] *(,)$", "there is nothing before this comma",
         "remove it, or write the value that is missing"),
    Hint("flow", "line", "", "inside brackets, YAML cannot tell where this value ends",
         "put a comma between fields, and quotes around text that holds , : [ ] { or }"),
    Hint("document start", "opening line", r" ++(\w)",
         "this line does not line up with the lines below it", "remove the spaces before it"),
    Hint("block|document start", "line to stop", r" *+(\S)$", *_ASKEW),
    Hint("runs on", "line", r" *+(- |[a-z_]+:)", *_ASKEW),
    Hint("", "line to stop", _FIELD + r"([*{\[&!@`%|>?,\]}])",
         r"YAML gives a `\1` at the start of text its own meaning",
         IN_QUOTES + ', as in "**Bold** words"'),
    Hint("", "line to stop", _FIELD + "[\"'].", "this text goes on after its closing quote",
         IN_QUOTES + " of the other kind"),
    Hint("mapping values", "line", _FIELD + "[“‘„«]", _COLON,
         'curly quotes do not count: put the text in "straight" ones'),
    Hint("mapping values", "line", "", _COLON,
         IN_QUOTES + ". If this is a field or an item, give it a line like the others"),
    Hint("sequence entries", "line", "", "YAML takes this `-` as the start of a list",
         f'start a list on the next line. If this is text, {IN_QUOTES}, as in "-"'),
]  # fmt: skip


def explain(problem: yaml.YAMLError, lines: list[str], file: str, last_text: Any) -> Fault:
    """`last_text` is the parser's event for the last scalar that it read."""
    if not isinstance(problem, yaml.MarkedYAMLError) or problem.problem_mark is None:
        return _unprintable(lines, file)
    said = f"{problem.context} {problem.problem}"
    stop, opening = problem.problem_mark, problem.context_mark or problem.problem_mark
    suspects = opening.line, last_text.end_mark.line if last_text else stop.line
    if "flow" in said and (fault := _lost_color(lines, suspects, file)):
        return fault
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
    return _broken_plan(lines, at) or _hinted(said, lines, at, opened)


def _broken_plan(lines: list[str], at: Position) -> Fault | None:
    """The rows of a map stop the parser if they lack a `|`, or stand left of the first row."""
    above = at.line - 1
    while above > 0 and _ROW.fullmatch(lines[above]):
        above -= 1
    key, row = _PLAN.match(lines[above]), lines[at.line - 1]
    if not key or above == at.line - 1 or len(row) - len(row.lstrip(" ")) <= key.end(1):
        return None
    if key[3]:
        message = f"this row of `{key[2]}` starts to the left of the first row"
        hint = "start the first row furthest left. Of hexes, indent only rows 2, 4, 6 and so on"
        return Fault("yaml-syntax", message, hint, at)
    if key[4] and not key[4].startswith(("#", ".")):
        return None
    message = f"`{key[2]}` is not written under a `|`, so YAML cannot read its rows"
    hint = f"write `{key[2]}: |`, and each row on a line of its own below it"
    return Fault("yaml-syntax", message, hint, Position(at.file, above + 1, key.end(1) + 1))


def _lost_color(lines: list[str], suspects: tuple[int, ...], file: str) -> Fault | None:
    """A bare `#fff` takes the closing brace with it, so the parser stops further down."""
    for number in suspects:
        if number < len(lines) and (found := _BARE_COLOR.match(lines[number])):
            message = f"YAML takes `{found[1]}` and the rest of this line as a comment"
            position = Position(file, number + 1, found.start(1) + 1)
            return Fault("yaml-syntax", message, f'write it in quotes: "{found[1]}"', position)
    return None


def _hinted(said: str, lines: list[str], at: Position, opened: Position) -> Fault:
    for hint in _HINTS:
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
