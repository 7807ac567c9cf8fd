"""The preview's rendering thread, extended so that the editor's requests go first."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from queue import SimpleQueue
from threading import Timer
from time import monotonic

from cardgen.editor.actions import Actions
from cardgen.preview.live.sets import LiveSets
from cardgen.preview.render_thread import RenderThread, Result

_LONGEST_WAIT = 3  # seconds


class EditorThread(RenderThread):
    def __init__(self, live: LiveSets, own_labels: str = "") -> None:
        super().__init__(live, own_labels)
        self.live = live
        self.actions = Actions(live, self.images)
        self._urgent: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._last_asked = self._patience = 0.0
        self._saves = 0

    def ask_first(self, function: Callable[[], Result]) -> Future[Result]:
        answer = self.ask(function, self._urgent)
        self.jobs.put(self._do_urgent)
        return answer

    def notice(self, paths: set[Path]) -> None:
        self._urgent.put(lambda: self.actions.forget(paths))
        super().notice(paths)
        self._saves += 1
        self.events.post("touched", self._saves)

    def _do_urgent(self) -> None:
        while not self._urgent.empty():
            self._urgent.get()()
            self._last_asked = monotonic()

    def catch_up(self) -> None:
        """Puts off drawing whole sets until the typing pauses. A slower set waits longer."""
        if (wait := self._last_asked + self._patience - monotonic()) > 0:
            timer = Timer(wait, self.jobs.put, [self.catch_up])
            timer.daemon = True
            timer.start()
        else:
            super().catch_up()

    def refresh(self, changed: set[Path]) -> None:
        start = monotonic()
        super().refresh(changed)
        self._patience = min(2 * (monotonic() - start), _LONGEST_WAIT)

    def report_progress(self, name: str, done: int, total: int) -> None:
        super().report_progress(name, done, total)
        self._do_urgent()
