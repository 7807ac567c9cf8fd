"""Gives an error in an SVG the edits with which `cardgen upgrade` makes it print."""

import re
from collections.abc import Mapping
from itertools import takewhile
from operator import eq

from cardgen.files.access import shown
from cardgen.model.diagnostics import Finding
from cardgen.model.fixes import NewText
from cardgen.model.positions import Position
from cardgen.rendering.report import RenderReport
from cardgen.rendering.urls import file_at, read_url

_CONTEXT = 20  # characters


def with_edits(
    finding: Finding, summary: str, url: str, report: RenderReport, changes: Mapping[str, str]
) -> Finding:
    """`changes` gives patterns with their replacements. A compressed SVG cannot be edited."""
    if url.startswith("data:"):
        return finding
    file, edits = shown(file_at(url, report)), []
    for number, line in enumerate(read_url(url, report).decode(errors="replace").split("\n"), 1):
        new = line = line.rstrip("\r")
        for pattern, replacement in changes.items():
            new = re.sub(pattern, replacement, new)
        if new != line:
            # A whole SVG may be one line, so only the stretch that changes is given.
            start = max(0, _alike(line, new) - _CONTEXT)
            same = max(0, _alike(line[start:][::-1], new[start:][::-1]) - 2 * _CONTEXT)
            old, new = (each[start : len(each) - same] for each in (line, new))
            edits.append(NewText(old, new, Position(file, number)))
    return finding.upgraded_by(summary, *edits) if edits else finding


def _alike(one: str, other: str) -> int:
    """How many characters both start with."""
    return sum(takewhile(bool, map(eq, one, other)))
