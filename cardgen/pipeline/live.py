"""The sets of a preview, kept up to date. Only one thread may call these: layout needs that."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cardgen.assets.folders import TEMPLATES
from cardgen.loading.discovery import SET_SUFFIXES
from cardgen.model.diagnostics import CardgenError, Diagnostic
from cardgen.pipeline.live_set import LiveSet
from cardgen.pipeline.options import Request
from cardgen.pipeline.pieces import Progress
from cardgen.pipeline.reading import Run
from cardgen.pipeline.selection import choose
from cardgen.pipeline.studio import Studio
from cardgen.rendering.batch import draw


class LiveSets:
    def __init__(self, request: Request) -> None:
        run = Run(request)
        self.request = request
        self.sets: dict[str, LiveSet] = {}
        self.faults: list[Diagnostic] = []  # those of no one set
        roots = {root for source in run.sources for root in source.roots} | {TEMPLATES}
        self.folders = sorted({root if root.is_dir() else root.parent for root in roots})
        self._paths = run.paths

    def refresh(self, changed: Collection[Path], progress: Progress) -> Iterator[LiveSet]:
        """Find the sets again, and yield each one that was new or that the changes may touch."""
        known, self.sets, self.faults = self.sets, {}, []
        run = self.run()
        self.faults = run.diagnostics
        for source in run.sources:
            earlier = known.get(source.name)
            is_same = earlier is not None and earlier.source == source
            self.sets[source.name] = earlier if earlier and is_same else LiveSet(source)
        stale = [each for each in self.sets.values() if _is_stale(each, changed)]
        with Studio(self.request) as studio:
            studio.expect(each.source for each in stale if each.card_set is None)
            for each in stale:
                each.reload(run, studio.render, progress)
                yield each

    def run(self) -> Run:
        """A path that is gone does not stop the others."""
        paths = tuple(path for path in self._paths if path.exists()) or tuple(self._paths)
        return Run(replace(self.request, paths=paths))

    def warm_up(self) -> None:
        """The cache or workers drew the sets, so the first edit would wait for the renderer."""
        card_sets = (each.card_set for each in self.sets.values() if each.card_set)
        chosen = next((each for card_set in card_sets for each in choose(card_set)), None)
        with suppress(CardgenError):
            draw([chosen.piece.front] if chosen else [])


def _is_stale(live: LiveSet, changed: Collection[Path]) -> bool:
    folders = (*live.source.roots, TEMPLATES)
    near = [path for path in changed if any(map(path.is_relative_to, folders))]
    if any(path.suffix.lower() not in SET_SUFFIXES for path in near):
        live.forget_faces()
        return True
    is_new = live.card_set is None and not live.faults
    return is_new or any(map(live.reads, near))
