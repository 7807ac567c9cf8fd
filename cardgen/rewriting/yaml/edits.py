"""The ways to write one step into YAML text."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from cardgen.rewriting.changes import Change, Copy, Insert, Move, Place, Put, Remove, Rename, Value
from cardgen.rewriting.lines import Encoding, Lines
from cardgen.rewriting.yaml.members import Bracketed, Members, has_own_lines, with_commas
from cardgen.rewriting.yaml.nodes import BLOCK_HEAD, Node, parse_nodes
from cardgen.rewriting.yaml.replacing import replacements
from cardgen.rewriting.yaml.spelling import Speller, model


def attempts(lines: Lines, step: Change, encoding: Encoding) -> Iterator[Lines]:
    """Gives the best attempt first. Only reading one tells whether it holds the right values."""
    end = len(lines.text)
    is_open = bool(end) and not lines.text.endswith("\n")
    closed = lines.replaced(end, end, "\n") if is_open else lines
    for is_wary in (False, True):
        for text in _unchomped(closed, is_open):
            root = parse_nodes(text.text)
            speller = replace(_speller(text, root, encoding), is_wary=is_wary)
            for attempt in _edits(text, root, step, speller):
                if is_open and attempt.text.endswith("\n") and attempt.text[-2:-1] != "\n":
                    yield attempt[: len(attempt.text) - 1]
                yield attempt


def _unchomped(lines: Lines, was_open: bool) -> Iterator[Lines]:
    """Text under a `|` at the very end of a file would gain a newline from any line below it."""
    yield lines
    if was_open:
        *_, last = parse_nodes(lines.text).walk()
        if last.is_block_text and (head := BLOCK_HEAD.match(lines.text, last.start)):
            yield lines.replaced(*head.span(), head[0].replace("+", "").replace("-", "") + "-")


def _speller(lines: Lines, root: Node, encoding: Encoding) -> Speller:
    indents: dict[str, int] = {}
    for node in root.walk():
        if node.key is not None and node.is_block and node.kind not in indents:
            indents[node.kind] = lines.column(node.start) - lines.column(node.lead)
    step = indents.get("mapping") or indents.get("list") or 2
    return Speller(encoding, step, indents.get("list", step))


def _edits(lines: Lines, root: Node, step: Change, speller: Speller) -> Iterator[Lines]:
    above = step.place[:-1]
    parent = root.along(above)[-1]
    if isinstance(step, Put) and len(root.along(step.place)) > len(step.place):
        yield from _put(lines, root, step.place, step.value, speller)
        return
    if isinstance(step, Rename):
        node = root.along(step.place)[-1]
        key = lines.text[node.lead : node.slot].removesuffix(":").rstrip()
        like = Node("text", 0, 0, key[0] if key[:1] in ("'", '"') else "")
        written = speller.inline(step.to, like, flow=parent.is_flow)
        yield lines.replaced(node.lead, node.lead + len(key), written)
        return
    last = step.place[-1]
    if isinstance(step, Put | Insert) and not parent.members:
        whole: Value = {last: step.value} if isinstance(last, str) else [step.value]
        if "\n" not in lines.text[parent.start : parent.end]:
            yield from _put(lines, root, above, whole, speller)
            return
    is_emptied = isinstance(step, Remove) and len(parent.members) == 1
    if is_emptied and parent.is_block and (above or parent.kind == "list"):
        yield from _put(lines, root, above, [] if parent.kind == "list" else {}, speller)
        return
    edit = partial(_edit, step=step, root=root, speller=speller)
    if parent.is_block:
        if isinstance(step, Remove) and isinstance(last, str):
            index = parent.members.index(root.along(step.place)[-1])
            yield Members(lines, parent).removed(index, keep_comments_below=True)
        yield edit(Members(lines, parent, gaps=not speller.is_wary))
        return
    if has_own_lines(lines, parent):
        yield with_commas(lines, parent, above, edit)
    yield edit(Bracketed(lines, parent))


def _put(lines: Lines, root: Node, place: Place, value: Value, speller: Speller) -> Iterator[Lines]:
    if place:
        *_, parent, node = root.along(place)
        yield from replacements(lines, parent, node, value, speller)
        return
    if isinstance(value, list | dict) and value and not lines.column(root.start):
        written = speller.members(value, 0, None)
    else:
        written = speller.inline(value)
    yield lines.replaced(root.start, root.end, written + "\n" * (root.start == root.end))


def _edit(members: Members | Bracketed, step: Change, root: Node, speller: Speller) -> Lines:
    parent, last = root.along(step.place[:-1])[-1], step.place[-1]
    node = parent.member(last)
    index = last if isinstance(last, int) else parent.members.index(node) if node else None
    index = len(parent.members) if index is None else index
    if isinstance(step, Remove):
        return members.removed(index)
    if isinstance(step, Copy):
        return members.copied(index)
    if isinstance(step, Move):
        return members.moved(index, step.to)
    assert not isinstance(step, Rename)
    key, like = last if isinstance(last, str) else None, _like(root, step.place)
    if parent.is_block and isinstance(members, Members):
        written = speller.member(key, step.value, members.column, like)
    elif key is None:
        written = speller.inline(step.value, like, flow=True)
    else:
        written = speller.pair(key, step.value, like)
    if isinstance(members, Members):
        written = " " * members.column + written + "," * parent.is_flow + "\n"
    return members.added(index, written)


def _like(root: Node, place: Place) -> Node | None:
    """The item beside a new one or, for a new key, the same key in a neighbouring entry."""
    *outer, parent = root.along(place[:-1])
    if isinstance(place[-1], int):
        return parent.member(max(place[-1] - 1, 0))
    neighbours = outer[-1].members if outer else []
    return next(filter(None, (model(each, place[-1]) for each in neighbours)), None)
