"""Adds a `field: value` pair to a mapping, unless YAML has made it something that was not meant."""

import re

from cardgen.model import limits
from cardgen.model.diagnostics import Fault, quote
from cardgen.model.written.values import Fields, Text, Value


def add_pair(fields: Fields, key: Text, value: Value, line: str) -> None:
    """`line` is the key's line."""
    end = key.position.column - 1 + len(key) + 2 * key.quoted
    if fields.inline and value == "" and not line[end : end + 40].lstrip().startswith(":"):
        if re.fullmatch(r"[^\W\d]\w*:\S.*", key) or (not fields and key.startswith("name ")):
            message = f"{quote(key)} needs a colon and a space after the field's name"
            raise Fault("yaml-syntax", message, "write it as `field: value`", key.position)
        if fields:
            _rejoin_number(fields, key, line)
            return
    if key in fields:
        first = fields.position_of(key).line
        message = f"{quote(key)} is written twice; the first is on line {first}"
        hint = "join the two, or remove one. If this starts a new entry, put `- ` before it"
        raise Fault("duplicate-key", message, hint, key.position)
    fields[key] = value


def _rejoin_number(fields: Fields, rest: Text, line: str) -> None:
    """Inside {braces} a comma ends a value. Only a number, such as 30,5, is sure to go on."""
    name, before = next(reversed(fields.items()))
    start = rest.position.column - 1
    is_short = isinstance(before, Text) and not before.quoted and len(before) < limits.NAME_LENGTH
    if not (is_short and re.fullmatch(r"\d,\d", line[max(start - 2, 0) : start + 1])):
        message = f"inside {{braces}} a comma ends the text, so {quote(rest)} would be lost"
        hint = "put the whole text in quotes. If this is a field, put `: ` after its name"
        raise Fault("text-cut", message, hint, rest.position)
    fields[name] = Text(f"{before},{rest}", before.position)
