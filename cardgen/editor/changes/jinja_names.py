"""Finds and renames a variable in an expression, a message or a template, by Jinja's tokens."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from jinja2 import Environment, TemplateSyntaxError, nodes

_JINJA = Environment(keep_trailing_newline=True)
_NO_VARIABLE_AFTER = {".", "|", "is", "block", "endblock", "filter", "macro"}
_SILENT = ("whitespace", "comment")


class _Token(NamedTuple):
    type: str
    text: str
    start: int


class Unclear(Exception):
    """The text mentions the name, and its syntax does not say what is meant by it."""


@dataclass(frozen=True)
class Variable:
    is_meant: Callable[[str], bool]
    is_holder: Callable[[str], bool]  # of a mapping that has it too, as in `entry.cost`
    is_bare: bool = True  # False where the name alone means something else

    def is_in(self, source: str, is_expression: bool = False) -> bool:
        try:
            return any(self._spans(source, is_expression))
        except Unclear:
            return True

    def renamed(self, source: str, new: str, is_expression: bool = False) -> str:
        """Changes nothing but the name. Raises `Unclear`."""
        for start, end in sorted(self._spans(source, is_expression), reverse=True):
            source = source[:start] + new + source[end:]
        return source

    def _spans(self, source: str, is_expression: bool) -> Iterator[tuple[int, int]]:
        if not any(map(self.is_meant, re.findall(r"\w+", source))):
            return
        opening = "{{ " if is_expression and not source.lstrip().startswith("{{") else ""
        text = f"{opening}{source} }}}}" if opening else source
        try:
            names, tokens = _JINJA.parse(text).find_all(nodes.Name), list(_tokens(text))
            if self.is_bare and any(n.ctx != "load" and self.is_meant(n.name) for n in names):
                raise Unclear  # it sets a variable of that name itself
        except (TemplateSyntaxError, RecursionError):
            raise Unclear from None
        words = ["", "", "", *(each.text for each in tokens), ""]
        for index, (type, word, start) in enumerate(tokens):
            third, second, before, _, after = words[index : index + 5]
            start -= len(opening)
            if type == "string" and self.is_meant(word[1:-1]):
                is_got = (second, before) == ("get", "(") and self.is_holder(words[index - 1])
                if is_got or (before == "[" and third != "." and self.is_holder(second)):
                    yield start + 1, start + len(word) - 1
            elif type == "name" and self.is_meant(word) and after not in ("(", "="):
                is_held = before == "." and third != "." and self.is_holder(second)
                is_other = before in _NO_VARIABLE_AFTER or (second, before) == ("is", "not")
                if is_held or (self.is_bare and not is_other and before not in ("{%", "{%-")):
                    yield start, start + len(word)


def names_read(source: str, is_expression: bool) -> set[str]:
    """Its variables and their attributes. Text that cannot be parsed stands for itself."""
    is_bare = is_expression and not source.lstrip().startswith("{{")
    try:
        tree = _JINJA.parse(f"{{{{ {source} }}}}" if is_bare else source)
    except (TemplateSyntaxError, RecursionError):
        return {source}
    attributes = (each.attr for each in tree.find_all(nodes.Getattr))
    return {*attributes, *(each.name for each in tree.find_all(nodes.Name))}


def _tokens(text: str) -> Iterator[_Token]:
    """The lexer drops some spaces and evens out line ends, so each token is looked up again."""
    at = 0
    for _, type, word in _JINJA.lex(text):
        start = at
        for number, line in enumerate(word.split("\n")):
            found = text.index(line, at)
            start, at = start if number else found, found + len(line)
        if type not in _SILENT:
            yield _Token(type, word.strip() if type.endswith("begin") else word, start)
