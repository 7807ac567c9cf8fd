"""Walking WeasyPrint's tree of laid-out boxes."""

from collections.abc import Iterator
from typing import Any

from weasyprint.layout.absolute import AbsolutePlaceholder

LayoutBox = Any


def children(box: LayoutBox) -> Iterator[LayoutBox]:
    for child in getattr(box, "children", ()):
        yield child._box if isinstance(child, AbsolutePlaceholder) else child


def descendants(box: LayoutBox) -> Iterator[LayoutBox]:
    stack = [box]
    while stack:
        yield (box := stack.pop())
        stack.extend(reversed(list(children(box))))
