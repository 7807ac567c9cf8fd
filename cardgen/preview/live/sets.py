"""The sets of a preview, kept up to date. Only one thread may call these: layout needs that."""

import os
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import partial
from heapq import nlargest
from pathlib import Path

from cardgen.assets.folders import TEMPLATES
from cardgen.loading.discovery import SET_SUFFIXES
from cardgen.model.diagnostics import CardgenError, Diagnostic
from cardgen.model.pieces import Face
from cardgen.pipeline.options import Request
from cardgen.pipeline.rendered_sets import Progress
from cardgen.pipeline.run import Run
from cardgen.pipeline.selection import choose
from cardgen.pipeline.session import RenderSession
from cardgen.preview.live.one_set import LiveSet
from cardgen.rendering.batch import draw

_WARM_STYLES = 16


class LiveSets:
    def __init__(self, request: Request) -> None:
        run = Run(request)
        self.request = request
        self.sets: dict[str, LiveSet] = {}
        self.faults: list[Diagnostic] = []  # the faults that belong to no one set
        roots = {root for source in run.sources for root in source.roots} | {TEMPLATES}
        roots |= {path.absolute() for path in run.paths if path.is_dir()}  # a link may be changed
        self.folders = sorted({root if root.is_dir() else root.parent for root in roots})
        self.label_file: Path | None = None  # it may lie among the sets, and is YAML too
        self._paths, self._home = run.paths, Path.cwd()
        self._found: tuple[LiveSet, ...] = ()  # `sets` is empty while they are looked for
        self._stale: set[LiveSet] = set()  # a failure may leave some for the next time

    def refresh(self, changed: Collection[Path], progress: Progress) -> Iterator[LiveSet]:
        """Find the sets again, and yield each one that was new or that the changes may touch."""
        known, self.sets, self.faults = self.sets, {}, []
        run = self.run()
        self.faults = run.diagnostics
        for source in run.sources:
            earlier = known.get(source.name)
            is_same = earlier is not None and earlier.source == source
            self.sets[source.name] = earlier if earlier and is_same else LiveSet(source)
        self._found = tuple(self.sets.values())
        stale = [e for e in self.sets.values() if _is_stale(e, changed) or e in self._stale]
        self._stale = set(stale)
        failure: Exception | None = None
        with RenderSession(self.request) as session:
            session.expect(each.source for each in stale if each.card_set is None)
            for each in stale:
                try:
                    each.reload(run, session.render, progress)
                except Exception as problem:  # it must not hold the other sets back
                    failure = failure or problem
                    continue
                self._stale.remove(each)
                yield each
        if failure:
            raise failure

    def names(self, name: str) -> bool:
        """Whether a set may read a file or folder of this name. Any thread may ask."""
        return any(name in each.mentions for each in self._found)

    def return_home(self) -> None:
        try:
            os.chdir(self._home)  # if it was replaced, the process is still in the old one
        except OSError:
            raise CardgenError(f"the working folder {self._home} is gone") from None

    def run(self) -> Run:
        """Finds the sets again. A path that is gone does not stop the others."""
        self.return_home()
        paths = tuple(path for path in self._paths if path.exists()) or tuple(self._paths)
        run = Run(replace(self.request, paths=paths))
        labels = self.label_file and os.path.realpath(self.label_file)
        run.sources = [each for each in run.sources if os.path.realpath(each.path) != labels]
        return run

    def warm_ups(self) -> list[Callable[[], object]]:
        """Short jobs that load the renderer and the commonest styles, which an edit would wait for.

        The sets themselves came from the cache or from workers.
        """
        by_style: dict[object, list[Face]] = {}
        for card_set in filter(None, (each.card_set for each in self.sets.values())):
            pieces = (chosen.piece for chosen in choose(card_set))
            for face in (each.front for each in pieces if each.kind != "booklets"):
                blocks = frozenset(block.template for block in face.blocks)
                by_style.setdefault((face.template, blocks, face.palette), []).append(face)
        commonest = nlargest(_WARM_STYLES, by_style.values(), key=len)
        return [partial(draw, faces[:1]) for faces in commonest]


def _is_stale(live: LiveSet, changed: Collection[Path]) -> bool:
    folders = (*live.source.roots, TEMPLATES)
    near = [path for path in changed if any(map(path.is_relative_to, folders))]
    if any(path.suffix.lower() not in SET_SUFFIXES for path in near):
        live.forget_faces()
        return True
    is_new = live.card_set is None and not live.faults
    return is_new or any(map(live.reads, near))
