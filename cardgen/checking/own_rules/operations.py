"""What an expression can do with values. Where Python would guess or repeat, these refuse."""

import math
import operator
from collections.abc import Callable, Iterable, Mapping
from decimal import ROUND_HALF_UP, Decimal
from functools import reduce
from typing import Any

from jinja2 import Undefined, UndefinedError

from cardgen.checking.own_rules.arithmetic import ARITHMETIC, DECIMALS
from cardgen.model.diagnostics import Fault, quote
from cardgen.model.entries import Several
from cardgen.model.written.values import fold

NUMBER = int, float
_MOST_LISTED = 20


class BadExpression(Fault):
    def __init__(self, cause: str, hint: str | None = None) -> None:
        super().__init__("bad-expression", cause, hint)


class _LeftOut(Undefined):
    """A field that is left out is false and empty. Any sum that uses it is left out too."""

    __slots__ = ()
    __abs__ = __floor__ = __ceil__ = Undefined._fail_with_undefined_error


LEFT_OUT = _LeftOut()


def is_left_out(value: object) -> bool:
    return value is None or isinstance(value, Undefined)


def is_number(value: object) -> bool:
    return isinstance(value, NUMBER)


def shown(value: object) -> str:
    """Writes a value as a message prints it."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{round(value, 3):z.12g}"
    if isinstance(value, list | tuple):
        more = ["…"] if len(value) > _MOST_LISTED else []
        return ", ".join([*(shown(_name_of(each)) for each in value[:_MOST_LISTED]), *more])
    return "" if is_left_out(value) else str(value)


def described(value: object) -> str:
    if is_left_out(value):
        return "a value that is left out"
    if isinstance(value, bool):
        return quote(shown(value))
    if is_number(value):
        return f"the number {quote(shown(value), 20)}"
    if isinstance(value, str):
        return f"the text {quote(value, 30)}"
    if isinstance(value, Mapping):
        return f"the table of {quote(shown(list(value)), 40)}"
    if isinstance(value, list | tuple):
        return f"the list {quote(shown(value), 30)}" if value else "an empty list"
    return "a function that lacks its `()`" if callable(value) else "a list"


def mismatch(sign: str, *operands: object) -> Fault:
    hint = "to reckon with a field, declare it as a number. Text takes quotes, and `~` joins it"
    if own := next((each.hint for each in operands if isinstance(each, Several)), None):
        hint = own
    elif any(isinstance(each, Mapping) for each in operands):
        hint = "name one part of the table, as in `table.part`"
    elif not all(isinstance(each, int | float | str) for each in operands):
        hint = "for a list, write `'Word' in list`, `list|length`, `list|max` or `list[0]`"
    message = f"`{sign}` cannot take {' and '.join(map(described, operands))}"
    return BadExpression(message, hint)


def _name_of(item: object) -> object:
    """A power or a held item goes by its name."""
    return item.get("name", item.get("item", item)) if isinstance(item, dict) else item


def _key(value: Any) -> Any:
    if isinstance(value, str):
        return value.casefold()
    return round(value, DECIMALS) if isinstance(value, float) else value


def _category(value: object) -> str:
    return "number" if is_number(value) else "text" if isinstance(value, str) else "list"


def equal(left: object, right: object, sign: str = "==") -> bool:
    if is_left_out(left) or is_left_out(right):
        return is_left_out(left) and is_left_out(right)
    if _category(left) != _category(right):
        raise mismatch(sign, left, right)
    return bool(_key(left) == _key(right))


def is_in(item: object, whole: Any) -> bool:
    if is_left_out(whole) or (is_left_out(item) and isinstance(whole, str)):
        return False
    if isinstance(item, str) and isinstance(whole, str):
        return _key(item) in _key(whole)
    if _category(whole) != "list" or not (is_left_out(item) or _category(item) != "list"):
        raise mismatch("in", item, whole)
    if isinstance(whole, Several) and isinstance(item, str):
        raise mismatch("in", item, whole)
    return any(equal(item, _name_of(each), "in") for each in whole)


def _ordering(sign: str, holds: Callable[[Any, Any], bool]) -> Callable[[Any, Any], bool]:
    def ordered(left: object, right: object) -> bool:
        if type(left) is int and type(right) is int:
            return holds(left, right)
        require_given(left, right)
        if not _category(left) == _category(right) != "list":
            raise mismatch(sign, left, right)
        return holds(_key(left), _key(right))

    return ordered


def require_given(*values: object) -> None:
    if any(map(is_left_out, values)):
        raise UndefinedError


# By the names of Jinja's operators.
COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "eq": equal,
    "ne": lambda left, right: not equal(left, right, "!="),
    "lt": _ordering("<", operator.lt),
    "lteq": _ordering("<=", operator.le),
    "gt": _ordering(">", operator.gt),
    "gteq": _ordering(">=", operator.ge),
    "in": is_in,
    "notin": lambda item, whole: not is_in(item, whole),
}


def part_of(table: Mapping[Any, Any], key: object) -> object:
    require_given(key)
    for loosen in (lambda each: _key(shown(each)), lambda each: fold(shown(each))):
        sought = loosen(key)
        for each, value in table.items():
            if sought and loosen(each) == sought:
                return value
    raise BadExpression(f"{described(table)} has no {quote(shown(key))}")


def _numbers(name: str, given: tuple[Any, ...], attribute: str | None) -> list[Any]:
    """Gives the numbers in one list or several values. As in a spreadsheet, blanks are skipped."""
    items: Iterable[Any] = given[0] if len(given) == 1 and _category(given[0]) == "list" else given
    if attribute:
        items = (part_of(each, attribute) for each in items)
    numbers = [each for each in items if not is_left_out(each)]
    for each in numbers:
        if not is_number(each):
            raise mismatch(name, each)
    return numbers


def _extreme(pick: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *given, attribute=None: pick(
        _numbers(pick.__name__, given, attribute), default=LEFT_OUT
    )


def _of_number(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    def checked(value: object, *args: Any, **kwargs: Any) -> Any:
        if not isinstance(value, NUMBER):
            require_given(value)
            raise mismatch(name, value)
        return function(_key(value), *args, **kwargs)

    return checked


def _round(value: float, precision: int = 0, method: str = "common") -> float:
    """A half goes up, as at the table. Python's goes to the even number."""
    if precision == 0 and method == "common":  # a half is exact in binary, so this is quicker
        whole = int(value)
        return whole + int(2 * (value - whole))
    ways = {"common": ROUND_HALF_UP, "ceil": "ROUND_CEILING", "floor": "ROUND_FLOOR"}
    if method not in ways or not isinstance(precision, int) or abs(precision) > DECIMALS:
        message = f"`round` takes up to {DECIMALS} decimals, and then 'ceil' or 'floor'"
        raise BadExpression(message)
    rounded = Decimal(repr(value + 0)).quantize(Decimal(1).scaleb(-precision), ways[method])
    return float(rounded) if precision > 0 else int(rounded)


def _as_number(value: Any) -> float:
    """Refuses a text that is no number, where Jinja's `int` and `float` would give 0."""
    require_given(value)
    try:
        return value if is_number(value) else float(value)
    except (TypeError, ValueError):
        raise BadExpression(f"{described(value)} is no number") from None


# Each of these functions is also a filter.
FUNCTIONS: dict[str, Callable[..., Any]] = {
    "min": _extreme(min),
    "max": _extreme(max),
    "sum": lambda *given, attribute=None: reduce(
        ARITHMETIC["+"], _numbers("sum", given, attribute) or [0]
    ),
    "len": len,
    "abs": _of_number("abs", abs),
    "round": _of_number("round", _round),
    "floor": _of_number("floor", math.floor),
    "ceil": _of_number("ceil", math.ceil),
    "int": lambda value: int(_key(_as_number(value))),
    "float": lambda value: float(_as_number(value)),
}
