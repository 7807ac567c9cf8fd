"""Gives an error in an SVG the edits with which `cardgen upgrade` makes it print."""

import re
from collections.abc import Mapping

from cardgen.files.access import shown
from cardgen.model.diagnostics import Finding
from cardgen.model.fixes import NewText
from cardgen.model.positions import Position
from cardgen.rendering.notes import Notes
from cardgen.rendering.urls import file_at, read_url


def mended(
    finding: Finding, summary: str, url: str, notes: Notes, changes: Mapping[str, str]
) -> Finding:
    """`changes` gives patterns with their replacements. A compressed SVG cannot be edited."""
    if url.startswith("data:"):
        return finding
    file, edits = shown(file_at(url, notes)), []
    for number, line in enumerate(read_url(url, notes).decode(errors="replace").split("\n"), 1):
        new = line = line.rstrip("\r")
        for pattern, replacement in changes.items():
            new = re.sub(pattern, replacement, new)
        if new != line:
            edits.append(NewText(line, new, Position(file, number)))
    return finding.upgraded_by(summary, *edits) if edits else finding
