"""Puts what a card says into the plain words of an object's description."""

import re
from collections.abc import Iterable, Iterator

from cardgen.model.markup import OwnSymbol, Rich, TextRun
from cardgen.model.pieces import Block, Face

# The game takes these for styles, colours and links, and has no way to escape a bracket.
_BBCODE = re.compile(
    r"\[(/?(?:[biusc]|sub|sup|url(?:=[^\]]*)?)|-|[\da-f]{2}|[\da-f]{6}|[\da-f]{8})\]", re.IGNORECASE
)
_LINES = ("attack", "others", "traits", "sentence", "sentences", "notes")
_NUMBERS = ("stats", "tiles")
_HEADING = "shared/blocks/heading.html"
_TABLES = ("shared/blocks/table.html", "shared/blocks/panel.html")


def without_bbcode(text: str) -> str:
    """Gives round brackets to whatever the game would swallow."""
    while (plain := _BBCODE.sub(r"(\1)", text)) != text:
        text = plain
    return text


def described(lines: Iterable[object]) -> str:
    return "\n".join(filter(None, (_words(line).strip() for line in lines)))


def face_lines(face: Face) -> Iterator[object]:
    """A face's words and labelled numbers. Its diagrams and grids stay on the picture."""
    yield from (face.context.get(key) for key in ("subtitle", "corner", "value"))
    for block in face.blocks:
        yield from _block_lines(block)


def _block_lines(block: Block) -> Iterator[object]:
    data = block.data
    if block.template in (_HEADING, *_TABLES) or "tiles" in data:
        yield data.get("title")
    for key in _LINES:
        said = data.get(key)
        yield from said if type(said) in (tuple, list) else (said,)  # type: ignore[misc]
    yield from (data.get(key) for key in _NUMBERS)
    if block.template in _TABLES and isinstance(rows := data["rows"], tuple):
        yield from (data.get("head"), *rows)
    if row := data.get("row"):
        yield row
    elif block.text:
        number = data.get("number")
        mark = f"{number}." if number else _words(data.get("bullet"))
        yield f"{mark} {_words(block.text)}"


def _words(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, Rich):
        return re.sub(r"\0(?=\w)", " ", "".join(map(_run, value.runs))).replace("\0", "")
    if hasattr(value, "label") and hasattr(value, "value"):
        return f"{_words(value.label)} {_words(value.value)}".strip()
    if isinstance(value, tuple | list):
        return " · ".join(filter(None, map(_words, value)))
    return str(value) if type(value) is int else ""


def _run(run: TextRun) -> str:
    """A symbol's name ends in a NUL, which becomes a space if a word follows at once."""
    if not run.symbol:
        return run.text
    return f"({run.badge.label if isinstance(run.badge, OwnSymbol) else run.text})\0"
