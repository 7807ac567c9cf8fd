"""A long file, with one line standing for each run of entries that a change cannot touch.

A change is written into the excerpt and checked there, so its cost hardly grows with the file.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from cardgen.rewriting.changes import Change, Move, Place
from cardgen.rewriting.lines import Lines, joined
from cardgen.rewriting.yaml.nodes import Node, parse_nodes

_MARK = "\ufdd1"  # Unicode keeps it for a program's own use
_NEIGHBOURS = 2  # on each side; they bound an entry's comments and show the usual gap


class ItemLine(NamedTuple):
    start: int  # of the line with its dash
    column: int
    has_anchor: bool
    aliases: frozenset[str]


ItemLines = dict[Place, list[ItemLine]]  # in the file's order


class _HiddenRun(NamedTuple):
    start: int
    end: int
    entries: list[ItemLine]


def item_lines_of(lines: Lines) -> ItemLines:
    if _MARK in lines.text:
        return {}
    found = _lists(parse_nodes(lines.text), ())
    return {place: [_entry(lines, each) for each in node.members] for place, node in found}


def _lists(node: Node, place: Place) -> Iterator[tuple[Place, Node]]:
    if node.is_block and node.kind == "list":
        yield place, node
    elif node.is_block:
        for member in node.members:
            if member.key is not None and not member.merges:
                yield from _lists(member, (*place, member.key))


def _entry(lines: Lines, item: Node) -> ItemLine:
    labelled = [each for each in item.walk() if each.anchor or each.has_odd_key]
    aliases = frozenset(each.anchor for each in labelled if each.kind == "alias")
    has_anchor = any(each.kind != "alias" or each.has_odd_key for each in labelled)
    return ItemLine(lines.line_start(item.lead), lines.column(item.lead), has_anchor, aliases)


class Excerpt:
    def __init__(self, whole: Lines, item_lines: ItemLines, *places: Place) -> None:
        self._whole, self._has_item_lines = whole, _MARK not in whole.text
        self._runs: list[_HiddenRun] = []
        self._indexes: dict[Place, int] = {}  # of each entry that is shown, in the excerpt
        parts: list[Lines | str] = []
        done = 0
        for place, entries in item_lines.items():
            hidden = 0
            for above, index in pairwise([-1, *_shown(place, entries, places)]):
                if run := entries[above + 1 : index]:
                    parts += whole[done : run[0].start], _stand_in(len(self._runs), run)
                    done = entries[index].start
                    self._runs.append(_HiddenRun(run[0].start, done, run))
                    hidden += len(run) - 1
                self._indexes[*place, index] = index - hidden
            self._indexes[*place, len(entries)] = len(entries) - hidden
        self.lines = joined(*parts, whole[done:])

    @cached_property
    def root(self) -> Node:
        return parse_nodes(self.lines.text)

    def place(self, place: Place) -> Place:
        return tuple(self._indexes.get(place[: at + 1], step) for at, step in enumerate(place))

    def step(self, step: Change) -> Change:
        if isinstance(step, Move):
            step = replace(step, to=self._indexes.get((*step.place[:-1], step.to), step.to))
        return replace(step, place=self.place(step.place))

    def restored(self, edited: Lines) -> tuple[Lines, ItemLines]:
        """The whole file, given the excerpt with a change made."""
        if not self._has_item_lines:
            return edited, {}
        item_lines: ItemLines = {}
        parts: list[Lines] = []
        done = grown = 0
        for place, node in _lists(parse_nodes(edited.text), ()):
            entries = item_lines[place] = []
            for item in node.members:
                start = edited.line_start(item.lead)
                if not edited.text.startswith(f"- [{_MARK}", item.lead):
                    entries.append(_entry(edited, item)._replace(start=start + grown))
                    continue
                run = self._runs[int(item.members[0].text[1:])]
                shift = start + grown - run.start
                entries += (ItemLine(each.start + shift, *each[1:]) for each in run.entries)
                parts += edited[done:start], self._whole[run.start : run.end]
                done = edited.line_end(item.end) + 1
                grown += run.end - run.start - (done - start)
        return joined(*parts, edited[done:]), item_lines


def _shown(place: Place, entries: list[ItemLine], places: tuple[Place, ...]) -> list[int]:
    inside = (each[len(place)] for each in places if each[: len(place)] == place != each)
    centres = [index for index in inside if isinstance(index, int)]
    near = {index + by for index in centres for by in range(-_NEIGHBOURS, _NEIGHBOURS + 1)}
    near |= {0, len(entries) - 1}
    return [index for index, entry in enumerate(entries) if index in near or entry.has_anchor]


def _stand_in(number: int, run: list[ItemLine]) -> str:
    """It repeats what the run repeats, so that those anchors are still seen to be in use."""
    aliases = "".join(f", *{name}" for name in {name for each in run for name in each.aliases})
    return f"{' ' * run[0].column}- [{_MARK}{number}{aliases}]\n"
