"""Stops a library's Python code that runs too long, on any system and in any thread."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import thread_time

_CALLS_BETWEEN_LOOKS = 200


class Overtime(BaseException):
    """Not an Exception, which the code being stopped would catch."""


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Counts processor time, so that a busy machine refuses no more than an idle one."""
    deadline = thread_time() + seconds
    calls = 0

    def on_call(frame: object, event: str, argument: object) -> None:
        nonlocal calls
        calls += 1
        if not calls % _CALLS_BETWEEN_LOOKS and thread_time() > deadline:
            raise Overtime

    outer = sys.gettrace()
    sys.settrace(on_call)
    try:
        yield
    finally:
        sys.settrace(outer)
