"""The program that each worker runs: it calls the functions that it is sent."""

import gc
import os
import shutil
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from cardgen.model.diagnostics import CardgenError
from cardgen.pipeline.workers.pipes import Pipe

# Layout makes objects by the million. At Python's own pace, collecting takes a fifth of the time.
_COLLECT_AFTER = (50_000, 4, 4)


def serve(scratch: str) -> NoReturn:
    """Answers calls until the build closes the pipe, or dies."""
    gc.set_threshold(*_COLLECT_AFTER)
    pipe = Pipe(sys.stdin.buffer, os.fdopen(os.dup(1), "wb"))
    os.dup2(2, 1)  # what a library prints must not pass for an answer
    try:
        while True:
            function, arguments, answered = pipe.receive()
            if answered:
                pipe.send(_outcome(function, arguments))
            else:
                with suppress(Exception):  # the work that it prepares for will fail too, and tell
                    function(*arguments)
                gc.freeze()
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
        os._exit(0)


def _outcome(
    function: Callable[..., object], arguments: tuple[object, ...]
) -> tuple[object, Exception | None]:
    try:
        return function(*arguments), None
    except CardgenError as problem:
        return None, problem
    except MemoryError:
        return None, CardgenError("a worker ran out of memory; try again with --jobs 1")
    except Exception:  # a bug, whose exception may not survive the pipe
        return None, RuntimeError(f"in a worker:\n{traceback.format_exc()}")
