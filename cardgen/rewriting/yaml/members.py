"""Adds, removes and moves members of a list or mapping, on lines of their own or in brackets."""

import re
from collections.abc import Callable
from itertools import pairwise

from cardgen.rewriting.changes import Place
from cardgen.rewriting.lines import Lines, joined
from cardgen.rewriting.yaml.nodes import Node, parse_nodes

_COMMENT_LINE = re.compile(r"([ \t\u00a0]*)#.*\n")
_BLANK_LINES = re.compile(r"(?:[ \t]*\n)*")
_LINE_REST = re.compile(r"[ \t]*(,?)[ \t]*(#.*)?\n")
_COMMA = re.compile(r"\s*,[ \t]*")


class Members:
    """The members of one list or mapping, each with the comments that touch it."""

    def __init__(self, lines: Lines, parent: Node, gaps: bool = True) -> None:
        """Without `gaps` it leaves no blank line, which text under a `|+` would take in."""
        self.nodes, self.is_list, self.gaps = parent.members, parent.kind == "list", gaps
        lead = self.nodes[0].lead
        self.top, self.column = lines.line_start(lead), lines.column(lead)
        # The first may share its line with its parent's dash, which must stay at the top.
        self.dashes = lines.text[self.top : lead] if lines.text[self.top : lead].strip() else ""
        self.lines = lines.replaced(self.top, lead, " " * self.column) if self.dashes else lines

    def added(self, index: int, written: Lines | str) -> Lines:
        """`written` is whole lines."""
        if index:
            at = self._end(index - 1)
            return self._replaced(at, at, self._usual_gap(index), written)
        return self._replaced(self._start(0), self._start(0), written, self._usual_gap(1))

    def copied(self, index: int) -> Lines:
        start = self._start(index)
        copy = self.lines[start : self._end(index)]
        return self.added(index + 1, without_anchors(copy, start, self.nodes[index]))

    def removed(self, index: int, keep_comments_below: bool = False) -> Lines:
        start, end = self.lines.line_start(self.nodes[index].lead), self._end(index)
        if keep_comments_below and (own := self.lines.line_end(self.nodes[index].end) + 1) < end:
            return self._replaced(start, own)
        if not self.gaps:
            end = self._gap_below(index)
        elif start == self._start(index):  # its gap goes with it
            if index == len(self.nodes) - 1:
                start = self._gap_above(index) if index else start
            elif not index or self._gap_above(index) < start:
                end = self._gap_below(index)
        return self._replaced(start, end)

    def moved(self, index: int, to: int) -> Lines:
        if index < to:
            cuts = self._start(index), self._end(index), self._gap_below(index), self._end(to)
        else:
            cuts = self._start(to), self._gap_above(index), self._start(index), self._end(index)
        upper, gap, lower = (self.lines[start:end] for start, end in pairwise(cuts))
        return self._replaced(cuts[0], cuts[-1], lower, gap if self.gaps else "", upper)

    def _replaced(self, start: int, end: int, *parts: Lines | str) -> Lines:
        lines = self.lines.replaced(start, end, *parts)
        if not self.dashes:
            return lines
        if re.match(r"[^\S\n]*[^\s#]\Z", lines.text[self.top : self.top + self.column + 1]):
            return lines.replaced(self.top, self.top + self.column, self.dashes)
        return lines.replaced(self.top, self.top, self.dashes.rstrip() + "\n")

    def _start(self, index: int) -> int:
        start = self.lines.line_start(self.nodes[index].lead)
        limit = self._end(index - 1) if index else self.top if self.dashes else 0
        while start > limit and _COMMENT_LINE.match(self.lines.text, self._above(start)):
            start = self._above(start)
        return start

    def _end(self, index: int) -> int:
        end = self.lines.line_end(self.nodes[index].end) + 1
        while (below := _COMMENT_LINE.match(self.lines.text, end)) and len(below[1]) > self.column:
            end = below.end()
        return end

    def _above(self, start: int) -> int:
        return self.lines.line_start(start - 1)

    def _gap_above(self, index: int) -> int:
        start, limit = self._start(index), self._end(index - 1)
        while start > limit and self.lines.text[self._above(start) : start].isspace():
            start = self._above(start)
        return start

    def _gap_below(self, index: int) -> int:
        blank = _BLANK_LINES.match(self.lines.text, self._end(index))
        assert blank  # it matches nothing too
        return blank.end()

    def _usual_gap(self, index: int) -> str:
        """The blank lines between the members nearest to a new one."""
        index = min(index, len(self.nodes) - 1)
        if not (index and self.is_list and self.gaps):
            return ""
        return "\n" * self.lines.text.count("\n", self._gap_above(index), self._start(index))


def without_anchors(copy: Lines, start: int, node: Node) -> Lines:
    """A second anchor of one name would take over the aliases below it."""
    for each in sorted(node.walk(), key=lambda each: -each.labels):
        if each.anchor and each.kind != "alias":
            pattern = re.compile(f"&{each.anchor} +| ?&{each.anchor}(?! )")
            label = pattern.search(copy.text, max(each.labels - start - 1, 0))
            assert label
            copy = joined(copy[: label.start()], copy[label.end() :])
    return copy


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
