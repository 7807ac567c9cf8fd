"""Writes the values of a box as a template's Jinja. Words of the user's only ever go in quotes."""

import json
import re
from typing import Any

from jinja2 import Environment, nodes

from cardgen.checking.layouts.units import IN_LAYOUTS_UNIT
from cardgen.checking.layouts.values import BRACED, Reckoner
from cardgen.checking.own_rules.variables import ENTRY
from cardgen.model.fields import ValueType
from cardgen.model.lengths import MM
from cardgen.model.sets import Record

_SIMPLE = re.compile(r"(not +)?([^\W\d]\w*)( +is +(?:not +)?none)?")
_WORDS_OF_JINJA = ("true", "false", "none")


def quoted(value: object) -> str:
    if isinstance(value, float):
        return f"{round(value, 3):z.10g}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(quoted, value))}]"
    return "none" if value is None else json.dumps(value, ensure_ascii=False)


class Expressions:
    """Those of one section, which `record` stands for."""

    def __init__(self, reckoner: Reckoner, record: Record[Any], has_breaks: bool) -> None:
        self.reckoner, self.record = reckoner, record
        self.has_breaks = has_breaks  # whether a name was typed on several lines
        self.in_repeat = False

    def variable(self, word: str) -> str:
        name, given = self.reckoner.meant(word), self.reckoner.given
        if name is None or name == ENTRY:
            return name or "none"
        if name in given and name in ("index", "item"):
            return {"index": "loop.index", "item": "item"}[name] if self.in_repeat else "none"
        if name in given:
            return quoted(given[name])
        if name == "name" and self.has_breaks:
            return "(entry.name and name)"
        if name == "id":
            return "formula.entry_id"
        is_added = any(f.name == name for a in self.record.section.additions for f in a.fields)
        holder = "entry" if is_added or name in self.reckoner.slots else "derived"
        if not is_added and name in self.record.derived:
            holder = "derived"
        if not is_added and name in self.record.entry.in_expressions():
            holder = "formula.values"
        is_word = name.isidentifier() and name.isascii()
        return f"{holder}.{name}" if is_word else f"{holder}[{quoted(name)}]"

    def value(self, source: str) -> str:
        """Jinja compares, rounds and treats a left-out field otherwise than a formula does."""
        source = source.strip()
        if "{%" not in source and (braced := BRACED.fullmatch(source)):
            source = braced[1].strip()
        if source.isdecimal() and source.isascii():
            return str(int(source))
        if (simple := _SIMPLE.fullmatch(source)) and simple[2].lower() not in _WORDS_OF_JINJA:
            return f"{simple[1] or ''}{self.variable(simple[2])}{simple[3] or ''}"
        tree = Environment().parse(source if "{%" in source else f"{{{{ {source} }}}}")
        called = {id(each.node) for each in tree.find_all(nodes.Call)}
        words = dict.fromkeys(n.name for n in tree.find_all(nodes.Name) if id(n) not in called)
        passed = (f"{word}={self.variable(word)}" for word in words)
        return f"formula({', '.join((quoted(source), *passed))})"

    def text(self, source: str) -> str:
        return f"formula.text({self._arguments(source, as_markup=True)})"

    def setting(self, key: str, source: str, unit: float = MM) -> str:
        given = self._arguments(source, as_markup=False)
        if key in IN_LAYOUTS_UNIT and unit != MM:
            given += f", unit={unit:.6g}"
        return f"formula.setting({quoted(key)}, {given})"

    def picture(self, source: str) -> str:
        """A picture field is given whole, with its framing and its own folder."""
        braced = BRACED.fullmatch(source.strip())
        word = braced[1].strip() if braced else ""
        name = self.reckoner.meant(word) if word.isidentifier() else None
        if name == "art":
            return "entry.art and art"
        kind = self.record.section.kind
        holders = (*([kind] if kind else ()), *self.record.section.additions)
        pictures = (f.name for each in holders for f in each.fields if f.type == "picture")
        return str(name) if name in pictures else self.setting("picture", source)

    def _arguments(self, source: str, as_markup: bool) -> str:
        pieces = ["", source, ""] if "{%" in source else BRACED.split(source)
        pattern = "%s".join(each.replace("%", "%%") for each in pieces[::2])
        values = (self._marked(each) if as_markup else self.value(each) for each in pieces[1::2])
        return ", ".join((quoted(pattern), *values))

    def _marked(self, source: str) -> str:
        value, word = self.value(source), source.strip()
        if not word.isidentifier():
            return value
        slot = self.reckoner.slots.get(self.reckoner.meant(word) or "")
        if slot and not (isinstance(slot.holds, ValueType) and slot.holds.is_prose):
            return value
        if slot and slot.many:
            value += ' | join("\\n")'
        return f"formula.prose({value})"
