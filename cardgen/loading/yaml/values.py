"""The parser's events to values, which keeps positions and bounds the work."""

import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from cardgen.loading.yaml.layout import bullet
from cardgen.loading.yaml.lines import Slip, in_quotes, original_column, parts
from cardgen.loading.yaml.pairs import add_pair, is_next_entry
from cardgen.model import limits
from cardgen.model.diagnostics import Diagnostic, Fault, Position, error, quote, suggest, warning
from cardgen.model.fault_list import FaultList
from cardgen.model.values import Fields, Items, Text, Value, fold

LINE_BREAK = "\ufdd0"  # stands for a break that YAML would count as a line and editors do not
_STANDARD_TAGS = {f"tag:yaml.org,2002:{name}" for name in
                  ("str", "int", "float", "bool", "null", "map", "seq", "merge")}  # fmt: skip


@dataclass
class _Open:
    """A list or mapping whose end has not been reached."""

    value: Items | Fields
    anchor: str | None
    size_before: tuple[int, int]
    key: Value | None = None
    merged: list[Fields] = field(default_factory=list)
    depth: int = 1

    def merge(self) -> None:
        if isinstance(self.value, Fields):
            for merged in self.merged:
                for key, value in merged.items():
                    self.value.setdefault(key, value)


class Builder:
    def __init__(self, lines: list[str], typed: list[str], file: str) -> None:
        self.lines = lines
        self.typed = typed  # the same lines before any mend
        self.file = file
        hashes = [index for index, line in enumerate(lines) if "#" in line]
        self.near_hash = {*hashes, *(index - 1 for index in hashes)}  # a comment may follow these
        self.faults: list[Diagnostic] = FaultList()
        self.long_quote: Any = None  # the last event, if it is quoted text of several lines
        self.second: Diagnostic | None = None  # told only if that document holds something
        self.unused: dict[str, Text] = {}  # anchors on plain text
        self.root: Value | None = None
        self.open: list[_Open] = []
        self.anchors: dict[str, tuple[Value, int, int, int]] = {}
        self.values = self.letters = 0

    def take(self, event: Any) -> None:
        kind = type(event)
        self.long_quote = None
        if kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            self._end()
            return
        start = event.start_mark
        position = self.place(start.line + 1, start.column + 1)
        if kind is yaml.ScalarEvent:
            self._scalar(event, position)
        elif kind is yaml.MappingStartEvent:
            self._start(event, Fields((), position))
        elif kind is yaml.SequenceStartEvent:
            self._start(event, Items((), position))
        elif kind is yaml.AliasEvent:
            self._alias(event.anchor, position)
        elif kind is yaml.DocumentStartEvent and self.root is not None:
            message = "a second YAML document starts here, and a file holds one set"
            hint = "remove this `---` line, or move the rest to a file of its own"
            self.second = error("yaml-syntax", message, hint=hint).at(position)
        elif kind is yaml.StreamEndEvent:
            self._report_unused()

    def place(self, line: int, column: int) -> Position:
        is_mended = self.lines is not self.typed and line <= len(self.lines)
        if is_mended and self.lines[line - 1] is not self.typed[line - 1]:
            column = original_column(self.typed[line - 1], self.lines[line - 1], column)
        return Position(self.file, line, column)

    def _scalar(self, event: Any, position: Position) -> None:
        text = Text(event.value.replace(LINE_BREAK, "\n"), position)
        first, last = position.line - 1, event.end_mark.line
        if event.style:
            text.quoted = True
            if last > first and event.style in "\"'":
                self.long_quote = event
        elif last < len(self.lines):
            if last in self.near_hash:
                text.comment = self._comment(last, event.end_mark.column)
            if last > first:
                text.run_on = tuple(line.strip() for line in self.lines[first + 1 : last + 1])
            if text[:1] in "-–—•·" and text and (slip := bullet(self.lines, position)):
                raise slip
            if event.anchor:
                self.unused[event.anchor] = text
                text.spoilt = not text
        if event.tag:
            self._check_tag(event.tag, position)
        if event.anchor:
            self.anchors[event.anchor] = text, 1, len(text), 0
        self._count(1, len(text), position)
        self._add(text, 0)

    def _comment(self, index: int, column: int) -> str:
        rest = self.lines[index][column : column + 200].strip()
        if not rest and index + 1 < len(self.lines):
            following = self.lines[index + 1]
            if re.match(r" +#\d", following) and (
                parts(following).indent > parts(self.lines[index]).key_start
            ):
                return following.strip()
        return rest if rest.startswith("#") else ""

    def _report_unused(self) -> None:
        for anchor, text in self.unused.items():
            if not text or not text[0].isdigit():
                message = f"YAML takes {quote('&' + anchor)} as a label, so it would be lost"
                hint = "if it is part of the text, put all of the text in quotes"
                found = (warning if text else error)("text-cut", message, hint=hint)
                self.faults.append(found.at(text.position))

    def _start(self, event: Any, value: Items | Fields) -> None:
        if event.tag:
            self._check_tag(event.tag, value.position)
        value.inline = bool(event.flow_style)
        if isinstance(value, Fields) and self.open and not value.inline:
            value.dashed = isinstance(self.open[-1].value, Items)
        self._check_depth(1, value.position)
        self.open.append(_Open(value, event.anchor, (self.values, self.letters)))
        self._count(1, 0, value.position)

    def _end(self) -> None:
        ended = self.open.pop()
        ended.merge()
        if ended.anchor:
            values, letters = ended.size_before
            size = self.values - values, self.letters - letters
            self.anchors[ended.anchor] = ended.value, *size, ended.depth
        self._add(ended.value, ended.depth)

    def _alias(self, anchor: str, position: Position) -> None:
        if anchor not in self.anchors:
            line = position.line - 1
            near = suggest(anchor, self.anchors, most=0)
            own = parts(self.lines[line])
            is_text = not near and own.key != "<<" and own.value.startswith(f"*{anchor}")
            raise Slip(
                f"`*` starts a reference in YAML, and no `&{anchor[:40]}` is complete above it",
                near or 'if this is text, put all of it in quotes: "*like* this"',
                position,
                in_quotes(self.lines, line),
                sure=is_text and own.value != f"*{anchor}",
            )
        self.unused.pop(anchor, None)
        value, values, letters, depth = self.anchors[anchor]
        self._count(values, letters, position)
        self._check_depth(depth, position)
        self._add(value, depth)

    def _add(self, value: Value, depth: int) -> None:
        if not self.open:
            self._set_root(value)
            return
        parent = self.open[-1]
        if depth >= parent.depth:
            parent.depth = depth + 1
        if isinstance(parent.value, Items):
            parent.value.append(value)
        elif parent.key is None:
            parent.key = value
        else:
            key, parent.key = parent.key, None
            self._pair(parent, parent.value, key, value)

    def _set_root(self, value: Value) -> None:
        if value == "":
            return
        if self.second is None:
            self.root = value
            return
        self.faults.append(self.second)
        continues = isinstance(value, Fields) and "game" not in map(fold, value)
        if continues and isinstance(self.root, Fields) and isinstance(value, Fields):
            for key, inner in value.items():
                self.root.setdefault(key, inner)

    def _pair(self, parent: _Open, fields: Fields, key: Value, value: Value) -> None:
        if not isinstance(key, Text):
            raise Slip(
                "YAML reads this bracket as structure, where a field's name belongs",
                "if this is text, put all of it in quotes",
                key.position,
                in_quotes(self.lines, key.position.line - 1),
                sure=False,
            )
        if key == "<<" and not key.quoted:
            for merged in value if isinstance(value, Items) else [value]:
                if not isinstance(merged, Fields):
                    message = "`<<` merges the fields of another entry, and this is not one"
                    raise Fault("yaml-syntax", message, "write `<<: *name`", key.position)
                parent.merged.append(merged)
        elif len(self.open) > 1 and is_next_entry(fields, key):
            self._next_entry(parent, key, value)
        else:
            line = self.typed[key.position.line - 1] if fields.inline else ""
            found = add_pair(fields, key, value, line)
            if found and not (fields.spoilt and found.code == "duplicate-key"):
                self.faults.append(found.at(key.position))

    def _next_entry(self, parent: _Open, key: Text, value: Value) -> None:
        """An entry's first field comes again, so the next entry has lost its dash."""
        assert isinstance(parent.value, Fields)
        first = parent.value.position_of(key).line
        message = f"{quote(key)} is written twice; the first is on line {first}"
        hint = "if this starts a new entry, put `- ` before it. If not, remove one"
        self.faults.append(error("duplicate-key", message, hint=hint).at(key.position))
        if isinstance(entries := self.open[-2].value, Items):
            parent.merge()
            entries.append(parent.value)
            parent.value, parent.merged = Fields([(key, value)], key.position), []
        parent.value.spoilt = True

    def _check_tag(self, tag: str, position: Position) -> None:
        if tag not in _STANDARD_TAGS:
            message = "`!` starts a tag in YAML, and a set has no use for tags"
            hint = "if this is text, put all of it in quotes"
            self.faults.append(error("yaml-syntax", message, hint=hint).at(position))

    def _count(self, values: int, letters: int, position: Position) -> None:
        self.values += values
        self.letters += letters
        if self.values > limits.VALUES or self.letters > 2 * limits.FILE_BYTES:
            raise Fault(
                "too-many-values",
                f"with its aliases written out, this file is past the limit of {limits.VALUES:,} "
                f"values or {2 * limits.FILE_BYTES // 2**20} MB of text",
                "split the set, or use fewer aliases",
                position,
            )

    def _check_depth(self, more: int, position: Position) -> None:
        if len(self.open) + more > limits.NESTING:
            raise too_deep(position)


def too_deep(position: Position) -> Fault:
    message = f"this is nested deeper than the limit of {limits.NESTING} levels"
    return Fault("nested-too-deep", message, "check the brackets and indentation", position)
