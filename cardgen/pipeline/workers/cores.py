"""How many workers this machine can keep busy."""

import os
from contextlib import suppress
from math import ceil
from pathlib import Path

_MOST = 8  # more would wait for the build's own reading and writing
_BYTES_EACH = 512 * 2**20  # of the machine's memory; a worker takes about half of it
_LIMITS = Path("/sys/fs/cgroup")  # a container's, on Linux


def default_jobs() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    bounds = [_MOST, len(affinity(0)) if affinity else os.cpu_count() or 1]
    with suppress(OSError, ValueError):
        quota, period = map(int, (_LIMITS / "cpu.max").read_text().split())
        bounds.append(ceil(quota / period))
    with suppress(OSError, ValueError):
        bounds.append(int((_LIMITS / "memory.max").read_text()) // _BYTES_EACH)
    with suppress(OSError, ValueError, AttributeError):  # Windows has no sysconf
        bounds.append(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // _BYTES_EACH)
    return max(1, min(bounds))
