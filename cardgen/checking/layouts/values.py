"""Works out the `{{ }}` and the expressions of a box, as a set's formulas are."""

import re
from collections.abc import Callable, Iterable, Sequence
from time import perf_counter, thread_time
from typing import Any

from cardgen.checking.own_rules.jinja_environment import RuleSandbox
from cardgen.checking.own_rules.operations import (
    LEFT_OUT,
    BadExpression,
    described,
    is_left_out,
    shown,
)
from cardgen.checking.own_rules.rule import Rule
from cardgen.checking.own_rules.variables import KnownNames, Scope
from cardgen.model import limits
from cardgen.model.diagnostics import Fault
from cardgen.model.entries import Several, Unread
from cardgen.model.fields import ValueType
from cardgen.model.kinds import is_signed
from cardgen.model.positions import Position
from cardgen.model.sets import CardSet, Record, Section
from cardgen.model.structure import slots
from cardgen.model.words import Words
from cardgen.model.written.values import Text, fold
from cardgen.sandbox import SECONDS, Runaway

OF_A_REPEAT = ("index", "item")
_ABSENT = "(absent)"  # stands for a name that a bundled layout reads, and the section lacks
BRACED = re.compile(r"\{\{(?!\{)(.*?)\}\}", re.DOTALL)
_WORDS_OF_JINJA = ("true", "false", "none")
_AS_MARKUP = re.compile(r"[\\*]")
_HOLE = "\0"  # where a value came out empty
_EMPHASISED_HOLE = re.compile(rf"(\*{{1,3}}){_HOLE}[{_HOLE}.:, ]*\1")
_EMPTIED_LINE = re.compile(rf"^[ {_HOLE}]*{_HOLE} *(\n|$)", re.MULTILINE)
_DECIMALS = 2

Getter = Callable[[Scope], Any]


def holds(value: object) -> bool:
    """Whether a `when` holds. A column of yes and no is often declared as a line of text."""
    if isinstance(value, Several):
        return any(map(holds, value))
    return bool(value) and not (isinstance(value, str) and value.lower() in ("no", "false"))


class _Names(KnownNames):
    def __init__(self, section: Section[Any], stats: Iterable[str], lenient: bool) -> None:
        super().__init__(section, stats)
        self.lenient = lenient

    def meant(self, word: str, source: str) -> str:
        try:
            return super().meant(word, source)
        except BadExpression as fault:
            if self.lenient:
                return _ABSENT
            raise Fault("unknown-field", str(fault), fault.finding.hint) from None

    def choice(self, name: str, word: str) -> str:
        return word if self.lenient else super().choice(name, word)


class _NoNames(_Names):
    def meant(self, word: str, source: str) -> str:
        return _ABSENT


class Clock:
    """Holds all of a set's expressions to the time that formulas get."""

    def __init__(self) -> None:
        self.sandbox, self.left = RuleSandbox(), float(SECONDS)
        self._started, self._runs = thread_time(), 0

    def spend(self, seconds: float) -> None:
        self._runs += 1
        self.left = min(self.left + limits.RULE_MILLISECONDS / 1000 - seconds, SECONDS)
        if self.left < 0:
            # The wall clock is quicker to read, but on a busy machine it is not the measure.
            earned = SECONDS + self._runs * limits.RULE_MILLISECONDS / 1000
            if thread_time() - self._started > earned:
                raise Runaway("takes too long over so many entries")
            self.left = SECONDS / 10


class Reckoner:
    """Compiles the expressions of one section. A name alone is read with no Jinja."""

    def __init__(self, card_set: CardSet, records: Sequence[Record[Any]], clock: Clock) -> None:
        self.section, self.words, self.clock = records[0].section, card_set.words, clock
        self.slots = slots(self.section.model)
        stats = list(dict.fromkeys(name for each in records for name in each.derived))
        stats += records[0].entry.in_expressions()
        taken = set(map(fold, (*self.slots, *stats)))
        given = {"set_title": card_set.title, "game_title": card_set.game.title}
        given |= dict.fromkeys(OF_A_REPEAT, LEFT_OUT)  # type: ignore[arg-type]
        self.given = {name: each for name, each in given.items() if fold(name) not in taken}
        self._names = [_Names(self.section, [*stats, *self.given], each) for each in (False, True)]
        self.read: set[str] = set()  # the names in what was compiled since it was cleared

    def forget_names(self) -> None:
        """From now on, any name is taken for one that the section lacks."""
        self._names = [_NoNames(self.section, (), lenient=True)] * 2

    def scope(self, record: Record[Any]) -> Scope:
        self.clock.sandbox.start()
        scope = Scope(record, ())
        scope.update(self.given)
        if record.entry.name:
            scope["name"] = record.printed_name
        if record.no_art:
            scope["art"] = LEFT_OUT
        return scope

    def meant(self, word: str) -> str | None:
        """The field or value that a word means, if the section has it."""
        name = self._names[True].meant(word, word)
        return None if name == _ABSENT else name

    def expression(self, source: str, position: Position, lenient: bool) -> Getter:
        return self._compiled(source.strip(), position, lenient, is_message=False)[0]

    def _compiled(
        self, source: str, position: Position, lenient: bool, is_message: bool
    ) -> tuple[Getter, str | None]:
        """Also gives the field or value, if the expression is only that."""
        names = self._names[lenient]
        if source.isidentifier() and source.lower() not in _WORDS_OF_JINJA:
            self.read.add(name := names.meant(source, source))
            return (lambda scope: scope[name]), name
        rule = Rule("", Text(source, position))
        rule.compile(names, self.clock.sandbox, is_message)
        self.read.update(rule.read)

        def get(scope: Scope) -> Any:
            started = perf_counter()
            try:
                values = [rule.at(scope, turn) for turn in rule.turns(scope)]
                self.clock.spend(perf_counter() - started)
            except Runaway as runaway:
                rule.expression = None  # each further entry would take as long
                hint = "look for a power, a range or a repetition that is far too large"
                raise BadExpression(f"it {runaway.cause}", hint) from None
            return values[0] if len(values) == 1 else Several(values, "")

        if self.clock.left < 0:
            raise Unread(source)
        return get, None

    def filling(
        self, source: str, position: Position, lenient: bool, as_markup: bool
    ) -> Callable[[Scope], str]:
        """Gives what fills in a value's braces. It gives "" if there is nothing to show."""
        if "{%" in source:
            whole, _ = self._compiled(source, position, lenient, is_message=True)
            return lambda scope: self._written(whole(scope), None, scope, as_markup).strip()
        first, *rest = BRACED.split(source)
        fixed = "".join((first, *rest[1::2]))
        if "{{" in fixed:
            raise BadExpression("a `{{` is not closed", "end the value with `}}`")
        parts = [self._compiled(each.strip(), position, lenient, False) for each in rest[::2]]
        words = first, *rest[1::2]

        def fill(scope: Scope) -> str:
            values = [self._written(get(scope), name, scope, as_markup) for get, name in parts]
            return filled(words, values, as_markup)

        return fill

    def _written(self, value: Any, name: str | None, scope: Scope, as_markup: bool) -> str:
        slot = self.slots.get(name or "")
        if not as_markup:
            return written(value, None)
        is_prose = bool(slot and isinstance(slot.holds, ValueType) and slot.holds.is_prose)
        sign = "+" if slot and is_signed(getattr(scope.record.entry, slot.attribute)) else ""
        text = written(value, self.words, is_prose, is_plain=bool(slot) and not is_prose)
        return text and sign + text


def filled(words: Sequence[str], values: Sequence[str], as_markup: bool) -> str:
    """Puts each value between two of the words, and tidies up after those that are empty."""
    pairs = zip(values, words[1:], strict=True)
    text = words[0] + "".join((value or _HOLE) + after for value, after in pairs)
    if len(text) > limits.ENTRY_TEXT_LENGTH:
        message = f"it has {len(text):,} characters; the limit is "
        raise Fault("text-too-long", f"{message}{limits.ENTRY_TEXT_LENGTH:,}")
    if all(values):
        return text
    if not (any(values) or (as_markup and any(map(str.isalnum, "".join(words))))):
        return ""
    text = _EMPTIED_LINE.sub("", _EMPHASISED_HOLE.sub(_HOLE, text))
    return text.replace(_HOLE, "").strip()


def written(value: Any, words: Words | None, is_prose: bool = False, is_plain: bool = False) -> str:
    """Writes a value as markup, or with no `words`, for a path, a colour or a length."""
    if isinstance(value, str):
        # A name or a line takes symbols, but its stars are only stars.
        return _AS_MARKUP.sub(r"\\\g<0>", value) if is_plain else value
    if is_left_out(value):
        return ""
    if isinstance(value, list | tuple | range):
        if len(value) > limits.LIST_LENGTH:
            message = f"it gives {len(value):,} items; the limit is {limits.LIST_LENGTH}"
            raise BadExpression(message)
        between = "\n" if is_prose else " / " if isinstance(value, Several) else ", "
        items = (written(each, words, is_prose, is_plain) for each in value)
        return between.join(filter(None, items))
    if isinstance(value, dict) and (called := value.get("name") or value.get("item")):
        return written(called, words, is_prose, is_plain)
    if not isinstance(value, int | float):
        hint = "name one part of it, as in `table.part`"
        raise BadExpression(f"it gives {described(value)}, which cannot be printed", hint)
    if isinstance(value, bool):
        return shown(value)
    if isinstance(value, int) and (value >= 0 or not words):
        return str(int(value))
    return words.number(value, _DECIMALS) if words else f"{value:z.6f}".rstrip("0").rstrip(".")
