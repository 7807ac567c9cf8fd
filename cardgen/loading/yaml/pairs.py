"""Adds a `field: value` pair to a mapping, unless YAML has made it something that was not meant."""

import re

from cardgen.model import limits
from cardgen.model.diagnostics import Finding, error, quote
from cardgen.model.values import Fields, Items, Text, Value


def is_next_entry(fields: Fields, key: Text) -> bool:
    return not fields.inline and len(fields) > 1 and key == next(iter(fields))


def add_pair(fields: Fields, key: Text, value: Value, line: str) -> Finding | None:
    """`line` is the key's line, if the mapping is in {braces}."""
    end = key.position.column - 1 + len(key) + 2 * key.quoted
    if fields.inline and value == "" and not line[end : end + 40].lstrip().startswith(":"):
        if tight := re.fullmatch(r"([^\W\d]\w*):(\S.*)", key):
            fields.setdefault(key.part(tight[1]), key.part(tight[2]))
            hint = f"write {quote(f'{tight[1]}: {tight[2]}')}"
            return error("yaml-syntax", "there is no space after this colon", hint=hint)
        if not fields and key.startswith("name "):
            fields[key.part("name")] = key.part(key.removeprefix("name "))
            return error("yaml-syntax", "there is no colon after `name`", hint="write `name: `")
        if fields:
            return _after_comma(fields, key, line)
    if key not in fields:
        fields[key] = value
        return None
    first = fields[key]
    message = f"{quote(key)} is written twice; the first is on line {fields.position_of(key).line}"
    if isinstance(first, Items) and isinstance(value, Items) and key.position.column == 1:
        fields[key] = Items((*first, *value), first.position)
        return error("duplicate-key", message, hint="move these entries up to the first list")
    hint = "remove one. If this starts a new entry, put `- ` before it"
    return error("duplicate-key", message, hint=hint)


def _after_comma(fields: Fields, rest: Text, line: str) -> Finding | None:
    name, before = next(reversed(fields.items()))
    start = rest.position.column - 1
    if isinstance(before, Text) and not before.quoted:
        between_digits = re.fullmatch(r"\d,\d", line[max(start - 2, 0) : start + 1])
        if between_digits and len(before) < limits.NAME_LENGTH:
            fields[name] = before.part(f"{before},{rest}")  # a number, such as 30,5
            return None
        if before.spoilt:
            return None
        fields[name] = before = before.part(before)
        before.spoilt = True
    fields.spoilt = True
    return error(
        "text-cut",
        f"inside {{braces}} a comma ends the text, so {quote(rest)} would be lost",
        hint="put the whole text in quotes. If this is a field, put `: ` after its name",
    )
