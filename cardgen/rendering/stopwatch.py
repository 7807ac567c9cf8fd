"""Stops a library's Python code that runs too long, on any system and in any thread."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import thread_time
from types import FrameType

_CALLS_BETWEEN_LOOKS = 200
_CALLS_TO_CLEAN_UP = 50_000


class Overtime(BaseException):
    """This is not an Exception, because the code being stopped would catch that."""


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Counts processor time, so that a busy machine refuses no more than an idle one."""
    deadline = thread_time() + seconds
    calls = 0

    def on_call(frame: FrameType, event: str, argument: object) -> None:
        nonlocal calls
        calls += 1
        if calls < _CALLS_BETWEEN_LOOKS:
            return
        calls = 0
        if thread_time() > deadline and not _is_leaving(frame):
            calls = -_CALLS_TO_CLEAN_UP
            if sys.getprofile() is None:  # a host's cProfile could not be put back
                sys.setprofile(watch_again)
            raise Overtime

    def watch_again(*_: object) -> None:
        """Raising ends the tracing, and a finaliser swallows what is raised in it."""
        sys.settrace(on_call)

    outer = sys.gettrace()
    sys.settrace(on_call)
    try:
        yield
    finally:
        if sys.getprofile() is watch_again:
            sys.setprofile(None)
        sys.settrace(outer)


def _is_leaving(frame: FrameType) -> bool:
    """A stop on the way out of the limit would leave it on for good."""
    return frame.f_globals.get("__name__") in ("contextlib", __name__)
