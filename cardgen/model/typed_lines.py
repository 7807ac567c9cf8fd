"""The lines of a text, read as paragraphs, the items of nested lists, and the rows of tables.

A Markdown parser would renumber lists, and drop a `#`, a `>` or a row's extra cell.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile, zip_longest
from typing import NamedTuple

from cardgen.model.markup import LIST_MARK, Rich, TextRun, as_letters, reads_from_right

_INNER_MARK = re.compile(r"([+◦]|[a-zA-Z][.)]|[ivx]{2,4}[.)]) +")  # only within a list
_RULE = re.compile(r"(?=.*\|)\|?(?: *:?[-–—]+:? *(?:[|+]|$))+")
_BAR = re.compile(r"(?<!\\)\|")
_STEP = 2  # spaces that make an item an inner one
_DEEPEST = 5


class TypedRow(NamedTuple):
    cells: tuple[Rich, ...]
    widths: tuple[float, ...]  # in percent
    aligns: tuple[str, ...]  # as in CSS
    from_right: bool
    number: int  # the head is 0


class TypedLine(NamedTuple):
    text: Rich  # without its indent and its bullet
    bullet: str = ""
    within: tuple[str, ...] = ()  # the bullets of the items that it stands under
    row: TypedRow | None = None
    head: TypedRow | None = None  # of a row's table


def read_lines(text: Rich) -> Iterator[TypedLine]:
    """A table's rule is the only line that is left out."""
    lines, index = text.lines(), 0
    opened: list[tuple[int, str]] = []  # the indent and bullet of each item around a line
    while index < len(lines):
        if table := _table(lines, index):
            yield from table
            index, opened = index + len(table) + 1, []
            continue
        indent, line = _indent(lines[index]), _stripped(lines[index].runs)
        index += 1
        while line and opened and indent < opened[-1][0] + _STEP:
            opened.pop()
        within = tuple(bullet for _, bullet in opened[:_DEEPEST])
        start = line.runs[0].text if line and not line.runs[0].symbol else ""
        if mark := LIST_MARK.match(start) or (_INNER_MARK.match(start) if within else None):
            opened.append((indent, mark[1]))
            rest = line.runs[0]._replace(text=start[mark.end() :]), *line.runs[1:]
            yield TypedLine(_stripped(rest), mark[1], within)
        else:
            yield TypedLine(line, "", within if line else ())


def hang(*bullets: str) -> float:
    """How far text stands in from these bullets, in em."""
    return round(sum(1.5 if len(each) > 1 else 0.85 for each in bullets), 2)


def _indent(line: Rich) -> int:
    typed = str(line).expandtabs(4)
    return len(typed) - len(typed.lstrip())


def _stripped(runs: Sequence[TextRun]) -> Rich:
    kept = list(runs)
    for end, strip in ((0, str.lstrip), (-1, str.rstrip)):
        while kept and not kept[end].text.strip():
            kept.pop(end)
        if kept and (text := strip(kept[end].text)) != kept[end].text:
            kept[end] = kept[end]._replace(text=text)
    return Rich(tuple(kept))


def _table(lines: Sequence[Rich], start: int) -> list[TypedLine]:
    rule = str(lines[start + 1]).strip() if start + 1 < len(lines) else ""
    if not (_RULE.fullmatch(rule) and _BAR.search(str(lines[start]))):
        return []
    typed = [lines[start], *takewhile(lambda line: _BAR.search(str(line)), lines[start + 2 :])]
    columns = list(zip_longest(*map(_cells, typed), fillvalue=Rich()))
    rules = [each.strip() for each in re.split("[|+]", rule.strip("|"))] + [""] * len(columns)
    aligns = tuple(
        ("center" if each[0] == ":" else "right") if each.endswith(":") else "start"
        for each in rules[: len(columns)]
    )
    table = _widths(columns), aligns, reads_from_right(str(typed[0]))
    rows = [TypedRow(cells, *table, n) for n, cells in enumerate(zip(*columns, strict=True))]
    return [TypedLine(line, row=row, head=rows[0]) for line, row in zip(typed, rows, strict=True)]


def _cells(line: Rich) -> list[Rich]:
    cells: list[list[TextRun]] = [[]]
    for run in line.runs:
        parts = (run._replace(text=each.replace("\\|", "|")) for each in _BAR.split(run.text))
        cells[-1].append(next(parts))
        cells += ([each] for each in parts)
    found = list(map(_stripped, cells))
    return found[not found[0] : len(found) - (not found[-1])] or [Rich()]


def _widths(columns: Sequence[Sequence[Rich]]) -> tuple[float, ...]:
    """Each column gets its longest word, and those with more words share the rest of a line."""
    texts = [[as_letters(cell) for cell in column] for column in columns]
    least = [2 + max(map(len, " ".join(column).split()), default=0) for column in texts]
    more = [max(2 + max(map(len, each)) - n, 0) for each, n in zip(texts, least, strict=True)]
    share = min(max(40 - sum(least), 0) / (sum(more) or 1), 1)  # a line has about 40 letters
    letters = [n + share * extra for n, extra in zip(least, more, strict=True)]
    return tuple(int(9990 * each / sum(letters)) / 100 for each in letters)
