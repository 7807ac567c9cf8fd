"""Adds, removes and moves members that stand in [brackets] or {braces}."""

import re
from collections.abc import Callable

from cardgen.rewriting.changes import Place
from cardgen.rewriting.lines import Lines
from cardgen.rewriting.yaml.members import Members, without_anchors
from cardgen.rewriting.yaml.nodes import Node, parse_nodes

_LINE_REST = re.compile(r"[ \t]*(,?)[ \t]*(#.*)?\n")
_COMMA = re.compile(r"\s*,[ \t]*")


class Bracketed:
    """Members that share lines."""

    def __init__(self, lines: Lines, parent: Node) -> None:
        self.lines, self.parent, self.nodes = lines, parent, parent.members

    def added(self, index: int, written: Lines | str) -> Lines:
        if not self.nodes:
            return self.lines.replaced(self.parent.start + 1, self.parent.start + 1, written)
        if index:
            at = self.nodes[index - 1].end
            return self.lines.replaced(at, at, self._comma(), written)
        return self.lines.replaced(self.nodes[0].lead, self.nodes[0].lead, written, self._comma())

    def copied(self, index: int) -> Lines:
        node = self.nodes[index]
        return self.added(index + 1, without_anchors(self._own(node), node.lead, node))

    def removed(self, index: int) -> Lines:
        node, text = self.nodes[index], self.lines.text
        start, end = node.lead, node.end
        before = self.nodes[index - 1].end if index else start
        is_last = node is self.nodes[-1]
        shares_line = "\n" not in text[before:start]
        if index and "#" not in text[before:start] and (shares_line or is_last):
            start = before
        elif not is_last and "#" not in text[end : self.nodes[index + 1].lead]:
            end = self.nodes[index + 1].lead
        elif comma := _COMMA.match(text, end):
            end = comma.end()
        return self.lines.replaced(start, end)

    def moved(self, index: int, to: int) -> Lines:
        order = self.nodes.copy()
        order.insert(to, order.pop(index))
        lines = self.lines
        for old, new in reversed(list(zip(self.nodes, order, strict=True))):
            if old is not new:
                lines = lines.replaced(old.lead, old.end, self._own(new))
        return lines

    def _own(self, node: Node) -> Lines:
        return self.lines[node.lead : node.end]

    def _comma(self) -> str:
        tight = len(self.nodes) > 1 and self.nodes[1].lead == self.nodes[0].end + 1
        return "," if tight and self.parent.kind == "list" else ", "


def has_own_lines(lines: Lines, parent: Node) -> bool:
    return bool(parent.members) and all(
        lines.text[lines.line_start(each.lead) : each.lead].isspace()
        and (rest := _LINE_REST.match(lines.text, each.end))
        and (rest[1] or each is parent.members[-1])
        for each in parent.members
    )


def with_commas(
    lines: Lines, parent: Node, place: Place, edit: Callable[[Members], Lines]
) -> Lines:
    """Members with their own lines are edited as in a block, while each ends in a comma."""
    end = parent.members[-1].end
    if _COMMA.match(lines.text, end):
        return edit(Members(lines, parent))
    lines = edit(Members(lines.replaced(end, end, ","), parent))
    if members := parse_nodes(lines.text).along(place)[-1].members:
        comma = lines.text.index(",", members[-1].end)
        return lines.replaced(comma, comma + 1)
    return lines
