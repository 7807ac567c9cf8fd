"""The templates' sandbox, cut down to what a rule needs and always gives the same."""

from collections.abc import Callable
from typing import Any

from jinja2 import pass_context
from jinja2.runtime import Context
from jinja2.sandbox import safe_range

from cardgen.checking.own_rules import operations
from cardgen.checking.own_rules.operations import (
    COMPARISONS,
    LEFT_OUT,
    BadExpression,
    described,
    is_left_out,
    is_number,
    mismatch,
    need,
    part_of,
)
from cardgen.model.diagnostics import quote
from cardgen.sandbox import Bounded

_LARGEST = 1e30
COMPARED, CALLED = "_compared", "_called"
FUNCTIONS = {**operations.FUNCTIONS, "range": safe_range}
_JINJAS_FILTERS = (
    "capitalize", "count", "d", "default", "first", "format", "join", "last", "length", "list",
    "lower", "map", "reject", "rejectattr", "replace", "reverse", "select", "selectattr", "sort",
    "string", "title", "trim", "truncate", "unique", "upper", "wordcount",
)  # fmt: skip
_JINJAS_TESTS = ("defined", "undefined", "even", "odd", "divisibleby", "number", "true", "false")
_COMPARING_TESTS = {
    "eq": "eq", "==": "eq", "equalto": "eq", "ne": "ne", "!=": "ne", "in": "in",
    "lt": "lt", "<": "lt", "lessthan": "lt", "le": "lteq", "<=": "lteq",
    "gt": "gt", ">": "gt", "greaterthan": "gt", "ge": "gteq", ">=": "gteq",
}  # fmt: skip
_METHODS = {
    str: ("lower", "upper", "strip", "split", "startswith", "endswith", "count", "format"),
    list: ("count",),
    dict: ("get", "keys", "values"),
}


class Reckoner(Bounded):
    intercepted_binops = frozenset(("+", "-", "*", "/", "//", "**", "%"))

    def __init__(self) -> None:
        super().__init__(finalize=pass_context(lambda _, value: operations.shown(value)))
        self.globals.clear()
        kept = {n: f for n, f in self.filters.items() if n in _JINJAS_FILTERS or n[0] == "_"}
        ours = {name: self._watched(name, each) for name, each in FUNCTIONS.items()}
        self.filters = kept | {name: ours[name] for name in operations.FUNCTIONS}
        self.filters[COMPARED] = self._watched(COMPARED, _compared)
        self.filters[CALLED] = lambda name, *args, **kwargs: ours[name](*args, **kwargs)
        tests: dict[str, Any] = {name: self.tests[name] for name in _JINJAS_TESTS}
        tests |= {name: COMPARISONS[each] for name, each in _COMPARING_TESTS.items()}
        tests["none"] = is_left_out
        self.tests = {name: self._watched(name, each) for name, each in tests.items()}

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        need(left, right)
        if is_number(left) and is_number(right):
            return _sound(self.binop_table[operator], left, right)
        if operator == "*" and any(map(_would_mislead, (left, right))):
            raise mismatch(operator, left, right)
        try:
            return super().call_binop(context, operator, left, right)
        except TypeError:
            raise mismatch(operator, left, right) from None

    def getattr(self, obj: Any, attribute: str) -> Any:
        need(obj)
        if any(isinstance(obj, kind) and attribute in each for kind, each in _METHODS.items()):
            return super().getattr(obj, attribute)
        return self.getitem(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        need(obj, argument)
        if isinstance(obj, dict):
            return part_of(obj, argument)
        if isinstance(obj, list | tuple | str | range) and isinstance(argument, int):
            return obj[argument] if -len(obj) <= argument < len(obj) else LEFT_OUT
        raise BadExpression(f"{described(obj)} has no {quote(operations.shown(argument))}")


def _sound(operation: Callable[[Any, Any], Any], left: float, right: float) -> float:
    """A power is tried in floats first, where one that is too large fails at once."""
    trial = operation(float(left), float(right))
    if isinstance(trial, complex):
        raise BadExpression("it takes the root of a negative number")
    if not abs(trial) < _LARGEST:
        raise OverflowError
    result: float = operation(left, right)
    return result


def _would_mislead(value: object) -> bool:
    """`'★' * 3` is meant, but twice the text `3` would be 33, and twice a list a longer list."""
    if isinstance(value, str):
        return any(map(str.isdigit, value))
    return not is_number(value)


def _compared(left: object, *rest: Any) -> bool:
    for sign, right in zip(rest[::2], rest[1::2], strict=True):
        if not COMPARISONS[sign](left, right):
            return False
        left = right
    return True
