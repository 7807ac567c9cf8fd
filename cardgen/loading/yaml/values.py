"""The parser's events to values, which keeps positions and bounds the work."""

import re
from collections.abc import Callable, Iterator
from typing import Any

import yaml

from cardgen.loading.yaml.lost_text import lost_letters, source_of, swallowed
from cardgen.model import limits
from cardgen.model.diagnostics import Diagnostic, Fault, error, quote, suggest
from cardgen.model.fixes import NewText
from cardgen.model.positions import Position
from cardgen.model.written.values import Fields, Items, Text, Value

IN_QUOTES = "put all of the text in quotes"
LINE_BREAK = "\ufdd0"  # stands for a break that YAML would count as a line and editors do not
_STANDARD_TAG = re.compile(r"tag:yaml\.org,2002:(str|int|float|bool|null|map|seq|merge)")
_BULLETED_FIELD = re.compile(r" *(-(?=[^\W\d])|[–—•·]) *\w[\w '’-]{0,40}:( |$)")
# Nobody types a sentence with a wide gap or two hashes in it.
_SURE_COMMENT = re.compile(r"\s*##|(?:\s\s+|\t)#(?!\w| of\b)")
_IF_TEXT = f"if this is text, {IN_QUOTES}"


class Builder:
    def __init__(self, lines: list[str], file: str) -> None:
        self.lines = lines
        self.file = file
        self.last_text: Any = None  # the latest scalar's event
        self.anchors: dict[str, tuple[Value, int, int, int]] = {}  # with values, letters, depth
        self.unused: dict[str, Text] = {}  # anchors on plain text
        self.slips: list[Diagnostic] = []
        self.values = self.letters = self.deepest = 0

    def read(self, next_event: Callable[[], Any]) -> Value | None:
        """Reads the file's one document that is not empty."""
        self.next_event = next_event
        root = None
        while event := next_event():
            if type(event) is not yaml.DocumentStartEvent:
                continue
            if (value := self._value(next_event(), 0)) == "":
                continue
            if root is not None:
                message = "a second YAML document starts here, and a file holds one set"
                hint = "remove this `---` line, or move the rest to a file of its own"
                raise Fault("yaml-syntax", message, hint, self._place(event))
            root = value
        return root

    def unused_anchors(self) -> Iterator[Diagnostic]:
        """`&goblin Goblin raid` is plainly a label, but `&Co and sons` may be text."""
        for anchor, text in self.unused.items():
            if not (text[:1].isdigit() or (anchor.islower() and text[:1].isupper())):
                message = f"YAML takes {quote('&' + anchor)} as a label, so it would be lost"
                finding = error("text-cut", message, hint=f"{_IF_TEXT}; if not, remove it")
                if text:
                    summary = f"removes the label {quote('&' + anchor)}, which does not print"
                    finding = finding.upgraded_by(summary, NewText(f"&{anchor}", ""))
                yield finding.at(text.position)

    def _place(self, event: Any) -> Position:
        return Position(self.file, event.start_mark.line + 1, event.start_mark.column + 1)

    def _value(self, event: Any, level: int) -> Value:
        """Reads the next value. `level` counts the lists and mappings around that value."""
        at, kind = self._place(event), type(event)
        if kind is yaml.AliasEvent:
            return self._alias(event.anchor, level, at)
        if event.tag and not _STANDARD_TAG.fullmatch(event.tag):
            message = "`!` starts a tag in YAML, and a set has no use for tags"
            raise Fault("yaml-syntax", message, _IF_TEXT, at)
        values, letters, deepest = self.values, self.letters, self.deepest
        self.deepest = level
        if kind is yaml.ScalarEvent:
            self._count(1, len(event.value), level, at)
            value: Value = self._text(event, at)
        else:
            self._count(1, 0, level + 1, at)
            read = self._fields if kind is yaml.MappingStartEvent else self._items
            value = read(bool(event.flow_style), level + 1, at)
        if event.anchor:
            size = self.values - values, self.letters - letters, self.deepest - level
            self.anchors[event.anchor] = value, *size
        self.deepest = max(deepest, self.deepest)
        return value

    def _text(self, event: Any, at: Position) -> Text:
        self.last_text = event
        text = Text(event.value.replace(LINE_BREAK, "\n"), at)
        first, last = at.line - 1, event.end_mark.line
        if last > first and event.style not in ("'", '"'):
            text.source = source_of(event, self.lines)
        if event.style == "|" and last < len(self.lines) and self.lines[last - 1].strip():
            below = self.lines[last].strip()
            text.comment_below = below if below.startswith("#") else ""
        if event.style:
            text.quoted = True
            self.slips += swallowed(event, self.lines, self.file)
        elif last < len(self.lines):
            if comment := _comment(self.lines, last, event.end_mark.column):
                text.comment = comment
            if last > first:
                text.run_on = tuple(line.strip() for line in self.lines[first + 1 : last + 1])
            if text and text[0] in "-–—•·" and _BULLETED_FIELD.match(self.lines[first]):
                raise yaml.MarkedYAMLError(problem="bullet", problem_mark=event.start_mark)
            if event.anchor:
                self.unused[event.anchor] = text
                text.spoilt = not text
        return text

    def _items(self, inline: bool, level: int, at: Position) -> Items:
        items = Items((), at)
        items.inline = inline
        while type(event := self.next_event()) is not yaml.SequenceEndEvent:
            items.append(item := self._value(event, level))
            if type(event) is yaml.MappingStartEvent and isinstance(item, Fields):
                item.dashed = not item.inline
        return items

    def _fields(self, inline: bool, level: int, at: Position) -> Fields:
        fields = Fields((), at)
        fields.inline = inline
        merged: list[Fields] = []
        while type(event := self.next_event()) is not yaml.MappingEndEvent:
            key = self._value(event, level)
            if not isinstance(key, Text):
                message = "YAML reads this bracket as structure, where a field's name belongs"
                raise Fault("yaml-syntax", message, _IF_TEXT, key.position)
            value = self._value(self.next_event(), level)
            if key == "legend":
                self.slips += lost_letters(key.position, self.lines)
            if key == "<<" and not key.quoted:
                merged += _to_merge(value, key.position)
            else:
                add_pair(fields, key, value, self.lines[key.position.line - 1] if inline else "")
        for other in merged:
            fields.update({name: each for name, each in other.items() if name not in fields})
        return fields

    def _alias(self, anchor: str, level: int, at: Position) -> Value:
        if anchor not in self.anchors:
            message = f"`*` starts a reference in YAML, and no `&{anchor[:40]}` is complete above"
            hint = suggest(anchor, self.anchors, most=0) or _IF_TEXT
            raise Fault("yaml-syntax", message, hint, at)
        self.unused.pop(anchor, None)
        value, values, letters, depth = self.anchors[anchor]
        self._count(values, letters, level + depth, at)
        return value

    def _count(self, values: int, letters: int, depth: int, at: Position) -> None:
        self.values += values
        self.letters += letters
        if self.values > limits.VALUES or self.letters > 2 * limits.FILE_BYTES:
            message = (
                f"with its aliases written out, this file is past the limit of {limits.VALUES:,} "
                f"values or {2 * limits.FILE_BYTES // 2**20} MB of text"
            )
            raise Fault("too-many-values", message, "split the set, or use fewer aliases", at)
        if depth > limits.NESTING:
            raise too_deep(at)
        self.deepest = max(depth, self.deepest)


def _to_merge(value: Value, at: Position) -> Iterator[Fields]:
    for each in value if isinstance(value, Items) else [value]:
        if not isinstance(each, Fields):
            message = "`<<` merges the fields of another entry, and this is not one"
            raise Fault("yaml-syntax", message, "write `<<: *name`", at)
        yield each


def _comment(lines: list[str], index: int, column: int) -> str:
    """A comment that may be the rest of plain text: on its line, or as `#3` on the next."""
    rest = lines[index][column : column + 300].rstrip()
    if not rest and index + 1 < len(lines) and "#" in lines[index + 1]:
        below = re.match(r"( +)#(\d| of\b)", lines[index + 1])
        head = re.match(r" *(- +)*", lines[index])
        if below and head and below.end(1) > head.end():
            return lines[index + 1].strip()
    return rest.strip() if rest.lstrip().startswith("#") and not _SURE_COMMENT.match(rest) else ""


def too_deep(position: Position) -> Fault:
    message = f"this is nested deeper than the limit of {limits.NESTING} levels"
    return Fault("nested-too-deep", message, "check the brackets and indentation", position)


def add_pair(fields: Fields, key: Text, value: Value, line: str) -> None:
    """Adds a pair to a mapping, unless YAML has misread it. `line` is the line of its key."""
    end = key.position.column - 1 + len(key) + 2 * key.quoted
    if fields.inline and value == "" and not line[end : end + 40].lstrip().startswith(":"):
        if re.fullmatch(r"[^\W\d]\w*:\S.*", key) or (not fields and key.startswith("name ")):
            message = f"{quote(key)} needs a colon and a space after the field's name"
            raise Fault("yaml-syntax", message, "write it as `field: value`", key.position)
        if fields:
            _rejoin_number(fields, key, line)
            return
    if key in fields:
        first = fields.position_of(key).line
        message = f"{quote(key)} is written twice; the first is on line {first}"
        hint = "join the two, or remove one. If this starts a new entry, put `- ` before it"
        raise Fault("duplicate-key", message, hint, key.position)
    fields[key] = value


def _rejoin_number(fields: Fields, rest: Text, line: str) -> None:
    """Inside {braces} a comma ends a value. Only a number, such as 30,5, is sure to go on."""
    name, before = next(reversed(fields.items()))
    start = rest.position.column - 1
    is_short = isinstance(before, Text) and not before.quoted and len(before) < limits.NAME_LENGTH
    if not (is_short and re.fullmatch(r"\d,\d", line[max(start - 2, 0) : start + 1])):
        message = f"inside {{braces}} a comma ends the text, so {quote(rest)} would be lost"
        hint = "put the whole text in quotes. If this is a field, put `: ` after its name"
        raise Fault("text-cut", message, hint, rest.position)
    fields[name] = Text(f"{before},{rest}", before.position)
