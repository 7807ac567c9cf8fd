"""The manual's pages, their code blocks and their links."""

import re
from textwrap import dedent
from typing import NamedTuple

from tests.support import ROOT

DOCS = ROOT / "docs"
README = ROOT / "README.md"
PAGES = [README, *sorted(DOCS.rglob("*.md"))]

_FENCE = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.DOTALL | re.MULTILINE)


class Block(NamedTuple):
    language: str
    text: str
    place: str


def blocks(page, *languages):
    text = page.read_text(encoding="utf-8")
    return [
        Block(found[2], dedent(found[3]), f"{page.name}:{len(text[: found.end(2)].splitlines())}")
        for found in _FENCE.finditer(text)
        if found[2] in languages
    ]


def prose(page):
    return _FENCE.sub("", page.read_text(encoding="utf-8"))


def links(page):
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    targets = re.findall(r"\]\(([^)\s]+)\)", text) + re.findall(r'<img src="([^"]+)"', text)
    return [target for target in targets if not re.match(r"\w+:", target)]


def anchors(page):
    """As GitHub makes them from the headings."""
    found = []
    for heading in re.findall(r"^#+ (.*)", prose(page), re.MULTILINE):
        words = re.sub(r"\]\([^)]*\)", "", heading).lower()
        slug = anchor = re.sub(r"[^\w -]", "", words).replace(" ", "-")
        repeats = 0
        while anchor in found:
            repeats += 1
            anchor = f"{slug}-{repeats}"
        found.append(anchor)
    return found
