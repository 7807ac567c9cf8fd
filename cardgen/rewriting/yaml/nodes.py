"""Where each value stands in the text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

import yaml

from cardgen.loading.yaml.document import LOADER, plain_layout
from cardgen.loading.yaml.values import LINE_BREAK
from cardgen.rewriting.changes import Place

_LABELS = re.compile(r"(?:(?:&[\w-]+|![^\s,\]}]*)(?:\s+(?:#.*\s+)*)?)*")
_COLON = re.compile(r"\s*:")
_DASH = re.compile(r"^[ \t]*-", re.MULTILINE)
BLOCK_HEAD = re.compile(r"[|>][-+\d]*")


@dataclass(eq=False, slots=True)
class Node:
    kind: str  # text, list, mapping or alias
    start: int  # past its anchor and tag
    end: int
    style: str = ""  # of text: a quote, `|` or `>`. Of a list or mapping: its opening bracket
    text: str = ""
    anchor: str = ""  # its own or, for an alias, the one that it repeats
    members: list["Node"] = field(default_factory=list)
    aliases: list["Node"] = field(default_factory=list)  # those that repeat it
    # As a member of its parent:
    key: str | None = None
    merges: bool = False
    has_odd_key: bool = False  # an alias, or one with an anchor
    lead: int = 0  # its key or its dash; in [brackets], itself
    labels: int = 0  # its anchor or tag
    slot: int = 0  # just past its colon or dash

    @property
    def is_flow(self) -> bool:
        return self.style in ("[", "{")

    @property
    def is_block(self) -> bool:
        """Whether it is a list or a mapping with a line for each member."""
        return self.kind in ("list", "mapping") and not self.style

    @property
    def is_block_text(self) -> bool:
        return self.style in ("|", ">")

    def member(self, step: str | int) -> "Node | None":
        if isinstance(step, str):
            return next((m for m in self.members if m.key == step and not m.merges), None)
        return self.members[step] if self.kind == "list" and 0 <= step < len(self.members) else None

    def along(self, place: Place) -> list["Node"]:
        """Itself and the nodes on the way to a place, as far as they are written."""
        inner = self.member(place[0]) if place else None
        return [self, *(inner.along(place[1:]) if inner else ())]

    def walk(self) -> Iterator["Node"]:
        yield self
        for member in self.members:
            yield from member.walk()


def parse_nodes(text: str) -> Node:
    """The text must be one that the loader accepts. If it holds nothing, it is an empty mapping."""
    parser = _NodeParser(plain_layout(text))
    empty = len(text)
    while event := parser.next_event():
        if type(event) is yaml.DocumentStartEvent:
            root = parser.node(parser.next_event())
            if root.kind != "text" or root.text:
                return root
            empty = min(root.start, len(text))
    return Node("mapping", empty, empty)


class _NodeParser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        self.next_event = LOADER(text).get_event
        self.anchored: dict[str, Node] = {}

    def _at(self, mark: Any) -> int:
        index: int = self.starts[mark.line] + mark.column
        return min(index, len(self.text))

    def node(self, event: Any) -> Node:
        labels = start = self._at(event.start_mark)
        end, kind = self._at(event.end_mark), type(event)
        if kind is yaml.AliasEvent:
            node = Node("alias", start, end, anchor=event.anchor)
            self.anchored[event.anchor].aliases.append(node)
        else:
            if (event.anchor or event.tag) and (found := _LABELS.match(self.text, start, end)):
                start = found.end()
            if kind is yaml.ScalarEvent:
                node = Node("text", start, end, event.style or "", event.value)
                if node.is_block_text:
                    node.end = self._block_end(node)
            else:
                node = Node("list" if kind is yaml.SequenceStartEvent else "mapping", start, end)
                if event.flow_style:
                    node.style = "[" if node.kind == "list" else "{"
                (self._items if node.kind == "list" else self._pairs)(node)
            if event.anchor:
                node.anchor, self.anchored[event.anchor] = event.anchor, node
        node.lead = node.labels = node.slot = labels
        return node

    def _block_end(self, node: Node) -> int:
        """Where a block of text ends, without the blank lines that the parser counts too."""
        written = self.text[node.start : node.end]
        head, *lines = written.removesuffix("\n").split("\n")
        if "+" not in head.partition("#")[0]:
            blank = node.text.rstrip("\n").split("\n")[-1].isspace()
            while lines and not (lines[-1] if blank else lines[-1].strip(" ")):
                lines.pop()
        return node.start + len("\n".join((head, *lines)))

    def _items(self, node: Node) -> None:
        while type(event := self.next_event()) is not yaml.SequenceEndEvent:
            item = self.node(event)
            if not node.style:
                if node.members and (dash := _DASH.search(self.text, node.members[-1].end)):
                    item.slot = dash.end()
                else:
                    item.slot = self.text.index("-", node.start) + 1
                item.lead = item.slot - 1
            node.members.append(item)
        self._close(node, event)

    def _pairs(self, node: Node) -> None:
        while type(event := self.next_event()) is not yaml.MappingEndEvent:
            key, value = self.node(event), self.node(self.next_event())
            colon = _COLON.match(self.text, key.end)
            if node.style and node.members and not colon:  # the loader rejoins `30,5`
                node.members[-1].end = key.end
                continue
            name = self.anchored[key.anchor].text if key.kind == "alias" else key.text
            value.key, value.merges = name.replace(LINE_BREAK, "\n"), name == "<<" and not key.style
            value.has_odd_key = bool(key.anchor)
            value.lead, value.slot = key.labels, colon.end() if colon else key.end
            if value.labels == value.end:
                # In braces, a colon must keep its space before a comma.
                is_spaced = bool(node.style and colon and self.text[value.slot] == " ")
                value.labels = value.start = value.end = value.slot + is_spaced
            node.members.append(value)
        self._close(node, event)

    def _close(self, node: Node, event: Any) -> None:
        is_closed = node.style and self.text[node.start] == node.style  # not so in `[a: 1]`
        node.end = self._at(event.end_mark) if is_closed else node.members[-1].end
        if not node.style:
            node.start = node.members[0].lead
