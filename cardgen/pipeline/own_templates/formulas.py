"""`formula` lets a set's own template reckon and write values as a layout does."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, cast

from cardgen.checking.layouts.units import bare_number
from cardgen.checking.layouts.values import filled, holds, written
from cardgen.checking.own_rules.jinja_environment import RuleSandbox
from cardgen.checking.own_rules.operations import is_left_out
from cardgen.checking.own_rules.rule import Rule
from cardgen.checking.own_rules.variables import readable
from cardgen.model import limits
from cardgen.model.diagnostics import Fault
from cardgen.model.entries import Several
from cardgen.model.fields import ValueType, read_whole
from cardgen.model.kinds import is_signed
from cardgen.model.layouts import NO_COLOR, PAINTS, THEME_COLORS, Box, Decimals
from cardgen.model.lengths import MM
from cardgen.model.looks import Palette
from cardgen.model.markup import Rich, Symbols, rich
from cardgen.model.positions import Position
from cardgen.model.sets import CardSet, Record
from cardgen.model.structure import slots
from cardgen.model.typed_lines import TypedLine, read_lines
from cardgen.model.words import Words
from cardgen.model.written.values import Text

_PLACE = re.compile("%([s%])")


class _Markup(str):
    """A text whose stars mean emphasis."""


class _AsWritten:
    """The template passes each name that a formula reads, so none is looked up."""

    def meant(self, word: str, source: str) -> str:
        return word

    def choice(self, name: str, word: str) -> str:
        return word

    def respelt(self, source: str) -> None:
        return None


class _Given(dict[str, Any]):
    has_several = True


@dataclass(frozen=True)
class Formula:
    symbols: Symbols
    palette: Palette
    values: Mapping[str, object]  # what a formula reads in a handier form than `entry` has
    entry_id: str
    _words: Words = field(repr=False)  # the face's look has its language

    def __call__(self, source: str, /, **values: Any) -> Any:
        rule, sandbox = _compiled(source)
        sandbox.start()
        given: Any = _Given({name: readable(each) for name, each in values.items()})
        results = [rule.at(given, turn) for turn in rule.turns(given)]
        if len(results) > 1:
            return Several(results, "") if any(results) else Several((), "")
        (result,) = results
        return None if is_left_out(result) else self.prose(result)

    def holds(self, value: object) -> bool:
        return holds(value)

    def prose(self, value: object) -> object:
        return _Markup(value) if isinstance(value, str) else value

    def text(self, pattern: str, *values: Any) -> Rich:
        texts = [
            "+" * is_signed(each) + written(each, self._words, False, not isinstance(each, _Markup))
            for each in values
        ]
        return rich(filled(_between(pattern), texts, as_markup=True).strip(), self.symbols)

    def lines(self, text: Rich) -> list[TypedLine]:
        if not any("\n" in run.text for run in text.runs):
            return [TypedLine(text)]
        lines = read_lines(text)
        return [each._replace(bullet="•") if each.bullet in ("-", "*") else each for each in lines]

    def setting(self, key: str, pattern: str, *values: Any, unit: float = MM) -> object:
        """Reads a filled pattern as a box reads this key, in a `unit` of so many points."""
        texts = [written(each, None) for each in values]
        if not (text := filled(_between(pattern), texts, as_markup=False).strip()):
            return None
        value = cast(ValueType, slots(Box)[key].holds)(Decimals(bare_number(key, text, unit)))
        if key in PAINTS and value in (*THEME_COLORS, NO_COLOR):
            return getattr(self.palette, str(value), None)
        return value

    def repeats(self, value: Any) -> Any:
        if isinstance(value, str):
            value = read_whole(value, -(10**9), 10**9)
        items = range(1, int(value) + 1) if isinstance(value, int | float) else value or ()
        if len(items) > limits.REPEATS:
            message = f"a box is drawn {len(items):,} times; the limit is {limits.REPEATS}"
            raise Fault("list-too-long", message, "print the number as text")
        return items


def formula_for(record: Record[Any], card_set: CardSet, palette: Palette) -> Formula:
    symbols = {**card_set.symbols, **record.symbols}
    return Formula(
        symbols, palette, dict(record.entry.in_expressions()), str(record.id), card_set.words
    )


@lru_cache(maxsize=512)
def _compiled(source: str) -> tuple[Rule, RuleSandbox]:
    rule, sandbox = Rule("", Text(source, Position("", 1, 1))), RuleSandbox()
    rule.compile(cast(Any, _AsWritten()), sandbox, is_message="{%" in source)
    return rule, sandbox


def _between(pattern: str) -> list[str]:
    """The words on either side of each `%s`."""
    first, *rest = _PLACE.split(pattern)
    words = [first]
    for sign, after in zip(rest[::2], rest[1::2], strict=True):
        if sign == "s":
            words.append(after)
        else:
            words[-1] += f"%{after}"
    return words
