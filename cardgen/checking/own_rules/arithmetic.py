"""Reckons with decimals as on paper, where binary fractions would make 0.3 // 0.1 give 2."""

import math
import operator
from collections.abc import Callable
from decimal import Decimal

DECIMALS = 9  # those that count, so that 1 / 3 * 3 is 1

Operation = Callable[[float, float], float]


def _in_decimals(operation: Callable[..., Decimal]) -> Operation:
    return lambda left, right: float(operation(Decimal(repr(left + 0)), Decimal(repr(right + 0))))


_add, _less, _times, _over = map(
    _in_decimals, (operator.add, operator.sub, operator.mul, operator.truediv)
)


def _divided(left: float, right: float) -> tuple[float, float]:
    """The whole quotient, and the remainder."""
    quotient = _over(left, right)
    if not round(_less(left, _times(round(quotient), right)), DECIMALS):
        return float(round(quotient)), 0.0
    return float(whole := math.floor(quotient)), _less(left, _times(whole, right))


def _power(left: float, right: float) -> float:
    return float(f"{left**right:.15g}")


def _exactly(of_whole_numbers: Operation, of_decimals: Operation) -> Operation:
    def exact(left: float, right: float) -> float:
        # With a 0 there is nothing to round, and a division by it must fail in the usual way.
        if right and (isinstance(left, float) or isinstance(right, float)):
            return of_decimals(left, right)
        return of_whole_numbers(left, right)

    return exact


ARITHMETIC = {
    "+": _exactly(operator.add, _add),
    "-": _exactly(operator.sub, _less),
    "*": _exactly(operator.mul, _times),
    "/": _exactly(operator.truediv, _over),
    "//": _exactly(operator.floordiv, lambda left, right: _divided(left, right)[0]),
    "%": _exactly(operator.mod, lambda left, right: _divided(left, right)[1]),
    "**": _exactly(operator.pow, _power),
}
