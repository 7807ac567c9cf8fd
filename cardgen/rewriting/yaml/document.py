"""A YAML file that takes steps."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from cardgen.loading.yaml.document import parse_yaml
from cardgen.model.diagnostics import Diagnostic, Fault
from cardgen.rewriting.changes import Change, Move, Place, Put, ReadOnly, Remove, Value
from cardgen.rewriting.lines import Encoding, Lines
from cardgen.rewriting.steps import after, find, plain
from cardgen.rewriting.yaml.edits import attempts
from cardgen.rewriting.yaml.nodes import Node, parse_nodes
from cardgen.rewriting.yaml.sharing import why_needed, why_shared


@dataclass(frozen=True)
class YamlDocument:
    lines: Lines
    encoding: Encoding
    values: Value

    @classmethod
    def read(cls, lines: Lines, encoding: Encoding) -> "YamlDocument":
        return cls(lines, encoding, _load(lines)[0])

    @cached_property
    def _root(self) -> Node:
        return parse_nodes(self.lines.text)

    def why_read_only(self, place: Place) -> ReadOnly | None:
        return why_shared(self._root, place, find(self.values, place) is not None)

    def taking(self, step: Change) -> "YamlDocument":
        refusal = self.why_read_only(step.place if isinstance(step, Put) else step.place[:-1])
        nodes = self._root.along(step.place)
        if isinstance(step, Put | Remove) and len(nodes) > len(step.place):
            refusal = refusal or why_needed(nodes[-1])
        if refusal:
            raise refusal
        wanted = after(step, self.values)
        for attempt in attempts(self.lines, step, self.encoding):
            with suppress(Fault):
                if _load(attempt)[0] == wanted:
                    return replace(self, lines=attempt, values=wanted)
        raise ReadOnly("this change would alter other values", "make it in a text editor")


def _load(lines: Lines) -> tuple[Value, int]:
    warnings: list[Diagnostic] = []
    value = parse_yaml(lines.text, "", warnings)
    return {} if value is None else plain(value), len(warnings)
