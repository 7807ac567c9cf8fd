"""How a value that the file does not have yet is written."""

import re
from dataclasses import dataclass

import yaml

from cardgen.rewriting.changes import OneLine, Value
from cardgen.rewriting.lines import Encoding
from cardgen.rewriting.steps import as_read
from cardgen.rewriting.yaml.nodes import Node

# What YAML forbids, what it takes for a line break, and what the loader takes for a space.
_ODD = re.compile(
    "[\0-\x08\x0b-\x1f\x7f-\xa0\u2028\u2029\ud800-\udfff\ufdd0\ufdd1\ufeff\ufffe\uffff]"
)
_NOT_PLAIN = re.compile(
    r"""^(?:[\s,\[\]{}#&*!|>'"%@`–—•·]|-\D|-$|[?:]|\.\.\.)|[\s:]$|: | #|[\t\n]"""
)
_NOT_PLAIN_IN_FLOW = re.compile(r"[,\[\]{}:?]")
_NUMBER = re.compile(r"[-+]?(0|[1-9][0-9]*)(\.[0-9]*[1-9])?")
_NUMBER_ELSEWHERE = re.compile(r"[-+]?(\d+|0o\d+|[\d.]+e[-+]?\d+)", re.IGNORECASE)  # in YAML 1.2
_ESCAPES = {"\n": r"\n", "\t": r"\t", "\r": r"\r", '"': r"\"", "\\": r"\\"}
_RESOLVER = yaml.resolver.Resolver()
_LONGEST_ITEM_IN_BRACKETS = 24


@dataclass(frozen=True)
class Speller:
    """`like` is always a value nearby, whose style is followed."""

    encoding: Encoding
    step: int  # how far a mapping is indented under its key
    dash: int  # and a list
    is_wary: bool = False  # double quotes, which suit any place, are used for any other style

    def inline(self, value: Value, like: Node | None = None, flow: bool = False) -> str:
        """Spells a value on one line. `flow` says that there are brackets around it."""
        if isinstance(value, list):
            items = (self.inline(each, model(like, 0), True) for each in value)
            return f"[{', '.join(items)}]"
        if isinstance(value, dict):
            pairs = (self.pair(key, each, model(like, key)) for key, each in value.items())
            return f"{{{', '.join(pairs)}}}"
        if value is None:
            return "null" if flow else ""
        text, style = str(as_read(value)), like.style if like else ""
        style = '"' if self.is_wary and like else style
        if not isinstance(value, str):
            return text
        if style == "'" and self.is_literal(text) and "\n" not in text:
            return f"'{self.escaped(text, style)}'"
        if style != '"' and self.is_plain(text, flow):
            return text
        return '"' + self.escaped(text, '"') + '"'

    def pair(self, key: str, value: Value, like: Node | None) -> str:
        return f"{self.inline(key, flow=True)}: {self.inline(value, like, True)}"

    def member(self, key: str | None, value: Value, column: int, like: Node | None) -> str:
        """A pair or, with no key, an item, for a line that is indented to the column already."""
        lead = "-" if key is None else f"{self.inline(key)}:"
        return lead + self.after_lead(value, column, key is None, like)

    def members(self, value: list[Value] | dict[str, Value], column: int, like: Node | None) -> str:
        pairs = value.items() if isinstance(value, dict) else ((None, each) for each in value)
        written = (self.member(key, each, column, model(like, key or 0)) for key, each in pairs)
        return ("\n" + " " * column).join(written)

    def after_lead(self, value: Value, column: int, is_item: bool, like: Node | None) -> str:
        """What follows the colon or the dash of a member that starts in the column."""
        if isinstance(value, str) and ("\n" in value or (like and like.is_block_text)):
            step = 2 if is_item else self.step
            if block := self.block_text(value, column + step, step):
                return f" {block}"
        if not isinstance(value, list | dict) or _suits_brackets(value, like):
            return f" {self.inline(value, like)}".rstrip(" ")
        if is_item:
            return " " + self.members(value, column + 2, like)
        column += self.dash if isinstance(value, list) else self.step
        return "\n" + " " * column + self.members(value, column, like)

    def block_text(self, text: str, indent: int, step: int) -> str | None:
        body = text.removesuffix("\n")
        if self.is_wary or not (self.is_literal(text) and body.strip()) or body.endswith("\n"):
            return None
        head = "|" + (str(step) if text[0].isspace() else "") + ("-" if body == text else "")
        return "\n".join([head, *(line and " " * indent + line for line in body.split("\n"))])

    def is_literal(self, text: str) -> bool:
        """Whether it can be written with no escape."""
        return not _ODD.search(text) and self.encoding.has(text)

    def is_plain(self, text: str, flow: bool) -> bool:
        if _NUMBER.fullmatch(text):
            return True
        if _NOT_PLAIN.search(text) or (flow and _NOT_PLAIN_IN_FLOW.search(text)):
            return False
        # cardgen would read `no` and `1.10` as text anyway. Other programs would not.
        tag = _RESOLVER.resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
        is_text = tag == _RESOLVER.DEFAULT_SCALAR_TAG and not _NUMBER_ELSEWHERE.fullmatch(text)
        return is_text and self.is_literal(text)

    def escaped(self, text: str, style: str) -> str:
        if style != '"':
            return text.replace("'", "''") if style == "'" else text
        return "".join(_ESCAPES.get(c) or (c if self.is_literal(c) else _code(c)) for c in text)


def _code(character: str) -> str:
    code = ord(character)
    return f"\\u{code:04X}" if code <= 0xFFFF else f"\\U{code:08X}"


def model(like: Node | None, step: str | int) -> Node | None:
    """The member whose style a new one follows."""
    return like.member(step) if like else None


def _suits_brackets(value: list[Value] | dict[str, Value], like: Node | None) -> bool:
    if not value:
        return True
    if like and like.members and like.kind == ("list" if isinstance(value, list) else "mapping"):
        return like.is_flow
    if isinstance(value, OneLine):
        return True
    return isinstance(value, list) and all(
        isinstance(text := as_read(each), str)
        and len(text) <= _LONGEST_ITEM_IN_BRACKETS
        and not re.search(r"[,:\n]", text)
        for each in value
    )
