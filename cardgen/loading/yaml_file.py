"""YAML to values. Built from the parser's events, which keeps positions and bounds the work."""

from dataclasses import dataclass, field
from typing import Any

import yaml

from cardgen.loading.yaml_slips import explain
from cardgen.model import limits
from cardgen.model.diagnostics import Diagnostic, Fault, Position, error, quote, suggest
from cardgen.model.values import Fields, Items, Text, Value

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_STANDARD_TAGS = {f"tag:yaml.org,2002:{name}" for name in
                  ("str", "int", "float", "bool", "null", "map", "seq", "merge")}  # fmt: skip


def parse_yaml(text: str, file: str, faults: list[Diagnostic]) -> Value | None:
    """The file's value; None if it is empty. Faults that do not stop the reading are collected."""
    builder = _Builder(text, file, faults)
    try:
        for event in yaml.parse(text, Loader=_LOADER):
            builder.take(event)
    except yaml.YAMLError as problem:
        raise explain(problem, text, file) from None
    return builder.root


@dataclass
class _Open:
    """A list or mapping whose end has not been reached."""

    value: Items | Fields
    anchor: str | None
    size_before: tuple[int, int]
    key: Value | None = None
    merged: list[Fields] = field(default_factory=list)
    depth: int = 1


class _Builder:
    def __init__(self, text: str, file: str, faults: list[Diagnostic]) -> None:
        self.lines = text.split("\n")
        self.file = file
        self.faults = faults
        self.root: Value | None = None
        self.open: list[_Open] = []
        self.anchors: dict[str, tuple[Value, int, int, int]] = {}
        self.values = self.letters = 0

    def take(self, event: Any) -> None:
        kind = type(event)
        position = Position(self.file, event.start_mark.line + 1, event.start_mark.column + 1)
        if kind is yaml.ScalarEvent:
            self._scalar(event, position)
        elif kind is yaml.MappingStartEvent:
            self._start(event, Fields((), position))
        elif kind is yaml.SequenceStartEvent:
            self._start(event, Items((), position))
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            self._end()
        elif kind is yaml.AliasEvent:
            self._alias(event.anchor, position)

    def _scalar(self, event: Any, position: Position) -> None:
        text = Text(event.value, position)
        if event.style:
            text.quoted = True
        elif event.end_mark.line < len(self.lines):
            rest = self.lines[event.end_mark.line][event.end_mark.column :][:200].strip()
            if rest.startswith("#"):
                text.comment = rest
        if event.tag:
            self._check_tag(event.tag, position)
        if event.anchor:
            self.anchors[event.anchor] = text, 1, len(text), 0
        self._count(1, len(text), position)
        self._add(text, 0)

    def _start(self, event: Any, value: Items | Fields) -> None:
        if event.tag:
            self._check_tag(event.tag, value.position)
        value.inline = bool(event.flow_style)
        self._check_depth(1, value.position)
        self.open.append(_Open(value, event.anchor, (self.values, self.letters)))
        self._count(1, 0, value.position)

    def _end(self) -> None:
        ended = self.open.pop()
        if isinstance(ended.value, Fields):
            for merged in ended.merged:
                for key, value in merged.items():
                    ended.value.setdefault(key, value)
        if ended.anchor:
            values, letters = ended.size_before
            size = self.values - values, self.letters - letters
            self.anchors[ended.anchor] = ended.value, *size, ended.depth
        self._add(ended.value, ended.depth)

    def _alias(self, anchor: str, position: Position) -> None:
        if anchor not in self.anchors:
            near = suggest(anchor, self.anchors, most=0)
            raise Fault(
                "yaml-syntax",
                f"`*` starts a reference in YAML, and no `&{anchor[:40]}` is complete above it",
                near or 'if this is text, put all of it in quotes: "*like* this"',
                position,
            )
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
        if self.root is not None:
            raise Fault(
                "yaml-syntax",
                "a second YAML document starts here, and a file holds one set",
                "remove the `---` line above, or move the rest to a file of its own",
                value.position,
            )
        self.root = value

    def _pair(self, parent: _Open, fields: Fields, key: Value, value: Value) -> None:
        if not isinstance(key, Text):
            raise Fault(
                "yaml-syntax",
                "YAML reads this bracket as structure, where a field's name belongs",
                "if this is text, put all of it in quotes",
                key.position,
            )
        if key == "<<" and not key.quoted:
            for merged in value if isinstance(value, Items) else [value]:
                if not isinstance(merged, Fields):
                    message = "`<<` merges the fields of another entry, and this is not one"
                    raise Fault("yaml-syntax", message, "write `<<: *name`", key.position)
                parent.merged.append(merged)
        elif fields.inline and fields and value == "" and not self._has_colon(key, value):
            self._report_comma(key)
        elif key in fields:
            first = fields.position_of(key).line
            message = f"{quote(key)} is written twice; the first is on line {first}"
            hint = "remove one. If this starts a new entry, put `- ` before it"
            self.faults.append(error("duplicate-key", message, hint=hint).at(key.position))
        else:
            fields[key] = value

    def _has_colon(self, key: Text, value: Value) -> bool:
        _, line, column = key.position
        written = (
            self.lines[line - 1][column - 1 : value.position.column]
            if line <= len(self.lines)
            else ""
        )
        return ":" in written[len(key) :]

    def _report_comma(self, rest: Text) -> None:
        self.faults.append(
            error(
                "text-cut",
                f"inside {{braces}} a comma ends the text, so {quote(rest)} would be lost",
                hint="put the whole text in quotes. If this is a field, put `: ` after its name",
            ).at(rest.position)
        )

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
            message = f"this is nested deeper than the limit of {limits.NESTING} levels"
            raise Fault("nested-too-deep", message, None, position)
