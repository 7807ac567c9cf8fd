"""Where a run's faces and images are made: from the cache, in this process, or by workers."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from functools import cached_property
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING, Self

from cardgen.model.pieces import Face
from cardgen.model.printed.drawings import Rendered
from cardgen.model.written.sources import Source
from cardgen.pipeline.options import Request
from cardgen.rendering.batch import Drawn, draw, draw_here, is_loaded, load, render_faces

if TYPE_CHECKING:
    from cardgen.formats.images import ImageJob
    from cardgen.pipeline.workers.pool import Pool
    from cardgen.rendering.cache.faces import FaceCache

FACES_A_WORKER = 16  # with fewer faces, a worker costs more to start than it saves
_HEAD_START = 4  # a worker needs this many times more once this process has loaded the engine
_BYTES_A_FACE = 600  # of a set's file, roughly
_LONGEST_CHUNK = 24
_MOST = 8  # more workers would only wait for the build's own reading and writing
_BYTES_EACH = 512 * 2**20  # of the machine's memory; a worker takes about half of it
_LIMITS = Path("/sys/fs/cgroup")  # a container's, on Linux


class RenderSession:
    """Opens the cache and starts workers only when they are needed, and closes both."""

    def __init__(self, request: Request) -> None:
        self._request = request
        self._jobs = (request.jobs or default_jobs()) if sys.executable else 1
        self._pool: Pool | None = None
        self._closing = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self._closing.close()

    def expect(self, sources: Iterable[Source]) -> None:
        """Start workers for large sets that the cache cannot hold yet, to load while we read."""
        size = 0
        for source in sources if self._jobs > 1 and not self._request.only else ():
            subject = repr((os.path.realpath(source.path), self._request.language))
            if not self._cache or self._cache.first_sight(subject):
                with suppress(OSError):
                    size += source.path.stat().st_size
        self._workers_for_faces(size // _BYTES_A_FACE)

    def render(self, faces: Sequence[Face]) -> Iterator[Rendered]:
        return render_faces(faces, self._cache, self._draw)

    def map_images(
        self, make: Callable[["ImageJob"], bytes], jobs: Sequence["ImageJob"]
    ) -> Iterable[bytes]:
        pool = self._workers(min(len(jobs), sum(len(job.faces) for job in jobs) // FACES_A_WORKER))
        return pool.map(make, jobs) if pool else map(make, jobs)

    def _draw(self, faces: Sequence[Face]) -> Iterator[Drawn]:
        pool = self._workers_for_faces(len(faces))
        if not pool:
            return draw_here(faces)
        return (each for chunk in pool.map(draw, _chunks(faces, len(pool))) for each in chunk)

    def _workers_for_faces(self, count: int) -> "Pool | None":
        each = FACES_A_WORKER * (_HEAD_START if is_loaded() else 1)
        return self._workers(count // each, load)

    def _workers(self, wanted: int, prepare: Callable[[], object] | None = None) -> "Pool | None":
        if min(wanted, self._jobs) > 1:
            if self._pool is None:
                from cardgen.pipeline.workers.pool import Pool

                self._pool = Pool(self._jobs)
                self._closing.callback(self._pool.close)
            self._pool.grow(wanted, prepare)
        return self._pool

    @cached_property
    def _cache(self) -> "FaceCache | None":
        if not self._request.cache:
            return None
        try:
            from cardgen.rendering.cache.faces import FaceCache
        except ImportError:  # a Python that was built without SQLite
            return None
        cache = FaceCache()
        self._closing.callback(cache.close)
        return cache


def _chunks(faces: Sequence[Face], workers: int) -> Iterator[Sequence[Face]]:
    """Neighbours share styles. The chunks shrink towards the end, so that all finish together."""
    start = 0
    while start < len(faces):
        size = max(1, min(_LONGEST_CHUNK, (len(faces) - start) // (3 * workers)))
        yield faces[start : start + size]
        start += size


def default_jobs() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    bounds = [_MOST, len(affinity(0)) if affinity else os.cpu_count() or 1]
    with suppress(OSError, ValueError):
        quota, period = map(int, (_LIMITS / "cpu.max").read_text().split())
        bounds.append(ceil(quota / period))
    with suppress(OSError, ValueError):
        bounds.append(int((_LIMITS / "memory.max").read_text()) // _BYTES_EACH)
    if sys.platform != "win32":
        with suppress(OSError, ValueError):
            bounds.append(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // _BYTES_EACH)
    return max(1, min(bounds))
