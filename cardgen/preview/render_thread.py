"""The one thread that reads and renders. The watcher and the server hand it their work."""

import gc
import traceback
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Lock
from time import monotonic
from typing import NoReturn, TypeVar

from cardgen.model.diagnostics import CardgenError
from cardgen.pipeline.options import label_stock
from cardgen.preview.choices import Choices
from cardgen.preview.duels import Arena, arena_of
from cardgen.preview.events import EventStream
from cardgen.preview.images import Images
from cardgen.preview.live.downloads import Download, download, sheets_of
from cardgen.preview.live.low_ink import low_ink_pieces
from cardgen.preview.live.sets import LiveSets
from cardgen.preview.page_json import (
    Json,
    drawings_json,
    explained,
    fault_json,
    set_json,
    sheets_json,
)

Result = TypeVar("Result")

_WAKE = 0.2  # seconds; on Windows, Ctrl-C does not end a wait
_BETWEEN_REPORTS = 0.5


def _stamp(file: Path | None) -> tuple[int, int, int] | None:
    """Gives numbers that change whenever the file does."""
    with suppress(OSError):
        if file:
            status = file.stat()
            return status.st_ino, status.st_mtime_ns, status.st_size
    return None


class RenderThread:
    def __init__(self, live: LiveSets, own_labels: str = "") -> None:
        self.events = EventStream()
        self.events.post("progress", {})  # a page may connect before any set is read
        self._own_labels = own_labels
        self.images = Images()
        self._live = live
        live.label_file = label_stock(own_labels).file if own_labels else None
        self._labels_seen = _stamp(live.label_file)
        self.jobs: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._changed: set[Path] = set()
        self._changing = Lock()
        self._reported = 0.0
        self._unanswered: set[Callable[[], None]] = set()
        self._has_stopped = False

    def work(self) -> NoReturn:
        """Runs the jobs that other threads hand over, until Ctrl-C."""
        try:
            self.refresh(set())
            self._warm_up()
            while True:
                with suppress(Empty):
                    self.jobs.get(timeout=_WAKE)()
                self._follow_labels()
        finally:
            self._has_stopped = True
            self.events.close()
            for cancel in list(self._unanswered):
                cancel()

    def _follow_labels(self) -> None:
        """The file may lie in no watched folder. A page lays out each set that is sent again."""
        before, self._labels_seen = self._labels_seen, _stamp(self._live.label_file)
        if self._labels_seen != before:
            for name, each in self._live.sets.items():
                self.events.post("set", set_json(each), name)

    def notice(self, paths: set[Path]) -> None:
        with self._changing:
            self._changed |= paths
            self.events.post("progress", {"saved": True})
        self.jobs.put(self.catch_up)

    def sheets(self, choices: Choices) -> Future[list[Json]]:
        def impose_sets() -> list[Json]:
            options = choices.sheets(self._own_labels)
            made = sheets_of(self._live, choices.set, options, choices.low_ink)
            ids = [
                self.images.offer_pdf(choices.set, each.pdf(), each.sheets)
                for each in made.printouts
            ]
            return sheets_json(made, ids)

        return self.ask(impose_sets)

    def low_ink(self, name: str) -> Future[Json]:
        def draw() -> Json:
            pieces = low_ink_pieces(self._live, name)
            self.images.offer_low_ink(name, pieces)
            return {each.printable.id: drawings_json(each.printable) for each in pieces}

        return self.ask(draw)

    def arena(self, name: str) -> Future[Arena]:
        return self.ask(lambda: arena_of(self._live.sets.get(name)))

    def download(self, choices: Choices) -> Future[Download]:
        def make_files() -> Download:
            options = choices.output(self._own_labels)
            self._draw_saves()  # the report names the pieces of the sets as they are drawn
            return download(self._live, choices.set or None, options, choices.low_ink)

        return self.ask(make_files)

    def ask(
        self, function: Callable[[], Result], jobs: SimpleQueue[Callable[[], None]] | None = None
    ) -> Future[Result]:
        answer: Future[Result] = Future()

        def job() -> None:
            with suppress(InvalidStateError):  # whoever asked has gone
                try:
                    answer.set_result(function())
                except Exception as problem:
                    answer.set_exception(problem)
            self._unanswered.discard(give_up)

        def give_up() -> None:
            with suppress(InvalidStateError):
                answer.set_exception(CardgenError("the preview has stopped"))

        self._unanswered.add(give_up)
        (jobs or self.jobs).put(job)
        if self._has_stopped:
            give_up()
        return answer

    def catch_up(self) -> None:
        self._draw_saves()

    def _draw_saves(self) -> None:
        with self._changing:
            changed, self._changed = self._changed, set()
        if changed:
            self.refresh(changed)
            self._rest()

    def _rest(self) -> None:
        """Tell the page that it is up to date, unless another save waits."""
        with self._changing:
            if not self._changed:
                self.events.post("progress", None)

    def refresh(self, changed: set[Path]) -> None:
        problem = None
        self._reported = monotonic()
        try:
            for each in self._live.refresh(changed, self.report_progress):
                self.images.offer_faces(each)
                self._post_index(None)
                self.events.post("set", set_json(each), each.source.name)
        except (CardgenError, OSError) as known:
            problem = explained(known)
        except Exception as bug:  # the next save may well get past it
            traceback.print_exc()
            problem = f"cardgen has a bug ({bug!r}); the terminal has the details"
        self._post_index(problem)
        self.events.keep_only("set", self._live.sets)
        self.images.keep_only(self._live.sets)

    def _warm_up(self) -> None:
        self.events.post("progress", {})
        for step in self._live.warm_ups():
            while not self.jobs.empty():  # what the user waits for goes first
                self.jobs.get()()
            with suppress(Exception):  # the real work will fail too, and report it
                step()
        gc.freeze()
        self._rest()

    def _post_index(self, problem: str | None) -> None:
        faults = list(map(fault_json, self._live.faults))
        index = {"sets": list(self._live.sets), "faults": faults, "problem": problem}
        self.events.post("index", index)

    def report_progress(self, name: str, done: int, total: int) -> None:
        if monotonic() - self._reported > _BETWEEN_REPORTS:
            self._reported = monotonic()
            self.events.post("progress", {"name": name, "done": done, "total": total})
