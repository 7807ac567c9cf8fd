"""Reads a booklet's Markdown, with its pictures found and its faults placed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from math import ceil
from pathlib import Path
from typing import Any

from cardgen.files.access import read_bytes, shown
from cardgen.files.text import decode
from cardgen.games.shared.booklets.figures import picture_or_piece
from cardgen.games.shared.booklets.markdown import MarkdownReader, too_long
from cardgen.games.shared.booklets.tables import fitted
from cardgen.games.shared.maps.boards import source_file
from cardgen.model import limits
from cardgen.model.booklets import Node, changed, every_node
from cardgen.model.diagnostics import Fault, Finding, quote, warning
from cardgen.model.entries import Unread
from cardgen.model.positions import Position
from cardgen.model.sets import CardSet, Record
from cardgen.model.written.values import Text

GLOSSARY = "glossary"
_OTHER_DOCUMENTS = (".doc", ".docx", ".odt", ".pages", ".pdf", ".rtf", ".gdoc")
# More lines than a page holds, and more letters than a line does, by the binding.
_MOST_HELD = {"plain": (42, 95), "folded": (36, 84)}
_SPACE = {"p": 0.4, "h1": 0.8, "h2": 0.8, "h3": 0.6}  # the least lines that part it from the next


@dataclass(frozen=True)
class Manuscript:
    nodes: tuple[Node, ...]
    file: str  # that the nodes' lines are in
    findings: tuple[Finding, ...]


def read_manuscript(record: Record[Any], card_set: CardSet) -> Manuscript:
    """Raises a `Fault` if the file cannot be read at all."""
    written = record.written["file" if record.entry.file else "text"]
    assert isinstance(written, Text)
    folder = Path(written.position.file).parent
    if record.entry.file:
        path = source_file(written, card_set)
        if path.suffix.lower() in _OTHER_DOCUMENTS:
            hint = "save or download it as Markdown (.md), or paste its words into `text`"
            raise Fault("bad-value", f"{quote(path.name)} is not Markdown", hint)
        data = read_bytes(path, limits.FILE_BYTES)
        text = decode(data, shown(path), record.entry.encoding) if data else ""
        reader, folder = MarkdownReader(card_set, Position(shown(path))), path.parent
    else:
        text, reader = record.entry.text, _typed(written, card_set)
    nodes = reader.read(text)
    if refusal := _past_a_limit(nodes, record.entry.binding):
        reader.report(refusal.finding, reader.start.line)
        nodes = ()

    def resolve(node: Node) -> Iterator[Node]:
        if node.kind == "table":
            yield from fitted(node)
        elif node.kind == "figures":
            yield from _row(node)
        elif node.kind != "figure":
            yield node
        elif node.value.strip().lower() == GLOSSARY:
            yield node._replace(kind=GLOSSARY)
        elif node.value.lower().startswith(("http:", "https:", "//")):
            message = f"{quote(node.value)} is left out, as cardgen fetches nothing from a network"
            hint = "download the picture into the set's folder, and give its path"
            reader.report(warning("outside-folder", message, hint=hint), node.line)
            yield Node("p", node.line, node.children)
        else:
            try:
                yield picture_or_piece(node, folder, card_set)
            except Fault as fault:
                # The ready-made fixes of a hint would edit the set, and not the Markdown.
                words = fault.finding.hint
                reader.report(replace(fault.finding, hint=words and "".join(words)), node.line)
            except Unread:  # the section that could not be read has its own fault
                pass

    nodes = changed(nodes, resolve)
    return Manuscript(nodes, str(reader.start.file), tuple(reader.findings))


def _row(row: Node) -> Iterator[Node]:
    """The glossary, or the words of a picture that is left out, stand apart from the figures."""
    for is_figure, group in groupby(row.children, lambda each: each.kind in ("figure", "piece")):
        if is_figure:
            yield row._replace(children=tuple(group))
        else:
            yield from (each for each in group if each.kind == GLOSSARY or each.words)


def _typed(written: Text, card_set: CardSet) -> MarkdownReader:
    """Only under `|` is each line of the text a line of the set's file."""
    start = written.position
    if not (written.source and written.quoted):
        return MarkdownReader(card_set, start, one_place=True)
    skipped = len(written) - len(written.lstrip("\n"))
    return MarkdownReader(card_set, Position(start.file, start.line + 1 + skipped))


def _past_a_limit(nodes: tuple[Node, ...], binding: str) -> Fault | None:
    """Counts the fewest lines that the text could take, so that no layout is begun in vain."""
    on_a_page, on_a_line = _MOST_HELD[binding]
    figures, lines = 0, sum(_SPACE.get(each.kind, 0) for each in nodes)
    for node in every_node(nodes):
        figures += node.kind == "figure"
        if node.kind in ("p", "pre", "plan", "tr") or node.kind[1:].isdigit():
            lines += sum(ceil(len(e) / on_a_line) or 1 for e in node.words.split("\n"))
    if figures > limits.BOOKLET_FIGURES:
        most = limits.BOOKLET_FIGURES
        return too_long(f"this booklet has {figures:,} figures; the limit is {most}")
    if lines > on_a_page * limits.BOOKLET_PAGES:
        return too_long(f"this booklet is past the limit of {limits.BOOKLET_PAGES} pages")
    return None
