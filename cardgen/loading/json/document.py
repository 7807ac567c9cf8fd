"""JSON text to values. The standard decoder keeps no positions, so it reads only the scalars."""

import json
import re
from collections.abc import Iterator

from cardgen.loading.yaml.values import too_deep
from cardgen.model import limits
from cardgen.model.diagnostics import Fault, quote
from cardgen.model.positions import Position
from cardgen.model.written.values import Fields, Items, Text, Value

_SPACE = re.compile(r"\s*")
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)


def parse_json(text: str, file: str) -> Value:
    """Parses a JSON file, in which `null` becomes an empty text."""
    parser = _Parser(text, file)
    value = parser.value(0)
    if parser.peek():
        raise parser.expected("the end of the file", "put all the entries in one [list]")
    return value


class _Parser:
    def __init__(self, text: str, file: str) -> None:
        self.text, self.file = text, file
        self.index = self.values = 0
        self.line, self.line_start, self.counted = 1, 0, 0

    def peek(self) -> str:
        space = _SPACE.match(self.text, self.index)
        assert space
        self.index = space.end()
        return self.text[self.index : self.index + 1]

    def expected(self, what: str, hint: str = "check the commas, quotes and brackets") -> Fault:
        found = quote(self.text[self.index : self.index + 20]) if self.peek() else "the file's end"
        return Fault("json-syntax", f"JSON needs {what} here, not {found}", hint, self._position())

    def value(self, level: int) -> Value:
        opening, at = self.peek(), self._position()
        self.values += 1
        if self.values > limits.VALUES:
            message = f"this file is past the limit of {limits.VALUES:,} values"
            raise Fault("too-many-values", message, "split it into several files", at)
        if opening not in ("[", "{"):
            return self._scalar()
        if level >= limits.NESTING:
            raise too_deep(at)
        if opening == "[":
            return Items((self.value(level + 1) for _ in self._members("]")), at)
        fields = Fields((), at)
        for _ in self._members("}"):
            key = self._key(fields)
            fields[key] = self.value(level + 1)
        return fields

    def _members(self, closing: str) -> Iterator[None]:
        """Yields before each member of a list or an object. A comma after the last is allowed."""
        self.index += 1
        while self.peek() != closing:
            yield
            if self.peek() == ",":
                self.index += 1
            elif self.peek() != closing:
                raise self.expected(f"a comma or `{closing}`")
        self.index += 1

    def _key(self, fields: Fields) -> Text:
        if self.peek() != '"':
            raise self.expected('a key in "double quotes"')
        key = self._scalar()
        if key in fields:
            first = fields.position_of(key).line
            message = f"{quote(key)} is written twice; the first is on line {first}"
            raise Fault("duplicate-key", message, "remove one", key.position)
        if self.peek() != ":":
            raise self.expected("a colon")
        self.index += 1
        return key

    def _scalar(self) -> Text:
        at, start = self._position(), self.index
        try:
            read, self.index = _DECODER.raw_decode(self.text, self.index)
        except json.JSONDecodeError:
            hint = 'text stands in "double quotes", and a backslash in it is written twice'
            raise self.expected("a value", hint) from None
        text = Text(json.dumps(read) if isinstance(read, bool) else read or "", at)
        if _HALF_A_CHARACTER.search(text):
            raise Fault("json-syntax", "a `\\u` code here is only half of a character", None, at)
        text.quoted = True
        if self.text[start] != '"' and "." in text:
            text.is_decimal = True
        return text

    def _position(self) -> Position:
        if breaks := self.text.count("\n", self.counted, self.index):
            self.line += breaks
            self.line_start = self.text.rfind("\n", self.counted, self.index) + 1
        self.counted = self.index
        return Position(self.file, self.line, self.index - self.line_start + 1)
