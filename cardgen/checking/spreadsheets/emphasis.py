"""Turns the bold and italics of a workbook's cells into markup, in the fields that take it."""

import re
from contextlib import suppress

from cardgen.model import limits
from cardgen.model.diagnostics import Fault
from cardgen.model.entries import Model
from cardgen.model.fields import ValueType
from cardgen.model.markup import rich
from cardgen.model.structure import slots
from cardgen.model.written.tables import BOLD, ITALIC, Display, Row
from cardgen.model.written.values import Fields, Items, Text, Value

_STRETCHES = {BOLD: re.compile(b"[\2\3]+"), ITALIC: re.compile(b"[\1\3]+")}
_WORDS = re.compile(r"\S(?:.*\S)?")
_NAME = re.compile(r"([^\s.:!?,;]+(?: [^\s.:!?,;]+){0,6}[!?]?)(\.?)\s*")
_MARKED_NAME = re.compile(r"[^.\n]{0,30}(:| [-–—] )")
_MOST_TRIES = 40

Span = tuple[int, int, int]  # start, end and how many stars


def with_emphasis(entry: Fields, row: Row, model: type[Model]) -> Fields:
    """The entry is split into its fields first, so that stars cannot change where it splits."""
    styled = {c: each.display for c, each in row.cells.items() if each.display}
    if any(display.styles for display in styled.values()):
        _Marker(styled).value(entry, model)
    return entry


class _Marker:
    def __init__(self, displays: dict[int, Display]) -> None:
        self._displays = displays
        self._read = dict.fromkeys(displays, 0)  # how far into each cell its fields have come

    def value(self, value: Value, holds: ValueType | type[Model]) -> Value:
        if isinstance(value, Items):
            value[:] = [self.value(item, holds) for item in value]
        elif isinstance(holds, ValueType):
            return self._text(value, holds.is_prose) if isinstance(value, Text) else value
        elif isinstance(value, Fields):
            for key in value:
                if slot := slots(holds).get(key):
                    value[key] = self.value(value[key], slot.holds)
        else:
            with suppress(Fault):  # it is reported when the entry is normalised
                if isinstance(fields := holds.expand(value), Fields):
                    plain = dict(fields)
                    return value if self.value(fields, holds) == plain else fields
        return value

    def _text(self, text: Text, is_prose: bool) -> Text:
        column = text.position.column
        display = self._displays.get(column)
        if not display or (start := display.text.find(text, self._read[column])) < 0:
            return text
        self._read[column] = end = start + len(text)
        marked = _marked(text, display.styles[start:end]) if is_prose else text
        return text if marked == text else text.part(marked)


def _marked(text: str, styles: bytes) -> str:
    """Emphasis that markup cannot say, such as italics within a word, is left out."""
    if len(text) > limits.TEXT_LENGTH:
        return text
    spans = [
        (*words.span(), stars)
        for stars, stretches in _STRETCHES.items()
        for stretch in stretches.finditer(styles)
        for words in _WORDS.finditer(text, *stretch.span())
    ]
    if not _fits(text, spans):
        tried, spans = spans[:_MOST_TRIES], []
        for span in tried:
            spans += [span] * _fits(text, [*spans, span])
    return _starred(text, spans)


def _starred(text: str, spans: list[Span]) -> str:
    letters = [*text, ""]
    for start, end, stars in spans:
        for index in (start, end):
            letters[index] = "*" * stars + letters[index]
    return "".join(letters)


def _fits(text: str, spans: list[Span]) -> bool:
    """Whether the markup prints the same characters, and keeps the emphasis that was typed."""
    marked = _starred(text, spans)
    if len(marked) > limits.TEXT_LENGTH or str(rich(marked)) != str(rich(text)):
        return False
    pairs = zip(_styles(text), _styles(marked), strict=False)
    return not any(typed & ~both for typed, both in pairs)


def _styles(text: str) -> list[int]:
    return [run.bold * BOLD + run.italic * ITALIC for run in rich(text).runs for _ in run.text]


def with_named_powers(display: Display) -> Display:
    """Puts a colon after each power's name that is set apart from its text only by bold."""
    text, styles = display.text, display.styles
    if not styles or not styles[0] & BOLD or len(text) > limits.TEXT_LENGTH:
        return display
    if _MARKED_NAME.match(text):  # its writer marks names, so other bold is emphasis
        return display
    for stretch in reversed(list(_STRETCHES[BOLD].finditer(styles))):
        start, end = stretch.span()
        name, before = _NAME.fullmatch(text, start, end), text[:start].rstrip(" ")
        rest = text[end:].lstrip()
        line = rest.partition("\n")[0]
        starts = name and name[1][0].isupper() and before[-1:] in ("", "\n", ".")
        is_sentence = line[:1].isupper() and "." in line and not _MARKED_NAME.match(line)
        after = len(text) - len(rest)
        if name and starts and is_sentence and text[after - 1].isspace():
            text = f"{text[: name.end(1)]}: {rest}"
            styles = styles[: name.end(1)] + b"\0\0" + styles[after:]
    return display._replace(text=text, styles=styles)
