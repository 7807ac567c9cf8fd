"""The time and memory of one command, with every process that it starts."""

import os
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Event, Thread
from time import perf_counter

import psutil

MEMORY = "PSS" if psutil.LINUX else "RSS"
# An installed package has its bytecode, so a checkout must be allowed to keep its own.
AS_INSTALLED = {"PYTHONDONTWRITEBYTECODE": ""}


class BenchError(Exception):
    """A run failed or wrote the wrong thing, so its time means nothing."""


@dataclass(frozen=True)
class Figures:
    seconds: float
    memory: int
    file_bytes: int | None = None
    repeated_pictures: int | None = None
    layouts: float | None = None  # for each printed face


def measure(command: Sequence[str | Path], folder: Path, variables: Mapping[str, str]) -> Figures:
    samples, ended = [0], Event()
    start = perf_counter()
    with subprocess.Popen(
        command,
        cwd=folder,
        env={**os.environ, **AS_INSTALLED, **variables},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        watcher = Thread(target=_watch, args=(process.pid, samples, ended), daemon=True)
        watcher.start()
        output, _ = process.communicate()
    seconds = perf_counter() - start
    ended.set()
    watcher.join()
    if process.returncode:
        tail = output.decode(errors="replace")[-2000:]
        raise BenchError(f"exit status {process.returncode}\n{tail}")
    return Figures(seconds, max(samples))


def _watch(pid: int, samples: list[int], ended: Event) -> None:
    pause = 0.05
    while not ended.wait(pause):
        start = perf_counter()
        with suppress(psutil.Error):
            samples.append(memory_of(pid))
        # Reading PSS is not free: keep it to a small share of one core.
        pause = min(max(0.05, 40 * (perf_counter() - start)), 0.5)


def memory_of(pid: int) -> int:
    parent = psutil.Process(pid)
    return sum(map(_memory, [parent, *parent.children(recursive=True)]))


def _memory(process: psutil.Process) -> int:
    with suppress(psutil.Error):
        info = process.memory_full_info() if psutil.LINUX else process.memory_info()
        return int(getattr(info, MEMORY.lower()))
    return 0
