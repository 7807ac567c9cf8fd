"""Puts another value in the place of one that is written."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import accumulate

from cardgen.rewriting.changes import Value
from cardgen.rewriting.lines import Lines, joined
from cardgen.rewriting.steps import as_read
from cardgen.rewriting.yaml.nodes import BLOCK_HEAD, Node
from cardgen.rewriting.yaml.spelling import Speller

_GAP = re.compile(r"([ \n]+)")
_INDENT = re.compile(r"\n( *)[^ \n]")
_ONLY_COMMENTS = re.compile(r"(?:[ \t]*(?:#.*)?\n)*")
_COMMENT = re.compile(r"[ \t]+#.*")


def replacements(
    lines: Lines, parent: Node, node: Node, value: Value, speller: Speller
) -> Iterator[Lines]:
    """The text with the value written in each way that may do, the least change first."""
    if node.kind == "text" and value and isinstance(value, str):
        yield from _reworded(lines, node, value, parent.is_flow, speller)
    if node.kind == "text" and node.style in ("'", '"') and isinstance(value, int | float):
        value = as_read(value)
    if parent.is_flow:
        yield _in_place(lines, node, speller.inline(value, node, flow=True))
        return
    written = speller.after_lead(value, lines.column(node.lead), parent.kind == "list", node)
    is_inline = "\n" not in written and not (isinstance(value, list | dict) and value)
    if written and is_inline and not (node.is_block or node.is_block_text):
        yield _in_place(lines, node, written[1:])
    yield _from_slot(lines, node, written)


def _in_place(lines: Lines, node: Node, written: str) -> Lines:
    if node.start == node.end and not lines.text[node.start - 1].isspace():
        has_colon = node.key is None or lines.text[node.slot - 1] == ":"
        written = (" " if has_colon else ": ") + written
    return lines.replaced(node.start, node.end, written)


def _from_slot(lines: Lines, node: Node, written: str) -> Lines:
    """Comments beside and above the old value stay."""
    first_end, end = lines.line_end(node.slot), lines.line_end(node.end)
    if node.start > first_end or node.is_block_text:
        comment = _COMMENT.search(lines.text, node.slot, first_end)
    else:
        comment = _COMMENT.match(lines.text, node.end, end)
    head, newline, body = written.partition("\n")
    first = joined(head + (comment[0] if comment else ""), lines[first_end : first_end + 1])
    above = lines[first_end + 1 : max(lines.line_start(node.start), first_end)]
    kept = above if _ONLY_COMMENTS.fullmatch(above.text) else ""
    return lines.replaced(node.slot, end + 1, first, kept, body + newline)


def _reworded(lines: Lines, node: Node, text: str, flow: bool, speller: Speller) -> Iterator[Lines]:
    """Text of several lines keeps its style, and the breaks between the words that stay."""
    indent = _INDENT.search(lines.text, node.start, node.end)
    if not indent or not (node.style == '"' or speller.is_literal(text)):
        return
    if not node.style and not speller.is_plain(text.replace("\n", " "), flow):
        return
    start, end, old = node.start + len(node.style), node.end - len(node.style), node.text
    head: tuple[int, int, str] = start, start, ""
    if node.is_block_text and (found := BLOCK_HEAD.match(lines.text, node.start)):
        start, end = indent.end(1), node.start + len(lines.text[node.start : node.end].rstrip("\n"))
        if old.endswith("\n") != text.endswith("\n"):
            head = *found.span(), re.sub("[-+]", "", found[0]) + "-" * old.endswith("\n")
        old, text = old.rstrip("\n"), text.rstrip("\n")
    written, have, want = _GAP.split(lines.text[start:end]), _GAP.split(old), _GAP.split(text)
    if len(written) != len(have):
        return
    starts = list(accumulate(map(len, written), initial=start))
    parts: list[Lines | str] = []
    for kind, first, last, new_first, new_last in _runs(have, want):
        if kind == "equal":
            parts.append(lines[starts[first] : starts[last]])
            continue
        for word in want[new_first:new_last]:
            if "\n" in word:
                breaks = word if node.style == "|" else word.replace("\n", "\n\n", 1)
                parts.append(re.sub(r"\n(?!\n)", "\n" + indent[1], breaks))
            else:
                parts.append(speller.escaped(word, node.style))
    yield lines.replaced(start, end, *parts).replaced(*head)


def _runs(have: list[str], want: list[str]) -> Iterator[tuple[str, int, int, int, int]]:
    """Matches the words, and then the gaps at the edges of each run that differs."""
    done = new_done = 0
    matcher = SequenceMatcher(None, have[::2], want[::2], autojunk=False)
    words = [(a + i, b + i) for a, b, size in matcher.get_matching_blocks() for i in range(size)]
    for at, new_at in [*((2 * a, 2 * b) for a, b in words), (len(have), len(want))]:
        while done < at and new_done < new_at and have[done] == want[new_done]:
            yield "equal", done, done + 1, new_done, new_done + 1
            done, new_done = done + 1, new_done + 1
        gap = int(done < at and new_done < new_at and have[at - 1] == want[new_at - 1])
        yield "replace", done, at - gap, new_done, new_at - gap
        yield "equal", at - gap, min(at + 1, len(have)), new_at - gap, new_at + 1
        done, new_done = at + 1, new_at + 1
