"""Worker processes.

Each is a fresh Python that imports only cardgen. `multiprocessing` would either fork, which is
unsafe with threads and absent on Windows, or run the user's own script again. Each has a pipe of
its own: a shared one, as in `loky`, hangs the build if a worker is killed as it answers.
"""

import os
import shutil
import subprocess
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from queue import SimpleQueue
from tempfile import mkdtemp
from typing import Any, TypeVar

from cardgen.assets.program import own_command
from cardgen.model.diagnostics import CardgenError
from cardgen.pipeline.workers.pipes import Pipe

Task = TypeVar("Task")
Result = TypeVar("Result")

_AHEAD = 3  # results for each worker that may wait to be asked for
_WAKE = 0.2  # seconds; on Windows, Ctrl-C does not end a wait


class _Worker:
    def __init__(self) -> None:
        self._scratch = mkdtemp(prefix="cardgen-")  # ours to remove, however the worker ends
        try:
            self._process = subprocess.Popen(
                own_command("cardgen.pipeline.workers.worker:serve", self._scratch),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=os.environ | {"TMPDIR": self._scratch},
                # Ctrl-C is for the build, which then stops its workers.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except BaseException:
            shutil.rmtree(self._scratch, ignore_errors=True)
            raise
        assert self._process.stdout and self._process.stdin
        self._ends = self._process.stdout, self._process.stdin
        self._pipe = Pipe(*self._ends)

    def prepare(self, function: Callable[[], object]) -> None:
        with suppress(OSError):  # its first task reports a dead worker
            self._pipe.send((function, (), False))

    def call(self, function: Callable[[Any], Result], task: object) -> Result:
        result: Result
        try:
            self._pipe.send((function, (task,), True))
            result, problem = self._pipe.receive()
        except (EOFError, OSError):
            raise CardgenError(
                "a worker process died, perhaps for lack of memory; try again with --jobs 1"
            ) from None
        if problem:
            raise problem
        return result

    def kill(self) -> None:
        self._process.kill()

    def clear_up(self) -> None:
        for end in self._ends:
            with suppress(OSError):
                end.close()
        self._process.wait()
        shutil.rmtree(self._scratch, ignore_errors=True)


class Pool:
    def __init__(self, most: int) -> None:
        self._most = most
        self._workers: list[_Worker] = []
        self._idle: SimpleQueue[_Worker] = SimpleQueue()
        self._threads = ThreadPoolExecutor(most)  # each waits on one worker's pipe

    def __len__(self) -> int:
        return len(self._workers)

    def grow(self, size: int, prepare: Callable[[], object] | None = None) -> None:
        """Returns at once. If the system refuses a process, the pool stays as it is."""
        while len(self) < min(size, self._most):
            try:
                self._workers.append(worker := _Worker())
            except OSError:
                self._most = len(self)
                return
            if prepare:
                worker.prepare(prepare)
            self._idle.put(worker)

    def map(self, function: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        running: deque[Future[Result]] = deque()
        try:
            for task in tasks:
                running.append(self._threads.submit(self._call, function, task))
                if len(running) >= _AHEAD * len(self):
                    yield _result(running.popleft())
            while running:
                yield _result(running.popleft())
        finally:
            for future in running:
                future.cancel()

    def close(self) -> None:
        """Kills the workers at once, since they hold nothing that needs saving."""
        for worker in self._workers:
            worker.kill()
        try:
            self._threads.shutdown(cancel_futures=True)
        finally:
            for worker in self._workers:
                worker.clear_up()

    def _call(self, function: Callable[[Task], Result], task: Task) -> Result:
        worker = self._idle.get()
        try:
            return worker.call(function, task)
        finally:
            self._idle.put(worker)


def _result(future: Future[Result]) -> Result:
    while not future.done():
        wait([future], _WAKE)
    return future.result()
