"""The templates' sandbox, cut down to what a rule needs and always gives the same."""

from typing import Any

from jinja2 import pass_context
from jinja2.runtime import Context
from jinja2.sandbox import safe_range

from cardgen.checking.own_rules import operations
from cardgen.checking.own_rules.arithmetic import ARITHMETIC
from cardgen.checking.own_rules.operations import (
    COMPARISONS,
    LEFT_OUT,
    NUMBER,
    BadExpression,
    described,
    is_left_out,
    is_number,
    mismatch,
    part_of,
    require_given,
)
from cardgen.model.diagnostics import quote
from cardgen.sandbox import Bounded

_LARGEST = 1e30
COMPARED, CALLED = "_compared", "_called"
FUNCTIONS = {**operations.FUNCTIONS, "range": safe_range}
_OF_ONE_NUMBER = ("abs", "round", "floor", "ceil")  # they make nothing large, so go unwatched
_JINJAS_FILTERS = (
    "capitalize", "count", "d", "default", "first", "format", "join", "last", "length", "list",
    "lower", "map", "reject", "rejectattr", "replace", "reverse", "select", "selectattr", "sort",
    "string", "title", "trim", "truncate", "unique", "upper", "wordcount",
)  # fmt: skip
_JINJAS_TESTS = ("defined", "undefined", "even", "odd", "number", "true", "false")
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


class RuleSandbox(Bounded):
    intercepted_binops = frozenset(("+", "-", "*", "/", "//", "**", "%"))

    def __init__(self) -> None:
        super().__init__(finalize=pass_context(lambda _, value: operations.shown(value)))
        self.globals.clear()
        kept = {n: f for n, f in self.filters.items() if n in _JINJAS_FILTERS or n[0] == "_"}
        ours = {name: self.watched(name, each) for name, each in FUNCTIONS.items()}
        ours |= {name: FUNCTIONS[name] for name in _OF_ONE_NUMBER}
        self.filters = kept | {name: ours[name] for name in operations.FUNCTIONS}
        self.filters[CALLED] = lambda name, *args, **kwargs: ours[name](*args, **kwargs)
        self.filters[COMPARED] = self._compared
        tests: dict[str, Any] = {name: self.tests[name] for name in _JINJAS_TESTS}
        tests |= {name: COMPARISONS[each] for name, each in _COMPARING_TESTS.items()}
        tests["none"] = is_left_out
        tests["divisibleby"] = lambda value, num: not ARITHMETIC["%"](value, num)
        self.tests = {name: self.watched(name, each) for name, each in tests.items()}

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if isinstance(left, NUMBER) and isinstance(right, NUMBER):
            # A power is tried in floats first, where one that is too large fails at once.
            if operator == "**" and isinstance(float(left) ** right, complex):
                raise BadExpression("it takes the root of a negative number")
            is_whole = type(left) is int and type(right) is int
            result = (self.binop_table if is_whole else ARITHMETIC)[operator](left, right)
            if not -_LARGEST < result < _LARGEST:
                raise OverflowError
            return result
        require_given(left, right)
        if operator == "*" and any(map(_would_mislead, (left, right))):
            raise mismatch(operator, left, right)
        try:
            return super().call_binop(context, operator, left, right)
        except TypeError:
            raise mismatch(operator, left, right) from None

    def getattr(self, obj: Any, attribute: str) -> Any:
        require_given(obj)
        if any(isinstance(obj, kind) and attribute in each for kind, each in _METHODS.items()):
            return super().getattr(obj, attribute)
        return self.getitem(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        require_given(obj, argument)
        if isinstance(obj, dict):
            return part_of(obj, argument)
        if isinstance(obj, list | tuple | str | range) and isinstance(argument, int):
            return obj[argument] if -len(obj) <= argument < len(obj) else LEFT_OUT
        raise BadExpression(f"{described(obj)} has no {quote(operations.shown(argument))}")

    def _compared(self, left: object, *rest: Any) -> bool:
        while rest:
            sign, right, rest = rest[0], rest[1], rest[2:]
            if not (isinstance(left, NUMBER) and isinstance(right, NUMBER)):
                self.weighed((left, right))
            if not COMPARISONS[sign](left, right):
                return False
            left = right
        return True


def _would_mislead(value: object) -> bool:
    """`'★' * 3` is meant, but twice the text `3` would be 33, and twice a list a longer list."""
    if isinstance(value, str):
        return any(map(str.isdigit, value))
    return not is_number(value)
