"""What comes of an expression: a value that a card can print, or a breach of a check."""

from typing import Any

from jinja2 import Undefined

from cardgen.checking.own_rules.arithmetic import DECIMALS
from cardgen.checking.own_rules.operations import (
    LEFT_OUT,
    BadExpression,
    described,
    is_left_out,
    shown,
)
from cardgen.checking.own_rules.rule import Rule, Turn
from cardgen.checking.own_rules.variables import ENTRY, Scope
from cardgen.model import limits
from cardgen.model.diagnostics import Diagnostic, Finding, quote
from cardgen.model.entries import Several
from cardgen.model.fields import read_text
from cardgen.model.kinds import OwnCheck

_MOST_DIGITS = 15  # JSON's readers keep no more
_TOO_LARGE = 10**_MOST_DIGITS
_LONGEST_MESSAGE = 400
_MOST_TOLD = 6


def value_of(rule: Rule, scope: Scope) -> Any:
    """Works out a derived value for one entry, as plain JSON data."""
    turns = rule.turns(scope)
    if len(turns) > 1:
        return Several((_plain(rule.at(scope, turn)) for turn in turns), turns[0].by)
    value = rule.at(scope, turns[0])
    if type(value) is int and abs(value) < _TOO_LARGE:
        return value
    if not isinstance(value, list | tuple | range):
        return _plain(value)
    if len(value) > limits.LIST_LENGTH:
        message = f"it gives {len(value):,} items; the limit is {limits.LIST_LENGTH}"
        raise BadExpression(message)
    return list(map(_plain, value))


def _plain(value: object) -> object:
    if is_left_out(value):
        return None
    if isinstance(value, str):
        return " ".join(read_text(value, limits.NAME_LENGTH).split()) or None
    if not isinstance(value, int | float):
        hint = "a value is a number, a line of text, true or false, or one list of these"
        raise BadExpression(f"it gives {described(value)}", hint)
    if not abs(value) < _TOO_LARGE:
        raise BadExpression(f"it gives a number of more than {_MOST_DIGITS} digits")
    if isinstance(value, float):
        near = round(value, DECIMALS)
        return int(near) if near.is_integer() else float(f"{value:.{_MOST_DIGITS}g}")
    return value


def failing_turn(rule: Rule, scope: Scope) -> Turn | None:
    """`require: wave` fails if it is left out, but `wave > 1` cannot be told."""
    for turn in rule.turns(scope):
        result = rule.at(scope, turn)
        if not result and (result is LEFT_OUT or not isinstance(result, Undefined)):
            return turn
    return None


def breach(check: OwnCheck, rule: Rule, turn: Turn, scope: Scope, said: object) -> Diagnostic:
    """Reports a failed check at the first of the entry's fields that it reads."""
    record, required = scope.record, quote(check.require, 120)
    text = " ".join(said.split()) if isinstance(said, str) else ""
    if len(text) > _LONGEST_MESSAGE:
        text = text[: _LONGEST_MESSAGE - 1] + "…"
    if not text:
        text = f"{quote(record.name)} does not meet {required}"
    elif not text.startswith(record.name):
        text = f"{quote(record.name)}: {text}"
    read = [name for name in rule.read if name != ENTRY]
    single = turn.values(rule.singly, scope)
    told = [_told(name, single.get(name, scope[name])) for name in read[:_MOST_TOLD]]
    file, line, _ = check.require.position
    hint = "; ".join([f"{file}:{line} requires {required}", *told])
    field = tuple(name for name in read if name in record.written)[:1]
    return record.place(Finding(check.severity, "own-rule", text, field, hint))


def _told(name: str, value: object) -> str:
    if is_left_out(value) or value == []:
        return f"`{name}` is left out"
    return f"`{name}` is {quote(shown(value), 40)[1:-1]}"
